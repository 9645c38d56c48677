import { copyFile, mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { GitError } from '../../host/git/run';
import { randomName } from '../disk/folders';
import { borrowing, fieldsOf, plainGit, type RunGit, textOf } from '../disk/git';
import { FULL_DISK } from './fault';
import type { Prepared } from './prepare';

/** An index of the base commit, with a place of its own for new objects, so that the store never grows. */
export interface TempIndex {
  /** Git on this index, with the given folder as its work tree. */
  at: (dir: string) => RunGit;
  /** The same, where no files are needed. */
  git: RunGit;
}

export async function withTempIndex<T>(
  { root, store, ignoreRules }: Prepared,
  signal: AbortSignal,
  work: (index: TempIndex) => Promise<T>,
): Promise<T> {
  const folder = join(root, randomName());
  const at = (dir: string) =>
    plainGit(dir, signal, {
      GIT_DIR: store,
      GIT_WORK_TREE: dir,
      GIT_INDEX_FILE: join(folder, 'index'),
      GIT_OBJECT_DIRECTORY: folder,
      ...borrowing(join(store, 'objects')),
    });
  try {
    await mkdir(folder);
    await copyFile(join(store, 'index'), join(folder, 'index'));
    return await work({ at, git: at(ignoreRules) });
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** The files of the index in which `git grep` finds something with these arguments. */
export async function filesMatching({ git }: TempIndex, args: string[]): Promise<string[]> {
  try {
    return fieldsOf(await git(['grep', '--cached', '-l', '-z', ...args])).map(textOf);
  } catch (error) {
    if (error instanceof GitError && error.status === 1) return [];
    throw error;
  }
}

/** Applies a patch to the index. Gives git's complaint if it is no patch of the base commit. */
export async function applyTo({ git }: TempIndex, patch: Buffer): Promise<string | null> {
  if (patch.length === 0) return null;
  try {
    await git(['apply', '--cached', '--whitespace=nowarn', '-'], patch);
    return null;
  } catch (error) {
    if (!(error instanceof GitError) || typeof error.status !== 'number' || FULL_DISK.test(error.message))
      throw error;
    return error.message;
  }
}
