// A setup writes its own path into what it makes: editable installs, scripts' first lines, links. That path holds a
// random name, and each copy gets its own in that place. The path itself is gone once the setup ends, so whatever is
// missed here fails, and never reaches the shared files.
import { chmod, lstat, open, readFile, readlink, rm, symlink, utimes, writeFile } from 'node:fs/promises';
import pLimit from 'p-limit';
import { onDisk, type RawPath } from './git';

const AT_ONCE = 16;
const MOST_BYTES = 32 * 2 ** 20;

function forEach<T>(files: RawPath[], work: (path: RawPath) => Promise<T>): Promise<T[]> {
  const limit = pLimit(AT_ONCE);
  return Promise.all(files.map((path) => limit(work, path)));
}

/** Programs and archives are left alone: a change would break their signatures and checksums. */
async function textOrTarget(file: Buffer): Promise<Buffer | null> {
  const stats = await lstat(file);
  if (stats.isSymbolicLink()) return readlink(file, 'buffer');
  if (stats.size > MOST_BYTES) return null;
  const handle = await open(file);
  try {
    const { buffer, bytesRead } = await handle.read(Buffer.alloc(Math.min(stats.size, 65_536)), {
      position: 0,
    });
    if (buffer.includes(0)) return null;
    return bytesRead === stats.size ? buffer : await handle.readFile();
  } finally {
    await handle.close();
  }
}

export async function filesNaming(
  name: string,
  dir: string,
  files: RawPath[],
  signal: AbortSignal,
): Promise<RawPath[]> {
  const names = await forEach(files, async (path) => {
    signal.throwIfAborted();
    return (await textOrTarget(onDisk(dir, path)))?.includes(name);
  });
  return files.filter((_, index) => names[index]);
}

export async function relocate(dir: string, files: RawPath[], from: string, to: string): Promise<void> {
  const moved = (bytes: Buffer) => Buffer.from(bytes.toString('latin1').replaceAll(from, to), 'latin1');
  await forEach(files, async (path) => {
    const file = onDisk(dir, path);
    const stats = await lstat(file);
    const old = await (stats.isSymbolicLink() ? readlink(file, 'buffer') : readFile(file));
    await rm(file);
    if (stats.isSymbolicLink()) return symlink(moved(old), file);
    await writeFile(file, moved(old));
    await chmod(file, stats.mode);
    // Python would trust its compiled copy of a file with the same size and second.
    await utimes(file, stats.atime, new Date(stats.mtimeMs + 1000));
  });
}
