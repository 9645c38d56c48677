import type { TaskDetails } from '../../../app/trial/plan/plan';
import { addedBy } from '../../../app/trial/tasks/added';
import { instructionFor, type Needs } from '../../../app/trial/tasks/instruction';
import { declarationOf, sharedNames, sharedTexts, testTitles } from '../../../app/trial/tasks/names';
import { requestFor } from '../../../app/trial/tasks/prompt';
import { type Git, GitError, gitIn } from '../../host/git/run';

async function isInBase(git: Git, text: string, { base }: TaskDetails): Promise<boolean> {
  try {
    await git.text(['grep', '--quiet', '-I', '--word-regexp', '--fixed-strings', '-e', text, base, '--']);
    return true;
  } catch (error) {
    if (error instanceof GitError && error.status === 1) return false;
    throw error;
  }
}

export async function needsOf(git: Git, task: TaskDetails, diff: string): Promise<Needs> {
  const { files } = addedBy(task, diff);
  const needs: Needs = { names: [], texts: [], cases: testTitles(task, diff) };
  for (const name of sharedNames(task, diff)) {
    const declaration = declarationOf(name, files);
    // What the change declares may have a name that the base uses for something else.
    if (declaration !== undefined || !(await isInBase(git, name, task)))
      needs.names.push({ name, declaration });
  }
  for (const each of sharedTexts(task, diff))
    if (!(await isInBase(git, each.text, task))) needs.texts.push(each);
  return needs;
}

/** A task's first prompt, and the names and texts that its tests use and its base commit lacks. */
export async function describeTask(
  gitDir: string,
  task: TaskDetails,
  diff: string,
  seconds: number,
  signal: AbortSignal,
) {
  const git = gitIn(gitDir, signal);
  const needs = await needsOf(git, task, diff);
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
  return {
    newNames: needs.names.map(({ name }) => name),
    newTexts: needs.texts.map(({ text }) => text),
    prompt: instructionFor(requestFor({ title: task.title, messages, people, diff }), needs, seconds),
  };
}
