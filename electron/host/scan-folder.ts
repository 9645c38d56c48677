import { lstat, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { compareText, formatCount, InputError, LIMITS, plural } from '../../app/core/base';
import { type Scan, type SnapshotFile, surveyFiles } from '../../app/core/profile';
import { readHead } from './files';
import type { Job } from './scan-job';

const NEVER_ENTERED = ['.git', '.hg', '.svn', '.jj'];
/** With no git to say what is tracked, build output and installed packages are known by their names or marks. */
const BUILD_FOLDERS = ['node_modules', 'build', '_build', 'target', 'out', 'obj', '.gradle', 'coverage'];
const BUILD_MARKS = ['pyvenv.cfg', 'CACHEDIR.TAG', 'CMakeCache.txt'];
const AT_ONCE = 64;

async function inGroups<T>(
  items: T[],
  signal: AbortSignal,
  act: (item: T) => Promise<unknown>,
): Promise<void> {
  for (let start = 0; start < items.length; start += AT_ONCE) {
    signal.throwIfAborted();
    await Promise.all(items.slice(start, start + AT_ONCE).map(act));
  }
}

async function listFolder(top: string, signal: AbortSignal) {
  const found = { files: [] as SnapshotFile[], built: 0, unreadable: 0 };
  const unreadable = () => {
    found.unreadable++;
  };
  const folders = [{ folder: '', built: false }];
  for (const { folder, built } of folders) {
    signal.throwIfAborted();
    const entries = (await readdir(join(top, folder), { withFileTypes: true }).catch(unreadable)) ?? [];
    const isBuilt = built || (folder !== '' && entries.some((entry) => BUILD_MARKS.includes(entry.name)));
    const own = entries.filter((entry) => !NEVER_ENTERED.includes(entry.name));
    for (const { name } of own.filter((entry) => entry.isDirectory())) {
      const isOutput =
        BUILD_FOLDERS.includes(name) && (name === 'node_modules' || !/(?:^|\/)src\//.test(folder));
      folders.push({ folder: `${folder}${name}/`, built: isBuilt || isOutput });
    }
    const paths = own.filter((entry) => entry.isFile()).map((entry) => folder + entry.name);
    if (isBuilt) found.built += paths.length;
    else {
      await inGroups(paths, signal, (path) =>
        lstat(join(top, path)).then(({ size }) => found.files.push({ path, bytes: size }), unreadable),
      );
    }
    if (found.files.length + found.built > LIMITS.records) {
      throw new InputError({
        file: top,
        problem: `The folder holds more than ${formatCount(LIMITS.records)} files.`,
        remedy: 'Choose the folder of one project.',
      });
    }
  }
  found.files.sort((a, b) => compareText(a.path, b.path));
  return found;
}

export const emptyScan = (name: string, ...notes: string[]): Scan => ({
  name,
  commit: null,
  period: null,
  changes: [],
  bytes: {},
  conventions: [],
  leftOut: [],
  notes,
  weight: null,
});

/** The files as they lie on disk, for when there is no history to read. Links are not followed. */
export async function scanFolder({ folder: top, signal }: Job, name: string, why: string): Promise<Scan> {
  const { files, built, unreadable } = await listFolder(top, signal);
  const read = async (wanted: SnapshotFile[], most: number) => {
    const texts = new Map<string, string>();
    await inGroups(wanted, signal, async ({ path, bytes }) =>
      texts.set(
        path,
        await readHead(join(top, path), Math.min(most, bytes)).then(
          (head) => Buffer.from(head).toString(),
          () => '',
        ),
      ),
    );
    return texts;
  };
  const { bytes, conventions, leftOut, notes } = await surveyFiles({ files, read }, '');
  if (built > 0) leftOut.push({ reason: 'Build output and installed packages', count: built, of: 'files' });
  if (unreadable > 0)
    notes.push(`${plural(unreadable, 'file or folder', 'files or folders')} could not be read.`);
  return { ...emptyScan(name, why, ...notes), bytes, conventions, leftOut };
}
