import { mkdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { InputError } from '../../../app/core/base';
import { locateRepository } from '../../host/git/locate';
import { GitError } from '../../host/git/run';
import { FULL_DISK } from './fault';
import { removeFolder } from './folders';
import { borrowing, fieldsOf, lineOf, plainGit, type RawPath, readerOf, type RunGit, textOf } from './git';
import type { TaskRepository } from './locate';

export interface Checkout {
  tree: string;
  files: RawPath[];
  /** Submodules that the user's clone does not have at this commit. Their folders are left empty. */
  emptySubmodules: string[];
}

/** Reads the history of a user's repository, which may lack what a task needs. */
export async function orIncomplete<T>({ path }: TaskRepository, read: () => Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    if (!(error instanceof GitError) || FULL_DISK.test(error.message)) throw error;
    throw new InputError({
      file: path,
      problem: `Git cannot read a task's files here (${error.message.split('\n').at(-1) ?? ''}).`,
      remedy: 'Use a full clone, made without --filter or --depth.',
    });
  }
}

export const gitAt = (dir: string, signal: AbortSignal, variables = {}): RunGit =>
  plainGit(dir, signal, { GIT_DIR: join(dir, '.git'), GIT_WORK_TREE: dir, ...variables });

/** Makes a tree the repository's only commit. */
export async function commitAlone(git: RunGit, tree: string): Promise<void> {
  await git(['update-ref', 'HEAD', lineOf(await git(['commit-tree', '-m', 'Start', tree]))]);
}

async function fillSubmodule(
  parent: TaskRepository,
  path: string,
  commit: string,
  into: string,
  signal: AbortSignal,
) {
  const folder = join(parent.path, path);
  const found = await locateRepository(folder, signal).catch(() => null);
  if (found?.top !== folder) return [path];
  const type = await readerOf(found.gitDir, signal)(
    ['cat-file', '--batch-check=%(objecttype)'],
    `${commit}\n`,
  );
  if (lineOf(type) !== 'commit') return [path];
  const inner = await checkOut({ gitDir: found.gitDir, path: folder }, commit, join(into, path), signal);
  await removeFolder(join(into, path, '.git'));
  return inner.emptySubmodules.map((name) => `${path}/${name}`);
}

/**
 * Makes a new repository that holds one commit's files and no other object. It is a checkout and not an archive,
 * which would leave out or rewrite the files marked export-ignore and export-subst.
 */
export async function checkOut(
  repository: TaskRepository,
  commit: string,
  into: string,
  signal: AbortSignal,
): Promise<Checkout> {
  await mkdir(into, { recursive: true });
  const git = gitAt(into, signal);
  const { tree, entries } = await orIncomplete(repository, async () => {
    const source = readerOf(repository.gitDir, signal);
    const found = lineOf(await source(['rev-parse', `${commit}^{tree}`, '--git-path', 'objects']));
    const [id = '', ...objects] = found.split('\n');
    const format = `--object-format=${id.length === 64 ? 'sha256' : 'sha1'}`;
    await plainGit(into, signal, {})(['init', '--quiet', '--template=', '--initial-branch=main', format]);
    const packer = gitAt(into, signal, borrowing(resolve(repository.gitDir, objects.join('\n'))));
    await packer(['pack-objects', '--quiet', '--revs', '--window=0', '.git/objects/pack/pack'], `${id}\n`);
    return { tree: id, entries: fieldsOf(await git(['ls-tree', '-r', '-z', id])) };
  });
  await git(['read-tree', '--reset', '-u', tree]);
  await commitAlone(git, tree);

  const files: RawPath[] = [];
  const emptySubmodules: string[] = [];
  for (const entry of entries) {
    const tab = entry.indexOf('\t');
    const [, type, id = ''] = entry.slice(0, tab).split(' ');
    const path = entry.slice(tab + 1);
    if (type === 'blob') files.push(path);
    else emptySubmodules.push(...(await fillSubmodule(repository, textOf(path), id, into, signal)));
  }
  return { tree, files, emptySubmodules };
}
