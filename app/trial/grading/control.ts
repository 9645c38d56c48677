// Tells a patch's failure from a test that flips, and from a fault of the machine.
import { groupBy } from '../../core/base';
import type { TestResults } from './junit';

/** One run of a command that tests. */
export interface TestRun {
  exitCode: number | null;
  timedOut: boolean;
  /** Null without a report that can be read. */
  tests: TestResults | null;
  seconds: number;
  log: string;
}

/** Stands for the command as a whole, where its exit status grades. */
export const EXIT_STATUS = '';

export const passesIn = ({ exitCode, timedOut, tests }: TestRun, id: string): boolean =>
  !timedOut && (id === EXIT_STATUS ? exitCode === 0 : tests?.get(id) === 'passed');

/** A test that fails one time in four fails eight times running once in 65,536. Slow tests get fewer runs. */
export const RUNS = { least: 3, afterTimeOut: 2, most: 8, seconds: 60 };

function mayRunAgain(runs: readonly TestRun[]): boolean {
  if (runs.length < (runs.some(({ timedOut }) => timedOut) ? RUNS.afterTimeOut : RUNS.least)) return true;
  return runs.length < RUNS.most && runs.reduce((sum, { seconds }) => sum + seconds, 0) < RUNS.seconds;
}

export interface Decision {
  outcome: 'pass' | 'fail' | 'fault';
  /** The tests that the outcome rests on, unless it is a pass. */
  failed: string[];
  /** Those that failed and decide nothing, since they flip or their names have changed. */
  unsteady: string[];
  /** The run that shows the outcome. */
  run: TestRun;
}

interface Question {
  /** The patch's first run, and the tests that should have passed in it. */
  first: TestRun;
  required: readonly string[];
  /** Those of them without which a pass would show nothing. */
  needed: readonly string[];
  runPatch: () => Promise<TestRun>;
  runRealChange: () => Promise<TestRun>;
}

/** The parts of a name that change from day to day. */
export const DATE_PARTS =
  /\d+|\b(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec|Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]*/g;

/** Each test that is gone from a run is replaced by those that passed there under its name with another date. */
function asNamedIn(run: TestRun, ids: readonly string[], known: readonly string[]): string[] {
  const undated = (id: string) => id.replace(DATE_PARTS, '#');
  const isKnown = new Set(known);
  const fresh = [...(run.tests?.keys() ?? [])].filter((id) => passesIn(run, id) && !isKnown.has(id));
  const byName = groupBy(fresh, undated);
  return [...new Set(ids.flatMap((id) => (run.tests?.has(id) ? id : (byName.get(undated(id)) ?? id))))];
}

/** A test is charged to a patch only if it passes with the real change now, and never with the patch. */
export async function decide(question: Question): Promise<Decision> {
  const { first } = question;
  if (question.required.every((id) => passesIn(first, id)))
    return { outcome: 'pass', failed: [], unsteady: [], run: first };

  const control = await question.runRealChange();
  const needed = asNamedIn(control, question.needed, question.required);
  const required = [...needed, ...question.required.filter((id) => !question.needed.includes(id))];
  const suspects = required.filter((id) => !passesIn(first, id));
  const [runs, controls] = [[first], [control]];
  const passedIn = (some: TestRun[], id: string) => some.some((run) => passesIn(run, id));
  // A name with a date or a random part is gone from a run that otherwise went well.
  const isRenamed = (id: string) =>
    id !== EXIT_STATUS &&
    !needed.includes(id) &&
    controls.some(
      (run) =>
        run.tests?.has(id) === false &&
        [...run.tests].some(([other, result]) => result === 'passed' && !required.includes(other)),
    );
  const open = () => suspects.filter((id) => !passedIn(runs, id) && !isRenamed(id));
  const charged = () => open().filter((id) => passedIn(controls, id));

  // The patch runs after its control, so an outage that ended in between is not held against it.
  let latest = control;
  while (open().length > 0) {
    const isCharged = charged().length > 0;
    if (!mayRunAgain(isCharged ? runs : controls)) {
      const failed = isCharged ? charged() : open();
      return { outcome: isCharged ? 'fail' : 'fault', failed, unsteady: [], run: isCharged ? first : latest };
    }
    if (isCharged) runs.push(await question.runPatch());
    else controls.push((latest = await question.runRealChange()));
  }
  return { outcome: 'pass', failed: [], unsteady: suspects, run: runs.at(-1) ?? first };
}
