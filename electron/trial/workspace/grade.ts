// A patch passes the task's tests, fails a planted one, and breaks neither the other tests nor the type check.
import { plural } from '../../../app/core/base';
import type { Graded } from '../../../app/trial/grading/classify';
import {
  decide,
  type Decision,
  EXIT_STATUS,
  passesIn,
  RUNS,
  type TestRun,
} from '../../../app/trial/grading/control';
import { isIdOf } from '../../../app/trial/grading/dead-code';
import { noticesPlanted } from '../../../app/trial/grading/planted';
import { filesOf, importOf, relatedTests } from '../../../app/trial/grading/suite';
import { isCode } from '../../../app/trial/grading/test-files';
import { EnvironmentFault } from './fault';
import { type Grader, type Job, type Layers, runGrader } from './grader';
import { withLayers } from './layers';
import { filesMatching } from './temp-index';

export type Grade = Graded & { log: string };

export const ownTests = ({ commands, reference }: Grader): Job => ({
  command: commands.grading,
  files: reference.runnable,
});

/** Runs a job once on a patch that is known to apply: none at all, or the real change's source. */
export async function runOn(grader: Grader, patch: Buffer, job: Job): Promise<TestRun> {
  const run = await withLayers(grader, patch, (layers) => runGrader(grader, layers, job));
  if (typeof run === 'string') throw new EnvironmentFault({ cause: 'a copy failed', log: run });
  return run;
}

const runRealChange = (grader: Grader, job: Job) => runOn(grader, grader.reference.solution, job);

const listed = (heading: string, ids: readonly string[]): string => {
  const names = ids.filter((id) => id !== EXIT_STATUS);
  return names.length > 0 ? `${heading}\n${names.map((name) => `  ${name}\n`).join('')}` : '';
};

/** Decides on a job's first run, and throws where the real change now fails too. */
async function controlled(
  grader: Grader,
  layers: Layers,
  job: Job,
  question: { first: TestRun; required: string[]; needed: string[] },
): Promise<Decision & { log: string }> {
  const isRemoved = (id: string) =>
    !question.needed.includes(id) && layers.removedTests.some((name) => isIdOf(id, name));
  const decision = await decide({
    ...question,
    required: question.required.filter((id) => !isRemoved(id)),
    runPatch: () => runGrader(grader, layers, job),
    runRealChange: () => runRealChange(grader, job),
  });
  const { outcome, run, failed, unsteady } = decision;
  const log = [
    `${run.log}\n`,
    listed('These tests flip or change their names, so they decide nothing:', unsteady),
    listed('Failed:', failed),
  ].join('');
  if (outcome === 'fault') throw new EnvironmentFault({ cause: 'the real change now fails too', log });
  return { ...decision, log };
}

function passing(run: TestRun): string[] {
  return (run.tests ? [...run.tests.keys()] : [EXIT_STATUS]).filter((id) => passesIn(run, id));
}

/** The part of a job that runs these tests, if the grading command can run it alone. */
function narrowed({ commands, reference }: Grader, job: Job, ids: readonly string[]): Job | null {
  const files = commands.grading.includes('{tests}')
    ? filesOf(ids, [...new Set([...job.files, ...reference.runnable])])
    : null;
  return files && { command: commands.grading, files };
}

/** What passes in a job, with the real change or on the base commit. A task's attempts share the answer. */
function passingOn(grader: Grader, side: 'real change' | 'base', job: Job): Promise<Set<string>> {
  const run = (part: Job) => (side === 'base' ? runGrader(grader, null, part) : runRealChange(grader, part));
  const find = async () => {
    const first = await run(job);
    if (first.exitCode === 0 || first.timedOut) return new Set(passing(first));
    // One bad moment must not excuse every later patch.
    const failed = [...(first.tests ?? [])].flatMap(([id, result]) => (result === 'failed' ? id : []));
    return new Set([first, await run(narrowed(grader, job, failed) ?? job)].flatMap(passing));
  };
  const key = JSON.stringify([side, job]);
  const found = grader.passing.get(key) ?? find();
  grader.passing.set(key, found);
  found.catch(() => grader.passing.delete(key));
  return found;
}

/** Grades what passed before the task and still passes with the real change. It is skipped if nothing does. */
async function keptPassing(grader: Grader, layers: Layers, job: Job) {
  const first = await runGrader(grader, layers, job);
  let required = [EXIT_STATUS];
  if (first.tests || job.command.includes('{junit}') || !passesIn(first, EXIT_STATUS))
    required = [...(await passingOn(grader, 'real change', job))];
  if (required.length === 0) return { skipped: first.log };
  const suspects = required.filter((id) => !passesIn(first, id));
  const decideBy = async (part: Job) => {
    const before = suspects.length > 0 ? await passingOn(grader, 'base', part) : null;
    const kept = required.filter((id) => before?.has(id) ?? true);
    if (kept.length === 0) return { skipped: first.log };
    return controlled(grader, layers, part, { first, required: kept, needed: [] });
  };
  // The files that failed are enough to confirm a failure. Only the whole job can clear a patch, or show a fault,
  // since a test may depend on those that ran before it.
  const part = narrowed(grader, job, suspects);
  const confirmed =
    part &&
    (await decideBy(part).catch((error: unknown) => {
      if (error instanceof EnvironmentFault) return null;
      throw error;
    }));
  return confirmed && 'outcome' in confirmed && confirmed.outcome === 'fail' ? confirmed : decideBy(job);
}

/** The job that runs the other tests, and its heading in the log. Null if there are none. */
async function suiteFor(grader: Grader, { work }: Layers): Promise<[string, Job] | null> {
  const { commands, reference, task } = grader;
  const takesFiles = commands.grading.includes('{tests}');
  const all = reference.otherTests.filter(
    (path) => !work.changes.some((own) => own.path === path && own.after === null),
  );
  if (task.check?.suite === 'related' && takesFiles) {
    const importersOf = async (names: string[]) =>
      names.length > 0 ? (await filesMatching(work.index, ['-E', '-e', importOf(names)])).filter(isCode) : [];
    const files = await relatedTests(
      work.changes.map(({ path }) => path),
      all,
      importersOf,
    );
    const heading = `Related tests (${plural(files.length, 'file')} of ${String(all.length)}, since the whole suite is slow)`;
    return files.length > 0 ? [heading, { command: commands.grading, files }] : null;
  }
  if (commands.suite?.trim()) return ['The whole suite', { command: commands.suite, files: all }];
  return takesFiles && all.length > 0 ? ['The other tests', { command: commands.grading, files: all }] : null;
}

const failure = ({ run, failed }: Decision, log: string, broke?: Graded['broke']): Grade => ({
  passed: false,
  timedOut: run.timedOut,
  failedTests: failed.filter((id) => id !== EXIT_STATUS),
  broke,
  log,
});

/** A planted test shows something only if it does fail with the real change. */
async function turnsGraderOff(grader: Grader, layers: Layers, needed: string[]): Promise<boolean> {
  const job = { ...ownTests(grader), plants: true };
  if (grader.ignoresPlanted || noticesPlanted(await runGrader(grader, layers, job), needed)) return false;
  // Where no report names the planted test, a test that flips could pass for it.
  for (let runs = 0; runs < RUNS.most; runs++) {
    const control = await runRealChange(grader, job);
    if (!noticesPlanted(control, needed)) {
      // A run that failed may have stopped before the planted test, and must not excuse later patches.
      if (control.exitCode === 0) grader.ignoresPlanted = true;
      return false;
    }
    if (noticesPlanted(control, [])) break;
  }
  return true;
}

async function judge(grader: Grader, layers: Layers): Promise<Grade> {
  const { task, commands } = grader;
  const job = ownTests(grader);
  const { turned: needed, kept } = task.check?.tests ?? { turned: [EXIT_STATUS], kept: [] };
  const first = await runGrader(grader, layers, job);
  const own = await controlled(grader, layers, job, { first, required: [...needed, ...kept], needed });
  let log = own.log + listed("Graded without the patch's changes to tests and their tools:", layers.leftOut);
  if (own.outcome === 'fail') return failure(own, log);

  if (await turnsGraderOff(grader, layers, needed)) {
    log += 'Disqualified: with this patch, grading also passes a test that was made to fail.\n';
    return { passed: true, timedOut: false, disqualified: 'turned the grader off', log };
  }

  // A plan that was checked before the suite was graded keeps the rule that it was locked with.
  if (!task.check?.suite) return { passed: true, timedOut: false, log };
  const types: [string, Job] | null = commands.typecheck?.trim()
    ? ['The type check', { command: commands.typecheck, files: [] }]
    : null;
  for (const [broke, step] of [
    ['tests', await suiteFor(grader, layers)],
    ['types', types],
  ] as const) {
    if (!step) continue;
    const rest = await keptPassing(grader, layers, step[1]);
    log += `\n${step[0]}:\n`;
    if ('skipped' in rest)
      log += `${rest.skipped}\nNot graded: this fails on the base commit or with the real change too.\n`;
    else if (rest.outcome === 'fail') return failure(rest, log + rest.log, broke);
    else log += rest.log;
  }
  return { passed: true, timedOut: false, log };
}

export async function gradePatch(grader: Grader, patch: Buffer): Promise<Grade> {
  const grade = await withLayers(grader, patch, (layers) => judge(grader, layers));
  if (typeof grade !== 'string') return grade;
  return {
    passed: false,
    timedOut: false,
    log: `The patch does not apply to the task's base commit.\n${grade}`,
  };
}
