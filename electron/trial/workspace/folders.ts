import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { cp, mkdtemp, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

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

/** Removes a folder, given by its absolute path, even if folders in it are read-only or cannot be listed. */
export async function removeFolder(folder: string): Promise<void> {
  if (process.platform === 'win32') return rm(folder, { recursive: true, force: true, maxRetries: 3 });
  await run('sh', ['-c', 'rm -rf "$0" 2>/dev/null || { chmod -R u+rwx "$0"; rm -rf "$0"; }', folder]);
}

/** Gives work a new temporary folder, and removes it afterwards. */
export async function inTempFolder<T>(name: string, work: (folder: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(await realpath(tmpdir()), `carryover-${name}-`));
  return work(folder).finally(() => removeFolder(folder));
}

/** A name that cannot be guessed, and that occurs in no file by chance. */
export const randomName = (): string => randomBytes(8).toString('hex');
