import type { TaskCheck } from '../agents/run-config';
import { passesIn, type TestRun } from '../grading/control';
import { liesIn } from '../grading/suite';
import type { DroppedTask } from './findings';

type Held = Pick<TaskCheck, 'tests'> & { seconds: number };
type Drop = Omit<DroppedTask, 'details'>;

const drop = (
  reason: 'passesUnchanged' | 'referenceFails' | 'flaky' | 'changingNames' | 'outOfTime',
  { log }: TestRun,
) => ({ finding: { reason, figures: {} }, log });

const named = ({ tests }: TestRun, result: 'passed' | 'failed') =>
  [...(tests ?? [])].flatMap(([name, its]) => (its === result ? [name] : []));
const passedOnlyIn = (run: TestRun, other: TestRun) =>
  named(run, 'passed').filter((name) => !other.tests?.has(name));

/**
 * Runs the task's tests with no change, then twice with the real change's source, whose files are `source`.
 * It stops as soon as the task cannot hold.
 */
export async function holdsBy(
  run: (patch: 'empty' | 'reference') => Promise<TestRun>,
  source: readonly string[],
): Promise<Held | Drop> {
  const empty = await run('empty');
  if (empty.timedOut) return drop('outOfTime', empty);
  if (empty.exitCode === 0 && named(empty, 'failed').length === 0) return drop('passesUnchanged', empty);

  const first = await run('reference');
  if (first.timedOut) return drop('outOfTime', first);
  // No other patch could have a test that the real change's source brings with it.
  const isFair = (name: string) => empty.tests?.has(name) === true || !liesIn(name, source);
  const isTurned = (name: string) => !passesIn(empty, name) && isFair(name);
  const byTests = named(first, 'passed').some(isTurned);
  // What the reference fixes may lie outside the report, as a type check does. The exit status then decides.
  if (!byTests && (first.exitCode !== 0 || empty.exitCode === 0)) return drop('referenceFails', first);

  const second = await run('reference');
  if (second.timedOut) return drop('outOfTime', second);
  const seconds = Math.min(first.seconds, second.seconds);
  if (!byTests) return second.exitCode === 0 ? { tests: null, seconds } : drop('flaky', second);
  // A test that flips, or whose name changes, decides nothing. Without one that the change turns, half a fix would pass.
  if (named(second, 'failed').some((name) => passesIn(first, name) && isTurned(name)))
    return drop('flaky', second);
  if (named(first, 'failed').some((name) => passesIn(second, name) && isTurned(name)))
    return drop('flaky', first);
  if (passedOnlyIn(first, second).length > passedOnlyIn(empty, second).length)
    return drop(passedOnlyIn(second, first).length > 0 ? 'changingNames' : 'flaky', second);
  const steady = named(first, 'passed')
    .filter((name) => passesIn(second, name) && isFair(name))
    .sort();
  const turned = steady.filter(isTurned);
  if (turned.length === 0) return drop('flaky', second);
  return { tests: { turned, kept: steady.filter((name) => !isTurned(name)) }, seconds };
}
