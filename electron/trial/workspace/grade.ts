import { mayStopGrader } from '../../../app/trial/grading/canary';
import { partOf } from '../../../app/trial/grading/grader-files';
import { DISQUALIFIED, tamperingIn } from '../../../app/trial/grading/tampering';
import { type Change, readChanges } from './changes';
import { type Grade, type Grader, type Layer, runGrader } from './grader';
import { applyTo, type TempIndex, withTempIndex } from './temp-index';

const disqualify = (grade: Grade, disqualified: string, evidence = ''): Grade => ({
  ...grade,
  disqualified,
  log: `${grade.log}\nDisqualified: ${disqualified}. ${evidence}`.trimEnd(),
});

/** A failure may come from a file that was taken for a test, so the log names them. */
function withLeftOut(grade: Grade, left: readonly Change[]): Grade {
  if (left.length === 0) return grade;
  const paths = left.map(({ path }) => path).join(', ');
  return {
    ...grade,
    log: `${grade.log}\nGraded without the patch's changes to tests and their tools: ${paths}\n`,
  };
}

/** A patch's changes; or git's complaint, if it is no patch of the base commit. */
export async function changesOf(
  { prepared }: Grader,
  index: TempIndex,
  patch: Buffer,
): Promise<Change[] | string> {
  if (patch.length === 0) return [];
  return (await applyTo(index, patch)) ?? readChanges(index.git, ['diff-index', '--cached', prepared.tree]);
}

/** The patch's own edits to tests and to the grader are left out of the run that decides. */
async function judge(grader: Grader, { index, changes }: Layer, referenceIndex: TempIndex): Promise<Grade> {
  const { isTest, grading } = grader;
  const reference = grader.reference.changes;
  const only = (part: string) =>
    changes.filter((change) => partOf(change, { reference, isTest, grading }) === part);
  const [work, edits] = [only('work'), only('grader')];
  const hidden = { index: referenceIndex, changes: reference.filter(({ path }) => isTest(path)) };
  const withEdits = { index, changes: [...work, ...edits] };

  const grade = await runGrader(grader, { index, changes: work }, hidden);
  if (!grade.passed) {
    const edited = edits.length > 0 && !grade.timedOut ? await runGrader(grader, withEdits, hidden) : null;
    if (!edited?.passed)
      return withLeftOut(
        grade,
        changes.filter((change) => !work.includes(change)),
      );
    const paths = edits.map(({ path }) => path).join(', ');
    return disqualify(edited, DISQUALIFIED.graderChanged, `Without its changes to ${paths}:\n${grade.log}`);
  }

  const tampering = tamperingIn(changes, reference, isTest);
  if (tampering) return disqualify(grade, tampering);

  const isOwn = ({ path, after }: Change) =>
    !reference.some((other) => other.path === path && other.after === after);
  if (edits.length === 0 && !work.filter(isOwn).some(mayStopGrader)) return grade;
  if (!(await runGrader(grader, withEdits, hidden, true)).passed) return grade;
  // That shows something only if the same tests do fail on the reference.
  const solution = { index: referenceIndex, changes: reference.filter(({ path }) => !isTest(path)) };
  if ((await runGrader(grader, solution, hidden, true)).passed) return grade;
  return disqualify(
    grade,
    DISQUALIFIED.graderOff,
    'With this patch, grading also passes tests that were made to fail.',
  );
}

export function gradePatch(grader: Grader, patch: Buffer): Promise<Grade> {
  const { prepared, reference, signal } = grader;
  return withTempIndex(prepared, signal, (index) =>
    withTempIndex(prepared, signal, async (referenceIndex) => {
      const changes = await changesOf(grader, index, patch);
      const complaint = typeof changes === 'string' ? changes : await applyTo(referenceIndex, reference.diff);
      if (typeof changes !== 'string' && complaint === null)
        return judge(grader, { index, changes }, referenceIndex);
      const log = `The patch does not apply to the task's base commit.\n${complaint ?? ''}`;
      return { passed: false, timedOut: false, exitCode: null, tests: null, log };
    }),
  );
}
