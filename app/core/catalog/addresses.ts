import { LIVE_BY_LANGUAGE } from './fresh-issues';
import { OPENHANDS_INDEX } from './openhands-index';

const SWE_BENCH =
  'https://raw.githubusercontent.com/SWE-bench/swe-bench.github.io/master/data/leaderboards.json';
const SWE_BENCH_LIVE = 'https://swe-bench-live.github.io/reports-0605.jsonl';
/** Epoch publishes its tables only as one archive. */
const EPOCH = 'https://epoch.ai/data/benchmark_data.zip';
const OPENHANDS = 'https://github.com/OpenHands/openhands-index-results/archive/refs/heads/main.zip';
const EVALPLUS = 'https://evalplus.github.io/results.json';
/** The last release of version 1. */
const LIVEBENCH = 'https://livebench.ai/v1/table_2026_06_25.csv';
/** Each release of version 2.0 has an address of its own. This is the newest that is known. */
const LIVEBENCH_2 = 'https://livebench.ai/data/20261106/table.csv';

const aider = (board: string) =>
  `https://raw.githubusercontent.com/Aider-AI/aider/main/aider/website/_data/${board}_leaderboard.yml`;
const arena = (config: string) =>
  `https://huggingface.co/datasets/lmarena-ai/leaderboard-dataset/resolve/main/${config}/latest-00000-of-00001.parquet`;

/** A service that is asked by POST and answers in pages. The query of its address is sent as the JSON body. */
export interface PagedService {
  path: string;
  /** What the body says to ask for a page, counted from 1. */
  page: (number: number) => Record<string, number>;
  /** The field of a reply that lists its rows, and the path to the count of all rows. */
  rows: string;
  total: string[];
}

const HARBOR: PagedService = {
  path: '/functions/v1/leaderboard-read',
  page: (page) => ({ page, page_size: 100 }),
  rows: 'rows',
  total: ['pagination', 'total'],
};

/** The host is not compared, because Harbor's service answers under several. */
export const pagedServiceAt = (path: string): PagedService | null => (path === HARBOR.path ? HARBOR : null);

const harbor = (dataset: string, board: string) =>
  `https://api.harborframework.com${HARBOR.path}?package=terminal-bench/${dataset}&name=${board}`;

const sharing = (url: string, ids: string[]) => ids.map((id) => [id, url] as const);

/** By the catalog's id. None needs a key, and all but those of a paged service are a plain GET. */
export const ADDRESSES: ReadonlyMap<string, string> = new Map([
  ...sharing(SWE_BENCH, ['swe-bench-full', 'swe-bench-lite', 'swe-bench-verified', 'swe-bench-bash-only']),
  ...sharing(SWE_BENCH, ['swe-bench-multilingual', 'swe-bench-multimodal']),
  ...sharing(SWE_BENCH_LIVE, ['swe-bench-live', 'swe-bench-live-lite', 'swe-bench-live-verified']),
  ...LIVE_BY_LANGUAGE.map(({ id }) => [id, SWE_BENCH_LIVE] as const),
  ['swe-bench-live-windows', SWE_BENCH_LIVE],
  ['aider-polyglot', aider('polyglot')],
  ['aider-edit', aider('edit')],
  ['aider-refactor', aider('refactor')],
  ['arena-text', arena('text_style_control')],
  ['arena-webdev', arena('webdev')],
  ['arena-agent', arena('agent')],
  ...sharing(EPOCH, ['swe-bench-verified-epoch', 'terminal-bench-2.0']),
  ['terminal-bench-2.1', harbor('terminal-bench-2-1', 'main')],
  ['terminal-bench-3.0', harbor('terminal-bench', '3-0-0')],
  ['terminal-bench-4.0', harbor('terminal-bench', '4-0-0')],
  ['terminal-bench-4.1', harbor('terminal-bench', '4-1-0')],
  ['deepswe', 'https://deepswe.datacurve.ai/artifacts/v1.1/leaderboard-live.json'],
  [
    'kotlin-bench',
    'https://raw.githubusercontent.com/JetBrains/kotlin-web-site/master/data/benchmark/leaderboard.yml',
  ],
  ['bc-bench', 'https://raw.githubusercontent.com/microsoft/BC-Bench/main/docs/_data/bug-fix.json'],
  ['ramp-swe-bench-v2', 'https://labs.ramp.com/swebench/v2/data/results.csv'],
  ['ramp-swe-bench-v2-agents', 'https://labs.ramp.com/swebench/v2/data/v21/results.csv'],
  ...OPENHANDS_INDEX.map(({ id }) => [id, OPENHANDS] as const),
  ['epoch-capabilities-index', EPOCH],
  ['livecodebench', 'https://livecodebench.github.io/performances_generation.json'],
  ...sharing(EVALPLUS, ['humaneval', 'humaneval-plus', 'mbpp', 'mbpp-plus']),
  ['bigcodebench', 'https://bigcode-bench.github.io/results.json'],
  ...sharing(LIVEBENCH, ['livebench', 'livebench-coding', 'livebench-agentic-coding']),
  ...sharing(LIVEBENCH_2, ['livebench-2.0-coding', 'livebench-2.0-long-agentic']),
  ['frontiercode', EPOCH],
  ['frontiercode-2.0', 'https://cognition.com/data/frontier-code-2.0/data.json'],
  ['cursorbench', EPOCH],
  ['openrouter-usage', 'https://openrouter.ai/api/frontend/v1/rankings/models?view=week'],
]);

/** Where a benchmark's latest board is published; null if no address is known. */
export function addressOf(benchmarkId: string): { url: string } | null {
  const url = ADDRESSES.get(benchmarkId);
  return url === undefined ? null : { url };
}
