import { chmod, lstat, open, readFile, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { formatCount, InputError, type InputFault, LIMITS } from '../../app/core/base';
import type { Profile } from '../../app/core/profile';
import { decodeBytes } from '../../app/core/tables';
import { readProfileFile } from '../../app/report/file/profile';

export type Fault = Pick<InputFault, 'problem' | 'remedy'>;

const MISSING = { problem: 'There is no such file.', remedy: 'Check the name, or choose the file again.' };
const FORBIDDEN = { problem: 'You do not have permission to read it.', remedy: 'Check its permissions.' };
const FOLDER = { problem: 'This is a folder, not a file.', remedy: 'Name a file inside it.' };
const SPECIAL = { problem: 'This is not an ordinary file.', remedy: 'Choose a file on a disk.' };
const NO_FOLDER = { problem: 'Its folder does not exist.', remedy: 'Create the folder, or save elsewhere.' };
const READ_ONLY = { problem: 'The file or its folder is read-only.', remedy: 'Save it somewhere else.' };
const FULL = { problem: 'There is no room left on the disk.', remedy: 'Free some space, or save elsewhere.' };
const IN_USE = { problem: 'Another program has it open.', remedy: 'Close it there, then try again.' };

const READ_FAULTS: Record<string, Fault> = {
  EBUSY: IN_USE,
  ENOENT: MISSING,
  ENOTDIR: MISSING,
  EACCES: FORBIDDEN,
  EPERM: FORBIDDEN,
};
const WRITE_FAULTS: Record<string, Fault> = {
  EBUSY: IN_USE,
  ENOENT: NO_FOLDER,
  ENOTDIR: NO_FOLDER,
  EACCES: READ_ONLY,
  EPERM: READ_ONLY,
  EROFS: READ_ONLY,
  ENOSPC: FULL,
  EDQUOT: FULL,
  EFBIG: FULL,
};

/** Turns a file system error into a message that the user can act on. Any other error is returned as it is. */
function explain(error: unknown, file: string, faults: Record<string, Fault>, verb: string): unknown {
  if (!(error instanceof Error && 'syscall' in error && 'code' in error)) return error;
  const code = String(error.code);
  const fault = faults[code] ?? {
    problem: `The system could not ${verb} it (${code}).`,
    remedy: 'Check the name and the disk, then try again.',
  };
  return new InputError({ file, ...fault });
}

export const explainReading = (error: unknown, file: string): unknown =>
  explain(error, file, READ_FAULTS, 'read');

export const explainWriting = (error: unknown, file: string): unknown =>
  explain(error, file, WRITE_FAULTS, 'write');

/** `bytes` is null for a stream, whose whole size is not known. */
export function tooLarge(bytes: number | null): Fault {
  const megabytes = (count: number) => `${formatCount(Math.ceil(count / 2 ** 20))} MB`;
  return {
    problem: `It is ${bytes === null ? 'too large' : megabytes(bytes)}, and Carryover reads files of up to ${megabytes(LIMITS.fileBytes)}.`,
    remedy: 'Export only the rows that you need.',
  };
}

/** A folder's files share the limit of one file. */
export async function checkTotalSize(folder: string, names: readonly string[]): Promise<void> {
  let total = 0;
  for (const name of names) total += (await lstat(join(folder, name))).size;
  if (total > LIMITS.fileBytes) throw new InputError({ file: folder, ...tooLarge(total) });
}

export const endsIn = (endings: readonly string[], name: string): boolean =>
  endings.includes(name.split('.').at(-1)?.toLowerCase() ?? '');

/** By default, enough of a file to tell what it is. */
export async function readHead(path: string, bytes = 256 * 1024): Promise<Uint8Array> {
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read({ buffer: new Uint8Array(bytes) });
    return buffer.subarray(0, bytesRead);
  } finally {
    await file.close();
  }
}

export async function readFileBytes(path: string): Promise<Uint8Array> {
  try {
    const stats = await stat(path);
    // A pipe or a device has no size to check, and may never end.
    if (!stats.isFile()) throw new InputError({ file: path, ...(stats.isDirectory() ? FOLDER : SPECIAL) });
    if (stats.size > LIMITS.fileBytes) throw new InputError({ file: path, ...tooLarge(stats.size) });
    return await readFile(path);
  } catch (error) {
    throw explainReading(error, path);
  }
}

/**
 * The write-file-atomic package is not used, because it mistakes a partial write, as on a nearly full disk, for a
 * whole one.
 */
async function writeThenRename(path: string, data: string | Uint8Array, mode?: number): Promise<void> {
  const temporary = join(dirname(path), `.carryover-${crypto.randomUUID()}.tmp`);
  try {
    await writeFile(temporary, data, { flag: 'wx', flush: true, mode });
    // Some disks have no permissions to keep.
    if (mode !== undefined) await chmod(temporary, mode).catch(() => null);
    await rename(temporary, path);
  } catch (error) {
    await rm(temporary, { force: true }).catch(() => null);
    throw error;
  }
}

/** A failure leaves the previous file whole. A link stays a link, and the file keeps its permissions. */
export async function writeFileAtomic(path: string, data: string | Uint8Array): Promise<void> {
  try {
    const previous = await stat(path).catch(() => null);
    if (previous) {
      // Renaming would replace a device or a read-only file without complaint.
      if (!previous.isFile())
        throw new InputError({ file: path, ...(previous.isDirectory() ? FOLDER : SPECIAL) });
      await (await open(path, 'r+')).close();
    }
    await writeThenRename(previous ? await realpath(path) : path, data, previous?.mode);
  } catch (error) {
    throw explainWriting(error, path);
  }
}

export const readText = async (path: string): Promise<string> => decodeBytes(await readFileBytes(path));

/** The ASCII at the start of a file, which tells its format. The start may be binary, or end inside a letter. */
export const readAsciiHead = async (path: string): Promise<string> =>
  Buffer.from(await readHead(path))
    .toString('latin1')
    .replace(/[^\n -~]/g, '');

export async function readProfile(path: string): Promise<Profile> {
  return readProfileFile(path, await readText(path));
}
