import { type Benchmark, CATALOG, valueOf } from '../../catalog';

/** Words around a benchmark's name that say what it is about or how it was run, and not which tasks it has. */
const BESIDE = new Set(
  `agentic agent coding code terminal software engineering real world competitive editing generation
  score scores pct resolved rate accuracy acc percent mean with without no tools tool use thinking extended single attempt
  harness scaffold terminus openhands agentless`.split(/\s+/),
);

/** "Terminal Bench v2" and "terminal-bench-2.0" have the same letters and version. */
const wordsOf = (name: string): string[] =>
  name
    .replace(/(?<=[a-z])(?=[A-Z][a-z]|V\d)/g, ' ')
    .toLowerCase()
    .replace(/(?<=\d)[_-](?=\d(?!\d))/g, '.')
    .replaceAll('_', ' ')
    .replace(/\b(pass|avg|best) ?(@|at) ?\d+/g, '')
    .replace(/\bswe(?=[ -]verified)/, 'swe bench')
    .replace(/terminus[ -]?\d\b/g, 'terminus')
    .replace(/\bv(?=\d)|(?<=\d)\.0\b/g, '')
    .replaceAll('+', ' plus ')
    .match(/\p{L}+|\d+(\.\d+)*/gu) ?? [];

const SIZE = /\bn ?= ?(\d[\d,]*)|\b(\d[\d,]*) (?:tasks|instances|problems)\b/i;
const LONGEST_NAME = 120;
let byName: Map<string, Benchmark> | undefined;

/** The catalog's entry of plainly this name and version. A look-alike, or a name with no version, has none. */
export function benchmarkCalled(label: string): Benchmark | null {
  const names = (byName ??= new Map(CATALOG.map((entry) => [wordsOf(entry.name).join(''), entry])));
  const words = label.length > LONGEST_NAME ? [] : wordsOf(label.replace(SIZE, ''));
  const [, bare, tasks = bare] = words.length > 0 ? (SIZE.exec(label) ?? []) : [];
  // Another size than the catalog's is a subset.
  const isWhole = (entry: Benchmark) => !tasks || Number(tasks.replaceAll(',', '')) === valueOf(entry.tasks);
  for (let size = words.length; size > 0; size--)
    for (let from = 0; from + size <= words.length; from++) {
      const name = words.slice(from, from + size).join('');
      const [entry, rest] = [names.get(name), words.toSpliced(from, size)];
      // "Coding: LiveBench" may be LiveBench coding.
      if (entry && rest.every((word) => BESIDE.has(word) && !names.has(name + word)))
        return isWhole(entry) ? entry : null;
    }
  return null;
}

const BENCHMARK =
  /bench(?!mark)|[a-z]eval\b|\b(swe|gpqa|m?mmlu|mmmu|aime|math|gsm8k|mbpp|hle|arc.agi|osworld|codeforces|aider|arena|browsecomp|last exam)\b/i;
const MODEL =
  /\b(gpt|claude|opus|sonnet|haiku|fable|gemini|gemma|llama|qwen|deepseek|grok|kimi|glm|minimax|[a-z]+stral|o[134])(\b|\d)/i;
const TASK = /__|^(t|q|task|case|problem|issue|[a-z]+\/)[ _#-]?\d+$/i;

// These three only tell which way round a table is. They identify nothing.
export const seemsBenchmark = (label: string): boolean =>
  !seemsTask(label) && (BENCHMARK.test(label.replaceAll('_', ' ')) || benchmarkCalled(label) !== null);
export const seemsModel = (label: string): boolean => MODEL.test(label);
export const seemsTask = (label: string): boolean => TASK.test(label);
