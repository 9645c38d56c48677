// Grades a patch. A run and a regrade both use this, so that they cannot disagree.
import { isUtf8 } from 'node:buffer';
import { classify } from '../../../app/trial/grading/classify';
import type { Grading, Work } from '../../../app/trial/journal/entries';
import { mask, secretsIn } from '../shell/secrets';
import type { PreparedTask } from '../workspace/prepared-task';

/**
 * The patch as it is saved, and so also as it is graded. Its other bytes stay as they are, in whatever encoding.
 * A word that the repository itself holds, such as the password "postgres", is no secret, and a patch needs it to apply.
 */
export async function withoutSecrets(patch: Buffer, prepared: PreparedTask): Promise<Buffer> {
  const encoding = isUtf8(patch) ? 'utf8' : 'latin1';
  const text = patch.toString(encoding);
  const secrets: string[] = [];
  for (const secret of secretsIn(text)) if (!(await prepared.holds(secret))) secrets.push(secret);
  return Buffer.from(mask(text, secrets), encoding);
}

export async function gradeWork(
  prepared: PreparedTask,
  work: Work,
  patch: Buffer,
): Promise<Grading & { log: string }> {
  const isLate = work.end === 'timed-out';
  const grade = patch.length > 0 && !isLate ? await prepared.grade(patch) : null;
  return {
    ...classify(work, grade),
    ...(await prepared.measure(patch)),
    log:
      grade?.log ?? `The agent ${isLate ? 'ran out of time' : 'changed nothing'}, so nothing was graded.\n`,
  };
}
