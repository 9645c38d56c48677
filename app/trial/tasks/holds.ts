import type { TaskCheck } from '../agents/run-config';
import type { DroppedTask } from './findings';

/** What one run of the grading command showed. `tests` is its JUnit report, if it wrote one. */
export interface Grading {
  exitCode: number | null;
  timedOut: boolean;
  disqualified?: string;
  tests: Map<string, 'passed' | 'failed' | 'skipped'> | null;
  log: string;
}

type Held = Pick<TaskCheck, 'tests'>;
type Drop = Omit<DroppedTask, 'details'>;

const drop = (reason: 'passesUnchanged' | 'referenceFails' | 'flaky' | 'outOfTime', { log }: Grading) => ({
  finding: { reason, figures: {} },
  log,
});

const named = ({ tests }: Grading, result: 'passed' | 'failed') =>
  [...(tests ?? [])].flatMap(([name, its]) => (its === result ? [name] : []));
const passes = ({ tests }: Grading, name: string) => tests?.get(name) === 'passed';

/** Grades the empty patch, then the reference twice, and stops as soon as the task cannot hold. */
export async function holdsBy(
  grade: (patch: 'empty' | 'reference') => Promise<Grading>,
): Promise<Held | Drop> {
  const empty = await grade('empty');
  if (empty.timedOut) return drop('outOfTime', empty);
  if (empty.exitCode === 0 && named(empty, 'failed').length === 0) return drop('passesUnchanged', empty);

  const first = await grade('reference');
  if (first.timedOut) return drop('outOfTime', first);
  if (first.disqualified)
    return { finding: { reason: 'disqualified', figures: { cause: first.disqualified } }, log: first.log };
  const isTurned = (name: string) => !passes(empty, name);
  const byTests = named(first, 'passed').some(isTurned);
  // What the reference fixes may lie outside the report, as a type check does. The exit status then decides.
  if (!byTests && (first.exitCode !== 0 || empty.exitCode === 0)) return drop('referenceFails', first);

  const second = await grade('reference');
  if (second.timedOut) return drop('outOfTime', second);
  if (!byTests) return second.exitCode === 0 ? { tests: null } : drop('flaky', second);
  if (named(second, 'failed').some((name) => passes(first, name))) return drop('flaky', second);
  if (named(first, 'failed').some((name) => passes(second, name))) return drop('flaky', first);
  // A test whose name differs from run to run could never be found again.
  const steady = named(first, 'passed')
    .filter((name) => passes(second, name))
    .sort();
  const turned = steady.filter(isTurned);
  if (turned.length === 0) return drop('flaky', second);
  return { tests: { turned, kept: steady.filter((name) => !isTurned(name)) } };
}
