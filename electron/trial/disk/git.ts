import { buffer } from 'node:stream/consumers';
import { gitIn } from '../../host/git/run';

/** A path as git and the file system have it, one character a byte, since a name need not be UTF-8. */
export type RawPath = string;

export const rawOf = (path: string): RawPath => Buffer.from(path).toString('latin1');
export const textOf = (path: RawPath): string => Buffer.from(path, 'latin1').toString();
export const onDisk = (dir: string, path: RawPath): Buffer => Buffer.from(`${rawOf(dir)}/${path}`, 'latin1');
export const listed = (paths: RawPath[]): Buffer =>
  Buffer.from(paths.map((path) => `${path}\0`).join(''), 'latin1');
export const fieldsOf = (output: Buffer): RawPath[] => output.toString('latin1').split('\0').slice(0, -1);
export const lineOf = (output: Buffer): string => output.toString().trimEnd();

export type RunGit = (args: string[], input?: string | Buffer) => Promise<Buffer>;

// prettier-ignore
const SETTINGS = [
  'core.hooksPath=/dev/null', 'core.excludesFile=', 'core.logAllRefUpdates=false', 'core.safecrlf=false',
  'core.fsync=none', 'user.name=Carryover', 'user.email=carryover@localhost',
].flatMap((setting) => ['-c', setting]);

/** Git with none of the user's own settings or hooks. */
export function plainGit(folder: string, signal: AbortSignal, variables: Record<string, string>): RunGit {
  const git = gitIn(folder, signal, {
    GIT_CONFIG_GLOBAL: '/dev/null',
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_CONFIG_COUNT: '0',
    ...variables,
  });
  return (args, input) => buffer(git.stream([...SETTINGS, ...args], input));
}

/** For reading a user's repository. */
export const readerOf = (gitDir: string, signal: AbortSignal): RunGit =>
  plainGit(gitDir, signal, { GIT_DIR: gitDir });

/** Lets git read another repository's objects. */
export const borrowing = (objects: string) => ({
  GIT_ALTERNATE_OBJECT_DIRECTORIES: `"${objects.replace(/["\\]/g, '\\$&')}"`,
});

/** The same diff on every machine, one file at a time. */
export const DIFF = ['-r', '--no-renames', '--no-ext-diff', '--no-textconv', '--ignore-submodules=all'];
export const AS_PATCH = [...DIFF, '--patch', '--binary', '--full-index'];
