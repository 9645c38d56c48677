// Grades a patch. A run and a regrade both use this, so that they cannot disagree.
import { isUtf8 } from 'node:buffer';
import { classify } from '../../../app/trial/grading/classify';
import type { GradeClass } from '../../../app/trial/grading/regrade';
import type { Grading, Work } from '../../../app/trial/journal/entries';
import { mask, secretsIn } from '../shell/secrets';
import type { PreparedTask } from '../workspace/prepared-task';

/**
 * The patch as it is saved. Its other bytes stay as they are, in whatever encoding. A plain word, such as the password
 * "postgres", is no secret here. Nor is a text that the repository itself holds, which a patch needs in order to apply.
 */
export async function withoutSecrets(patch: Buffer, prepared: PreparedTask): Promise<Buffer> {
  const encoding = isUtf8(patch) ? 'utf8' : 'latin1';
  const text = patch.toString(encoding);
  const secrets: string[] = [];
  for (const secret of secretsIn(text))
    if (!/^[a-z]{1,15}$/.test(secret) && !(await prepared.holds(secret))) secrets.push(secret);
  return Buffer.from(mask(text, secrets), encoding);
}

const [MOST_NAMES, MOST_LETTERS] = [10, 200];

export async function gradeWork(
  prepared: PreparedTask,
  work: Work,
  patch: Buffer,
): Promise<Grading & { log: string }> {
  const isLate = work.end === 'timed-out';
  const grade = patch.length > 0 && !isLate ? await prepared.grade(patch) : null;
  const failedTests = grade?.failedTests
    ?.slice(0, MOST_NAMES)
    .map((name) => mask(name).slice(0, MOST_LETTERS));
  return {
    ...classify(work, grade),
    ...(failedTests?.length ? { failedTests } : {}),
    ...(await prepared.measure(patch)),
    log:
      grade?.log ?? `The agent ${isLate ? 'ran out of time' : 'changed nothing'}, so nothing was graded.\n`,
  };
}

export const classOf = ({ outcome, disqualified }: Grading): GradeClass =>
  disqualified ? 'disqualified' : outcome;

/** Grades the patch as the agent made it. If masking would change the grade, it says what a regrade will find. */
export async function gradeUnmasked(prepared: PreparedTask, work: Work, saved: Buffer, made: Buffer) {
  const graded = await gradeWork(prepared, work, made);
  const ofMasked = classOf(made.equals(saved) ? graded : await gradeWork(prepared, work, saved));
  if (ofMasked === classOf(graded)) return graded;
  const log = `${graded.log}\nA key was masked in the saved patch after this grade. As saved, its grade is: ${ofMasked}.\n`;
  return { ...graded, log, gradeOfMasked: ofMasked };
}
