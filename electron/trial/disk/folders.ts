import { execFile, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readlinkSync } from 'node:fs';
import { cp, lstat, mkdtemp, readdir, realpath, rename, rm } from 'node:fs/promises';
import { homedir, hostname, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { hasCode } from '../../host/error-code';
import { sha256 } from '../../host/hash';
import { endLeftovers } from '../shell/leftovers';

const run = promisify(execFile);

/** The system's own cp is several times faster than Node's, and shares blocks where the file system can. */
const CP_FLAGS: Partial<Record<NodeJS.Platform, string[]>> = {
  linux: ['-R', '-P', '--preserve=mode,timestamps', '--reflink=auto'],
  darwin: ['-R', '-P', '-p', '-c'],
};

/** Both paths are absolute, and `to` does not exist yet. Times are kept, since build tools go by them. */
export async function copyFolder(from: string, to: string): Promise<void> {
  const flags = CP_FLAGS[process.platform];
  if (flags)
    await run('cp', [...flags, from, to], {
      env: { PATH: '/usr/bin:/bin:' + (process.env.PATH ?? ''), LC_ALL: 'C' },
    });
  else await cp(from, to, { recursive: true, preserveTimestamps: true, verbatimSymlinks: true });
}

/** Between two file systems it copies, and leaves `from` to its owner. */
export const moveFolder = (from: string, to: string): Promise<void> =>
  rename(from, to).catch((error: unknown) => {
    if (!hasCode(error, 'EXDEV')) throw error;
    return copyFolder(from, to);
  });

const REMOVE = 'rm -rf "$0" 2>/dev/null || { chmod -R u+rwx "$0"; rm -rf "$0"; }';

/** Removes a folder, given by its absolute path, even if folders in it are read-only or cannot be listed. */
export async function removeFolder(folder: string): Promise<void> {
  if (process.platform === 'win32') return rm(folder, { recursive: true, force: true, maxRetries: 3 });
  await run('sh', ['-c', REMOVE, folder]);
}

const PATIENCE_MS = 500;

/** Removes a temporary folder. If that takes long, it goes on alone, also after Carryover has ended. */
export async function removeInBackground(folder: string): Promise<void> {
  if (process.platform === 'win32') return removeFolder(folder);
  const child = spawn('sh', ['-c', REMOVE, folder], { cwd: '/', detached: true, stdio: 'ignore' });
  await once(child, 'exit', { signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => child.unref());
}

/** Where process numbers mean the same as here. A container may share the temporary folder, and not the numbers. */
const MACHINE = sha256(
  hostname() + (process.platform === 'linux' ? readlinkSync('/proc/self/ns/pid') : ''),
).slice(0, 6);
const OWNED = new RegExp(`^carryover-.+-${MACHINE}\\.(\\d+)-\\w{6}$`);

/** A new private folder. Its name says which process owns it, so that it can be cleared if that one is killed. */
export const newTempFolder = async (name: string, parent = tmpdir()): Promise<string> =>
  mkdtemp(join(await realpath(parent), `carryover-${name}-${MACHINE}.${process.pid}-`));

/** Gives work a new temporary folder, and removes it afterwards. */
export async function inTempFolder<T>(
  name: string,
  work: (folder: string) => Promise<T>,
  parent?: string,
): Promise<T> {
  const folder = await newTempFolder(name, parent);
  return work(folder).finally(() => removeFolder(folder));
}

function hasEnded(pid: number): boolean {
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return hasCode(error, 'ESRCH');
  }
}

/** Whether this is the name of a temporary folder whose owner has ended. */
export function isAbandoned(name: string): boolean {
  const owner = OWNED.exec(name)?.[1];
  return owner !== undefined && hasEnded(Number(owner));
}

/** Removes this user's temporary folders whose owners were killed. */
export async function clearAbandoned(): Promise<void> {
  for (const parent of new Set([tmpdir(), '/tmp']))
    for (const name of await readdir(parent).catch(() => [])) {
      if (!isAbandoned(name)) continue;
      const folder = resolve(parent, name);
      const stats = await lstat(folder).catch(() => null);
      if (!stats?.isDirectory() || stats.uid !== process.getuid?.()) continue;
      await endLeftovers(folder);
      // Another Carryover may be clearing it too.
      await removeFolder(folder).catch(() => null);
    }
}

/** A name that cannot be guessed, and that occurs in no file by chance. */
export const randomName = (): string => randomBytes(8).toString('hex');

export function installsFolder(): string {
  const { CARRYOVER_CACHE, XDG_CACHE_HOME } = process.env;
  if (CARRYOVER_CACHE) return resolve(CARRYOVER_CACHE, 'installs');
  const usual = join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache');
  return join(XDG_CACHE_HOME?.startsWith('/') ? XDG_CACHE_HOME : usual, 'carryover', 'installs');
}
