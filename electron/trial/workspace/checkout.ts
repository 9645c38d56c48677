import { mkdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { InputError } from '../../../app/core/base';
import { GitError } from '../../host/git/run';
import { borrowing, fieldsOf, lineOf, plainGit, type RawPath, readerOf, type RunGit } from '../disk/git';
import { FULL_DISK } from './fault';
import type { TaskRepository } from './locate';
import { type WholeTrees, withWholeTrees } from './whole-trees';

export interface Checkout {
  tree: string;
  files: RawPath[];
  missing: WholeTrees['missing'];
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
  const pack = async ({ gitDir, trees, missing }: WholeTrees) => {
    const source = readerOf(gitDir, signal);
    const found = lineOf(await source(['rev-parse', `${trees.join()}^{tree}`, '--git-path', 'objects']));
    const [id = '', ...objects] = found.split('\n');
    const format = `--object-format=${id.length === 64 ? 'sha256' : 'sha1'}`;
    await plainGit(into, signal, {})(['init', '--quiet', '--template=', '--initial-branch=main', format]);
    const packer = gitAt(into, signal, borrowing(resolve(gitDir, objects.join('\n'))));
    await packer(['pack-objects', '--quiet', '--revs', '--window=0', '.git/objects/pack/pack'], `${id}\n`);
    return { tree: id, missing, entries: fieldsOf(await git(['ls-tree', '-r', '-z', id])) };
  };
  const { tree, missing, entries } = await orIncomplete(repository, () =>
    withWholeTrees(repository, [commit], signal, pack),
  );
  await git(['read-tree', '--reset', '-u', tree]);
  await commitAlone(git, tree);

  const files = entries.flatMap((entry) => /^\d+ blob \w+\t([^]*)/.exec(entry)?.[1] ?? []);
  return { tree, files, missing };
}
