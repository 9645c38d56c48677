import { posix, win32 } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/** Where Git for Windows lies, whose installer may have left it off the PATH. */
const windowsFolders = ({ ProgramFiles, LOCALAPPDATA }: NodeJS.ProcessEnv): string[] => [
  ...(ProgramFiles ? [win32.join(ProgramFiles, 'Git', 'cmd')] : []),
  ...(LOCALAPPDATA ? [win32.join(LOCALAPPDATA, 'Programs', 'Git', 'cmd')] : []),
];

/** The inherited PATH, with the folders that it lacks from the login shell's. */
export function searchPath(platform: NodeJS.Platform, env: NodeJS.ProcessEnv, loginPath = ''): string {
  const { delimiter } = platform === 'win32' ? win32 : posix;
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  const more =
    platform === 'win32'
      ? windowsFolders(env)
      : loginPath.split(delimiter).filter((folder) => posix.isAbsolute(folder));
  // They go before /usr/bin, whose git on a Mac may be only a prompt to install one.
  const system = folders.indexOf('/usr/bin');
  folders.splice(
    system < 0 ? folders.length : system,
    0,
    ...more.filter((folder) => !folders.includes(folder)),
  );
  return folders.join(delimiter);
}

/** A shell's start-up files may wait for input that never comes. */
const SHELL_WAIT_MS = 5000;
let found: Promise<string> | undefined;

/** An app started from the desktop lacks the folders of git, agents and build tools, so the login shell is asked once. */
export function userPath(): Promise<string> {
  const loginPath = async () => (await (await import('shell-env')).shellEnv()).PATH;
  // A terminal has already given the user's PATH, and an interactive shell would take that terminal over.
  found ??= Promise.race([
    process.env.TERM ? '' : loginPath(),
    sleep(SHELL_WAIT_MS, '', { ref: false }),
  ]).then((path) => searchPath(process.platform, process.env, path));
  return found;
}
