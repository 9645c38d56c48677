import { launch, wordsOf } from '../shell/launch';
import type { Sandbox } from './sandbox';

/** Puts the user's wrapper before every command: `WRAPPER PROGRAM ARGUMENTS`, or `WRAPPER sh -c TEXT`. */
export const wrappedIn = (wrapper: string): Sandbox => ({
  run: (_role, command) => launch(command, ['-c', `${wrapper} "$@"`, 'sh', ...wordsOf(command)]),
});
