import { realpath } from 'node:fs/promises';
import { InputError } from '../../../app/core/base';
import type { TaskDetails } from '../../../app/trial/plan/plan';
import { locateRepository } from '../../host/git/locate';
import { lineOf, readerOf } from '../disk/git';

export interface TaskRepository {
  gitDir: string;
  /** The top of its checked-out files, or its git folder if it is bare. */
  path: string;
}

/** A plan is a file that anyone can write, so nothing but a hash reaches git. */
const isHash = (id: string): boolean => /^[0-9a-f]{7,64}$/.test(id);

async function commitsIn(dir: string, ids: string[], signal: AbortSignal) {
  const folder = await realpath(dir).catch(() => null);
  const found = folder === null ? null : await locateRepository(folder, signal);
  if (!found) {
    throw new InputError({
      file: dir,
      problem: folder === null ? 'There is no such folder.' : 'This folder is not a git repository.',
      remedy: 'Choose a clone of the repository that the tasks come from.',
    });
  }
  const { gitDir, top } = found;
  const asked = ids.map((id) => `${id}\n`).join('');
  const types = lineOf(
    await readerOf(gitDir, signal)(['cat-file', '--batch-check=%(objecttype)'], asked),
  ).split('\n');
  return {
    repository: { gitDir, path: top ?? gitDir },
    held: new Set(ids.filter((_, index) => types[index] === 'commit')),
  };
}

/** Which of the folders holds each task's commits, whatever the clone is called. */
export async function locateTasks(
  dirs: string[],
  tasks: TaskDetails[],
  signal: AbortSignal,
): Promise<(task: TaskDetails) => TaskRepository> {
  const ids = [...new Set(tasks.flatMap(({ base, reference }) => [base, reference]))].filter(isHash);
  const clones = await Promise.all(dirs.map((dir) => commitsIn(dir, ids, signal)));
  const repositoryOf = ({ repository, base, reference }: TaskDetails): TaskRepository => {
    const clone = clones.find(({ held }) => held.has(base) && held.has(reference));
    if (clone) return clone.repository;
    throw new InputError({
      file: dirs.join(', ') || repository,
      problem: `No repository given holds the change ${reference.slice(0, 12)} of ${repository} and the commit before it.`,
      remedy: `Give a full clone of ${repository}, or fetch its history.`,
    });
  };
  tasks.forEach(repositoryOf);
  return repositoryOf;
}
