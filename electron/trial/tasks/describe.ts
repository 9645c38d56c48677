import type { TaskDetails } from '../../../app/trial/plan/plan';
import { sharedNames } from '../../../app/trial/tasks/names';
import { promptFor } from '../../../app/trial/tasks/prompt';
import { type Git, GitError, gitIn } from '../../host/git/run';

async function isInBase(git: Git, name: string, { base }: TaskDetails): Promise<boolean> {
  try {
    await git.text(['grep', '--quiet', '-I', '--word-regexp', '--fixed-strings', '-e', name, base, '--']);
    return true;
  } catch (error) {
    if (error instanceof GitError && error.status === 1) return false;
    throw error;
  }
}

/** A task's first prompt, and the names that its tests use and its base commit lacks. */
export async function describeTask(gitDir: string, task: TaskDetails, diff: string, signal: AbortSignal) {
  const git = gitIn(gitDir, signal);
  const newNames: string[] = [];
  for (const name of sharedNames(task, diff)) if (!(await isInBase(git, name, task))) newNames.push(name);
  // A merge's own message is mostly just a title. Its commits say the rest.
  const format = '--format=%x00%an%x00%B%x00';
  const log = await git.text([
    'rev-list',
    '--reverse',
    '--topo-order',
    '--encoding=UTF-8',
    format,
    task.reference,
    `^${task.base}`,
    '--',
  ]);
  const [people = [], messages = []] = [1, 2].map((field) =>
    log.split('\0').filter((_, at) => at % 3 === field),
  );
  return { newNames, prompt: promptFor({ title: task.title, messages, people, diff }, newNames) };
}
