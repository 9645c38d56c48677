import { readFile } from 'node:fs/promises';
import { basename, dirname, resolve } from 'node:path';
import { type Git, GitError, gitIn } from './run';

export interface Repository {
  /** The repository's name without the subfolder, such as "vite". */
  name: string;
  gitDir: string;
  /** The top of the checked-out files; null if the repository is bare. */
  top: string | null;
  /** The chosen subfolder with its closing slash, or "". */
  prefix: string;
  /** Null before the first commit. */
  head: string | null;
  /** The commits at which a shallow clone is cut off. */
  shallow: Set<string>;
}

/** Returns null for exit status 1, which is how git says that there is no such thing. */
async function ifAny(answer: Promise<string>): Promise<string | null> {
  try {
    return (await answer).trim();
  } catch (error) {
    if (error instanceof GitError && error.status === 1) return null;
    throw error;
  }
}

/** The repository that holds a folder (given as a real path), or null if none does. */
export async function locateRepository(folder: string, signal: AbortSignal): Promise<Repository | null> {
  const git = gitIn(folder, signal);
  // Paths may hold line breaks and rev-parse has no -z, so each path is the last answer of its own call.
  const ask = async (...args: string[]) => (await git.text(['rev-parse', ...args])).slice(0, -1);
  try {
    const [place, gitDir, shallowFile, head] = await Promise.all([
      ask('--is-inside-work-tree', '--show-prefix'),
      ask('--absolute-git-dir'),
      ask('--git-path', 'shallow'),
      ifAny(git.text(['rev-parse', '--quiet', '--verify', 'HEAD'])),
    ]);
    const prefix = place.startsWith('true') ? place.slice('true\n'.length) : '';
    const top = place.startsWith('true') ? resolve(folder, prefix.replace(/[^/]+/g, '..')) : null;
    const home = top ?? (basename(gitDir) === '.git' ? dirname(gitDir) : gitDir.replace(/\.git$/, ''));
    const shallow = await readFile(resolve(folder, shallowFile), 'utf8').catch(() => '');
    return {
      name: basename(home) || 'repository',
      gitDir,
      top,
      prefix,
      head,
      shallow: new Set(shallow.split('\n')),
    };
  } catch (error) {
    if (error instanceof GitError && /not a git repository \(or any/i.test(error.message)) return null;
    throw error;
  }
}

export const currentBranch = async (git: Git): Promise<string | undefined> =>
  (await ifAny(git.text(['symbolic-ref', '--quiet', 'HEAD'])))?.replace(/^refs\/heads\//, '');

export async function isPartialClone(git: Git): Promise<boolean> {
  return (
    (await ifAny(
      git.text(['config', '--get-regexp', '^(remote\\..*\\.promisor|extensions\\.partialclone)$']),
    )) !== null
  );
}

/** "pytest", or "vite/packages/vite" for a subfolder. */
export const nameWithin = ({ name, prefix }: Repository): string => `${name}/${prefix}`.slice(0, -1);
