import { launch, wordsOf } from '../shell/launch';
import type { Sandbox } from './sandbox';

/** Runs commands on this machine with no isolation. The shell exits with 127 if the program is missing. */
export const local: Sandbox = {
  run: (_role, command) => launch(command, ['-c', 'exec "$@"', 'sh', ...wordsOf(command)]),
};
