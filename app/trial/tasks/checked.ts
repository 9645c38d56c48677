import { hashOf, memoizeByText } from '../../core/base';
import type { Running } from '../agents/run-config';
import type { TaskDetails } from '../plan/plan';

/** Every task asks for the same one. */
const hashOfJson = memoizeByText((json) => hashOf(JSON.parse(json)));

/** The hash of everything that a check's result depends on. Null if the repository has no grading command. */
export function commandsHash(repository: string, running: Running): string | null {
  const { commands, wrapper, passEnv = [], allowPaths = [], openNetwork = false } = running;
  const own = commands.find((each) => each.repository === repository);
  const opened =
    passEnv.length + allowPaths.length > 0 || openNetwork ? [passEnv, allowPaths, openNetwork] : [];
  return own?.grading.trim()
    ? hashOfJson(JSON.stringify([own.setup, own.grading, wrapper, ...opened]))
    : null;
}

/** Whether the task passed its check under the commands as they now stand. */
export const isChecked = ({ check, repository }: TaskDetails, running: Running): boolean =>
  check?.commands === commandsHash(repository, running);
