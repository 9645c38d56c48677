import { computed, fact, facts, inferred, primary, remark, secondHand, untraced } from './cite';
import { issueFixes } from './families';
import type { Benchmark } from './model';

// A rolling board has no one task count or date of publication. Giving either would draw bands
// that are too narrow, or call fresh tasks exposed, so such figures are kept to the remarks.

const REBENCH_PAPER = primary('arxiv.org/html/2505.20411v2');
const REBENCH_BOARD = untraced('swe-rebench.com');
const LIVE_PAPER = primary('arxiv.org/html/2505.23419v2');
const LIVE_README = primary('microsoft/SWE-bench-Live@70ec57e, README');
const LIVE_SITE = primary('SWE-bench-Live/swe-bench-live.github.io@3987f10, index.html');
const LIVE_ROWS = computed('SWE-bench-Live/swe-bench-live.github.io@3987f10, reports-0605.jsonl');

const rebench: Benchmark = {
  ...issueFixes(REBENCH_PAPER, 'rolling-tasks'),
  id: 'swe-rebench',
  name: 'SWE-rebench',
  ...facts(REBENCH_BOARD, { attempts: 1, retries: false, runs: 5 }),
  runBy: fact('maintainers', REBENCH_PAPER),
  heldOut: fact(false, secondHand('OpenHands, evaluation/benchmarks/swe_bench/SWE-rebench.md')),
  spread: fact({ meaning: 'standard-error', coversTasks: false }, REBENCH_BOARD),
  remarks: [
    remark(
      'The paper of May 2025 used 294 Python tasks from 169 repositories, gathered by machine and not checked by hand. The board scores other tasks as its dates move.',
      REBENCH_PAPER,
    ),
    remark('In the paper, Nebius ran every model in the same ReAct harness.', REBENCH_PAPER),
    remark(
      'By April 2026 the board also listed whole agents, such as Claude Code and Junie, so its rows no longer share one harness.',
      secondHand('ons96/llm-leaderboard-aggregate@ef68de2, data/raw/swerebench_current.json'),
    ),
    remark(
      "The ± reflects reruns only: one row's is 0.35 where the draw of its 500 tasks alone would give 2.2.",
      inferred(`Table 2 of ${REBENCH_PAPER.source}`),
    ),
    remark(
      'Two versions of DeepSeek-V3 stood 4.5 points apart on SWE-bench Verified, yet scored 21.3 and 21.9 on fresh tasks.',
      REBENCH_PAPER,
    ),
  ],
};

const live: Benchmark = {
  ...issueFixes(LIVE_README, 'rolling-tasks'),
  taskFamily: 'swe-bench-live',
  ...facts(LIVE_SITE, { runBy: 'submitters', heldOut: false }),
};

const frozenSplit = (tasks: number): Benchmark => ({
  ...live,
  instrument: fact('frozen-tasks', LIVE_SITE),
  tasks: fact(tasks, LIVE_ROWS),
  languages: fact({ Python: tasks }, inferred(`A split of the Python set: ${LIVE_README.source}`)),
});

const OWN_COUNTS = remark('Each row gives its own count of tasks, and the counts can differ.', LIVE_SITE);

/** A set that is a task family of its own. */
const liveSet = (set: string, title: string): Benchmark => ({
  ...live,
  id: `swe-bench-live-${set}`,
  name: `SWE-bench-Live ${title}`,
  taskFamily: `swe-bench-live-${set}`,
});

/** The board lists MultiLang by language. Related languages are matched as one, so their split is not needed. */
const LIVE_LANGUAGES = {
  ccpp: ['C', 'C++'],
  csharp: ['C#'],
  go: ['Go'],
  java: ['Java'],
  rust: ['Rust'],
  tsjs: ['TypeScript', 'JavaScript'],
};

export const LIVE_BY_LANGUAGE = Object.entries(LIVE_LANGUAGES).map(([set, languages]): Benchmark => ({
  ...liveSet(set, languages.join('/')),
  languages: fact(
    Object.fromEntries(languages.map((name) => [name, 1])),
    inferred(`The name of the set: ${LIVE_ROWS.source}`),
  ),
  remarks: [OWN_COUNTS],
}));

export const FRESH_ISSUES: Benchmark[] = [
  rebench,
  {
    ...live,
    id: 'swe-bench-live',
    name: 'SWE-bench-Live',
    // Unlike the other rolling sets, every published row was scored on the first release.
    tasks: fact(1319, LIVE_ROWS),
    languages: fact({ Python: 1319 }, LIVE_README),
    publicSince: fact('2025-05', LIVE_PAPER),
    remarks: [
      remark('The first release has 1,319 issues from 2024 or later, in 93 repositories.', LIVE_PAPER),
      remark('The makers plan to add 50 tasks a month.', LIVE_README),
    ],
  },
  { ...frozenSplit(300), id: 'swe-bench-live-lite', name: 'SWE-bench-Live Lite' },
  { ...frozenSplit(500), id: 'swe-bench-live-verified', name: 'SWE-bench-Live Verified' },
  {
    ...liveSet('multilang', 'MultiLang'),
    remarks: [
      remark(
        'On 16 May 2026 the set had 743 tasks from 381 repositories, in C, C++, C#, Go, Java, JavaScript, Rust and TypeScript.',
        LIVE_README,
      ),
      OWN_COUNTS,
    ],
  },
  ...LIVE_BY_LANGUAGE,
  {
    ...liveSet('windows', 'Windows'),
    remarks: [remark('On 16 May 2026 the set had 61 tasks from 44 repositories.', LIVE_README), OWN_COUNTS],
  },
];
