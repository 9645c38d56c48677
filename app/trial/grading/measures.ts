import { baseName, fileRole, folderOf } from '../../core/profile';
import type { Attempt } from '../attempts/attempt';
import { dependenciesIn } from './dependencies';
import type { FileChange } from './file-change';

/** One that only moved, or changed its version, is not new. Undefined if a manifest cannot be read. */
export function newDependenciesIn(changes: readonly FileChange[]): number | undefined {
  const before = changes.map((change) => dependenciesIn(change.path, change.before));
  const after = changes.map((change) => dependenciesIn(change.path, change.after));
  if (before.includes(null) || after.includes(null)) return undefined;
  const had = new Set(before.flat());
  return new Set(after.flat().filter((name) => !had.has(name))).size;
}

/**
 * A file is far if the reference changes nothing in its folder. Tests are never far, and lock files, which nobody
 * reviews, count only as files.
 */
export function measurePatch(
  patch: readonly FileChange[],
  reference: readonly FileChange[],
  isTest: (path: string) => boolean,
): Pick<Attempt, 'lines' | 'files' | 'farFiles' | 'newDependencies'> {
  const near = new Set(reference.map(({ path }) => folderOf(path)));
  const reviewed = patch.filter(({ path }) => fileRole(baseName(path), false) !== 'lock');
  const product = reviewed.filter(({ path }) => !isTest(path));
  const newDependencies = newDependenciesIn(product);
  return {
    lines: reviewed.reduce((sum, { lines }) => sum + lines, 0),
    files: patch.length,
    farFiles: product.filter(({ path }) => !near.has(folderOf(path))).length,
    ...(newDependencies === undefined ? {} : { newDependencies }),
  };
}
