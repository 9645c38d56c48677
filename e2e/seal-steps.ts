// A check that holds only inside the sandbox, for builds that are away from the checkout.
import { join } from 'node:path';
import { trialRepo } from '../testing/trial-repo';

/** A repository whose grading fails if it can read the clone. */
export function repoThatNeedsTheSeal(tasks: number) {
  const repo = trialRepo(tasks);
  const grading = `! cat '${join(repo.dir, '.git', 'HEAD')}' && ${repo.commands.grading}`;
  return { ...repo, commands: { ...repo.commands, grading } };
}
