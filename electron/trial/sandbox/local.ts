import { launch, wordsOf } from '../shell/launch';
import type { Launcher } from './sandbox';

/** Runs commands on this machine with no isolation. The shell exits with 127 if the program is missing. */
export const local: Launcher = async (_role, job, variables) => {
  await job.prepare?.();
  return launch(job, ['-c', 'exec "$@"', 'sh', ...wordsOf(job)], variables);
};
