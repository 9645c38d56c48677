import { AIDER } from './aider';
import { ARENA } from './arena';
import { COMPANY_BOARDS } from './company-boards';
import { DEEPSWE } from './deepswe';
import { EXERCISES } from './exercises';
import { FRESH_ISSUES } from './fresh-issues';
import { INDEXES } from './indexes';
import { LIVEBENCH } from './livebench';
import { MANY_LANGUAGES } from './many-languages';
import type { Benchmark } from './model';
import { OPENHANDS_INDEX } from './openhands-index';
import { OTHER_TASKS } from './other-tasks';
import { SWE_BENCH } from './swe-bench';
import { SWE_BENCH_PRO } from './swe-bench-pro';
import { TERMINAL_BENCH } from './terminal-bench';
import { VENDOR_BOARDS } from './vendors';

/** Every benchmark that Carryover knows, one entry for each version. Its task family defaults to its id. */
export const CATALOG: readonly Benchmark[] = [
  ...SWE_BENCH,
  ...SWE_BENCH_PRO,
  ...OPENHANDS_INDEX,
  ...DEEPSWE,
  ...COMPANY_BOARDS,
  ...MANY_LANGUAGES,
  ...FRESH_ISSUES,
  ...AIDER,
  ...EXERCISES,
  ...TERMINAL_BENCH,
  ...OTHER_TASKS,
  ...VENDOR_BOARDS,
  ...LIVEBENCH,
  ...ARENA,
  ...INDEXES,
].map((entry) => ({ ...entry, taskFamily: entry.taskFamily || entry.id }));

/** The entry with this id, in any letter case. */
export function findBenchmark(id: string): Benchmark | null {
  const wanted = id.toLowerCase();
  return CATALOG.find((benchmark) => benchmark.id === wanted) ?? null;
}
