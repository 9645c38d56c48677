// Copies of a folder that are used again. Finding and undoing one user's writes takes far less than a new copy.
import { constants, lstatSync, readdirSync, type Stats } from 'node:fs';
import { chmod, copyFile, lstat, lutimes, readlink, rm, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { copyFolder, randomName, removeFolder } from '../disk/folders';
import { rawOf, type RawPath, textOf } from '../disk/git';
import { takeTurns } from './turns';

/** Any write changes a file's change time, which no program can set. */
interface Entry extends Pick<Stats, 'ino' | 'ctimeMs' | 'mtimeMs' | 'size' | 'mode'> {
  children: Map<RawPath, Entry> | null;
}

const bytesOf = (path: RawPath) => Buffer.from(path, 'latin1');
const namesIn = (folder: RawPath) => readdirSync(bytesOf(folder), 'latin1');

function entryAt(path: RawPath, children: Entry['children']): Entry {
  const stats = lstatSync(bytesOf(path));
  const { ino, ctimeMs, mtimeMs, size, mode } = stats;
  return {
    ino,
    ctimeMs,
    mtimeMs,
    size,
    mode,
    children: stats.isDirectory() ? (children ?? new Map<RawPath, Entry>()) : null,
  };
}

const isSame = (entry: Entry, now: Stats | undefined) =>
  now?.ino === entry.ino &&
  now.ctimeMs === entry.ctimeMs &&
  now.mtimeMs === entry.mtimeMs &&
  now.size === entry.size &&
  now.mode === entry.mode;

async function scan(path: RawPath): Promise<Entry> {
  const entry = entryAt(path, null);
  if (!entry.children) return entry;
  await takeTurns();
  for (const name of namesIn(path)) entry.children.set(name, await scan(`${path}/${name}`));
  return entry;
}

/** Copies a file, a link or a folder, with its mode and times, to a path where nothing is. */
export async function copyEntry(from: RawPath, to: RawPath): Promise<void> {
  const stats = await lstat(bytesOf(from));
  if (stats.isSymbolicLink()) await symlink(await readlink(bytesOf(from), 'buffer'), bytesOf(to));
  else if (stats.isFile()) await copyFile(bytesOf(from), bytesOf(to), constants.COPYFILE_FICLONE);
  else return copyFolder(textOf(from), textOf(to));
  await lutimes(bytesOf(to), stats.atimeMs / 1000, stats.mtimeMs / 1000);
}

/** Makes a folder as its original again, and gives its new state. It follows no link. */
async function reset(original: RawPath, folder: RawPath, entry: Entry, isTouched: boolean): Promise<Entry> {
  const children = entry.children ?? new Map<RawPath, Entry>();
  const open = () => chmod(bytesOf(folder), 0o700);
  await takeTurns();
  if (isTouched) await open();
  const stale = isTouched ? namesIn(folder).filter((name) => !children.has(name)) : [];
  for (const [name, child] of children) {
    const path = `${folder}/${name}`;
    const now = lstatSync(bytesOf(path), { throwIfNoEntry: false });
    if (child.children && now?.isDirectory())
      children.set(name, await reset(`${original}/${name}`, path, child, !isSame(child, now)));
    else if (!isSame(child, now)) stale.push(name);
  }
  if (!isTouched && stale.length === 0) return entry;

  await open();
  for (const name of stale) {
    const path = `${folder}/${name}`;
    await rm(bytesOf(path), { recursive: true, force: true });
    if (!children.has(name)) continue;
    await copyEntry(`${original}/${name}`, path);
    children.set(name, await scan(path));
  }
  await chmod(bytesOf(folder), entry.mode);
  await lutimes(bytesOf(folder), entry.mtimeMs / 1000, entry.mtimeMs / 1000);
  return entryAt(folder, children);
}

interface Copy {
  path: string;
  state: Entry;
}

/** Lends copies of `original`, each to one user at a time. They are kept in `home`. */
export class CopyPool {
  /** Each resolves once it is reset, or to null if it could not be and is gone. */
  private readonly spare: Promise<Copy | null>[] = [];

  constructor(
    private readonly original: string,
    private readonly home: string,
  ) {}

  private async take(): Promise<Copy> {
    while (this.spare.length > 0) {
      const copy = await this.spare.shift();
      if (copy) return copy;
    }
    const path = join(this.home, randomName());
    try {
      await copyFolder(this.original, path);
      return { path, state: await scan(rawOf(path)) };
    } catch (error) {
      await removeFolder(path);
      throw error;
    }
  }

  private async restore({ path, state }: Copy): Promise<Copy | null> {
    try {
      if (lstatSync(path).isDirectory())
        return { path, state: await reset(rawOf(this.original), rawOf(path), state, true) };
    } catch {
      // A new copy will take its place.
    }
    return removeFolder(path).then(
      () => null,
      () => null,
    );
  }

  /** Work may move the copy or its parts away. Whatever it does not put back is copied again. */
  async lend<T>(work: (path: string) => Promise<T>): Promise<T> {
    const copy = await this.take();
    try {
      return await work(copy.path);
    } finally {
      this.spare.push(this.restore(copy));
    }
  }

  /** Resolves once nothing is being reset, so that `home` can be removed. */
  async settled(): Promise<void> {
    await Promise.all(this.spare);
  }
}
