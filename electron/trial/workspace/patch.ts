import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { GitError } from '../../host/git/run';
import { changedSince, filesIn, statesOf } from './file-states';
import { AS_PATCH, fieldsOf, listed, onDisk, type RawPath, type RunGit } from './git';
import type { Prepared } from './prepare';
import { withTempIndex } from './temp-index';

/** What tools leave behind, whether or not the repository ignores it. */
const TOOL_FOLDER = /(?:^|\/)(?:node_modules|__pycache__|[^/]+\.egg-info)\/$/;
const TOOL_MARKERS = ['CACHEDIR.TAG', 'pyvenv.cfg'];

async function ignoredBy(git: RunGit, paths: RawPath[]): Promise<RawPath[]> {
  if (paths.length === 0) return [];
  // With "./" before it, no name is taken for a pattern.
  const asked = listed(paths.map((path) => `./${path}`));
  try {
    const found = await git(['--no-literal-pathspecs', 'check-ignore', '--no-index', '-z', '--stdin'], asked);
    return fieldsOf(found).map((path) => path.slice(2));
  } catch (error) {
    if (error instanceof GitError && error.status === 1) return [];
    throw error;
  }
}

/**
 * Notes the state of a fresh copy, and gives a function that makes the patch of all that has changed since. The patch
 * is against the base commit, so it applies on any machine. The copy's own git folder plays no part.
 * `wanted` names the files that count even where git would ignore them.
 */
export function watchCopy(prepared: Prepared, dir: string, wanted: Set<RawPath>, signal: AbortSignal) {
  const { files, folders, products, tree } = prepared;
  const states = statesOf(dir, files);
  const isLeftByTool = (path: RawPath) =>
    path.endsWith('/') &&
    !folders.has(path) &&
    (TOOL_FOLDER.test(path) || TOOL_MARKERS.some((name) => existsSync(onDisk(dir, path + name))));

  return async (): Promise<Buffer> => {
    await mkdir(dir, { recursive: true });
    const present = filesIn(dir, (path) => !products.has(path) && !isLeftByTool(path));
    const { changed, gone, added } = changedSince(states, dir, present);
    if (changed.length + gone.length + added.length === 0) return Buffer.alloc(0);

    return withTempIndex(prepared, signal, async ({ git, at }) => {
      // A new file is left out only if the rules ignore it both as they were and as they are.
      const ignored = new Set(await ignoredBy(at(dir), await ignoredBy(git, added)));
      const kept = [...changed, ...added.filter((path) => wanted.has(path) || !ignored.has(path))];
      if (gone.length > 0) await git(['update-index', '--force-remove', '-z', '--stdin'], listed(gone));
      await at(dir)(['update-index', '--add', '--replace', '-z', '--stdin'], listed(kept));
      return git(['diff-index', '--cached', ...AS_PATCH, tree, '--']);
    });
  };
}
