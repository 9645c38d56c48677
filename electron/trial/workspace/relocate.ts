// Installers write the folder that they ran in into scripts and links. Each copy needs its own there.
import { closeSync, openSync, readFileSync, readlinkSync, readSync, type Stats } from 'node:fs';
import { chmod, lstat, readFile, readlink, rm, symlink, utimes, writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { onDisk, rawOf, type RawPath } from '../disk/git';

const MOST_BYTES = 32 * 2 ** 20;
const start = Buffer.alloc(65_536);

/** Programs and archives are left alone: a change would break their signatures and checksums. */
export function mentions(file: Buffer, stats: Stats, name: string): boolean {
  if (stats.isSymbolicLink()) return readlinkSync(file, 'buffer').includes(name);
  if (stats.size > MOST_BYTES) return false;
  const handle = openSync(file, 'r');
  try {
    const read = start.subarray(0, readSync(handle, start, { position: 0 }));
    return !read.includes(0) && (read.length === stats.size ? read : readFileSync(handle)).includes(name);
  } finally {
    closeSync(handle);
  }
}

/** `from` and `to` are folders with random names. */
export async function relocate(dir: string, files: RawPath[], from: string, to: string): Promise<void> {
  const moved = (bytes: Buffer) =>
    Buffer.from(
      [rawOf, encodeURI, (path: string) => basename(path)].reduce(
        (text, spell) => text.replaceAll(spell(from), () => spell(to)),
        bytes.toString('latin1'),
      ),
      'latin1',
    );
  for (const path of files) {
    const file = onDisk(dir, path);
    const stats = await lstat(file);
    const old = await (stats.isSymbolicLink() ? readlink(file, 'buffer') : readFile(file));
    await rm(file);
    if (stats.isSymbolicLink()) {
      await symlink(moved(old), file);
      continue;
    }
    await writeFile(file, moved(old));
    await chmod(file, stats.mode);
    // Python would trust its compiled copy of a file with the same size and second.
    await utimes(file, stats.atime, new Date(stats.mtimeMs + 1000));
  }
}
