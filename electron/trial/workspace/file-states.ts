import { type Dirent, lstatSync, readdirSync } from 'node:fs';
import { onDisk, rawOf, type RawPath } from '../disk/git';

const entriesOf = (dir: string, folder: RawPath): Dirent[] =>
  readdirSync(onDisk(dir, folder), { withFileTypes: true, encoding: 'latin1' });

/** The files and links under a folder. `enters` is asked about every path, and a folder's has its closing slash. */
export function filesIn(dir: string, enters: (path: RawPath) => boolean, from: RawPath = ''): RawPath[] {
  const files: RawPath[] = [];
  const walk = (folder: RawPath) => {
    for (const entry of entriesOf(dir, folder)) {
      const path = folder + entry.name + (entry.isDirectory() ? '/' : '');
      if (entry.name === '.git' || !enters(path)) continue;
      if (entry.isDirectory()) walk(path);
      else if (entry.isFile() || entry.isSymbolicLink()) files.push(path);
    }
  };
  walk(from);
  return files;
}

/**
 * For each file, a state that any write or replacement changes, since no program can set a file's inode or change
 * time. Comparing states spares reading the files.
 */
export function statesOf(dir: string, files: readonly RawPath[]): Map<RawPath, string> {
  const top = `${rawOf(dir)}/`;
  return new Map(
    files.map((path) => {
      const { ino, ctimeMs, mtimeMs, size, mode } = lstatSync(Buffer.from(top + path, 'latin1'));
      return [
        path,
        Buffer.from(Float64Array.of(ino, ctimeMs, mtimeMs, size, mode).buffer).toString('latin1'),
      ];
    }),
  );
}

/** The files that have changed or gone since their states were taken, and those that are new. */
export function changedSince(before: Map<RawPath, string>, dir: string, files: readonly RawPath[]) {
  const now = statesOf(
    dir,
    files.filter((path) => before.has(path)),
  );
  return {
    changed: [...before.keys()].filter((path) => now.has(path) && now.get(path) !== before.get(path)),
    gone: [...before.keys()].filter((path) => !now.has(path)),
    added: files.filter((path) => !before.has(path)),
  };
}

/** Every path under a folder, git's own too. A folder's has its closing slash, and the first, its own, is empty. */
export function pathsIn(dir: string, enters: (folder: RawPath) => boolean, from: RawPath = ''): RawPath[] {
  return [
    from,
    ...entriesOf(dir, from).flatMap((entry) => {
      const path = from + entry.name + (entry.isDirectory() ? '/' : '');
      return entry.isDirectory() && enters(path) ? pathsIn(dir, enters, path) : path;
    }),
  ];
}
