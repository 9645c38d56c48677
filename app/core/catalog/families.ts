// What benchmarks of different publishers have in common.
import { facts, notApplicable } from './cite';
import { type Benchmark, type Citation, type Instrument, UNKNOWN_BENCHMARK } from './model';

export const testedChanges = (citation: Citation, instrument: Instrument = 'frozen-tasks') =>
  facts(citation, { instrument, kinds: ['codebase-changes'], gradedByTests: true });

/** The share of a set of changes to real code that were resolved. */
export const issueFixes = (citation: Citation, instrument?: Instrument): Benchmark => ({
  ...UNKNOWN_BENCHMARK,
  measures: 'issues resolved',
  scoreLabel: 'Resolved',
  unit: 'percent',
  ...testedChanges(citation, instrument),
});

/** Users bring their own prompts, so there is no task set to count, size, repeat or publish. */
export const liveUse = (citation: Citation): Benchmark => ({
  ...UNKNOWN_BENCHMARK,
  ...facts(citation, { gradedByTests: false, runBy: 'maintainers' }),
  ...notApplicable(citation, 'tasks', 'sizes', 'attempts', 'runs', 'heldOut', 'publicSince'),
});

export const pythonTasks = (count: number, citation: Citation) =>
  facts(citation, { tasks: count, languages: { Python: count } });
