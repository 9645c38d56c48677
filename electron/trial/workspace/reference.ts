import { join, resolve } from 'node:path';
import { ships, supportIn } from '../../../app/trial/grading/split';
import { otherTests } from '../../../app/trial/grading/suite';
import { testFileRule, testsToRun } from '../../../app/trial/grading/test-files';
import type { TaskDetails } from '../../../app/trial/plan/plan';
import { removeFolder } from '../disk/folders';
import { AS_PATCH, fieldsOf, readerOf, type RunGit, textOf } from '../disk/git';
import { type Change, readChanges } from './changes';
import { checkOut, orIncomplete } from './checkout';
import type { TaskRepository } from './locate';
import { type WholeTrees, withWholeTrees } from './whole-trees';

export interface Reference {
  /** The whole change, and its source alone. */
  diff: Buffer;
  solution: Buffer;
  /** Title and body. */
  message: string;
  /** All that is laid over a patch before grading, and what is removed. */
  tests: { path: string; content: Buffer }[];
  deletedTests: string[];
  /** What {tests} stands for. */
  runnable: string[];
  /** The repository's other test files, which the same command can run. */
  otherTests: string[];
  changes: Change[];
  source: Change[];
  /** The files that the tests need whole. Their settings in the source's files come from `withTestSettings`. */
  support: Change[];
  /** False for a task that an earlier release checked, which is graded as it was then. */
  hasSupport: boolean;
  isTest: (path: string) => boolean;
  /** The submodules and LFS files that it changes, and whose content the user's clone lacks. */
  missing: string[];
}

/** One part for each file. Git writes two under the same heading where a file becomes a link. */
function partsOf(diff: Buffer): string[] {
  const parts: string[] = [];
  for (const part of diff.toString('latin1').split(/(?<=\n)(?=diff --git )/)) {
    const continues = parts.at(-1)?.startsWith(part.slice(0, part.indexOf('\n') + 1));
    parts.push(continues ? `${parts.pop() ?? ''}${part}` : part);
  }
  return parts;
}

/** A change may be a merge or several commits. Its body is what follows its title in one of their messages. */
async function messageOf(git: RunGit, { title, base, reference }: TaskDetails): Promise<string> {
  const output = await git([
    'rev-list',
    '--encoding=UTF-8',
    '--format=%x00%B%x00',
    reference,
    `^${base}`,
    '--',
  ]);
  const titleStart = title.replace(/…$/, '');
  const bodies = output
    .toString()
    .split('\0')
    .filter((_, index) => index % 2)
    .map((message) => {
      const paragraphs = message.trim().split(/\r?\n\s*\n/);
      const at = paragraphs.findIndex((text) => text.replace(/\s+/g, ' ').includes(titleStart));
      if (at < 0) return '';
      // A list may follow the title with no empty line between.
      const list = /\n(\s*[*-] [^]*)/.exec(paragraphs[at] ?? '')?.[1];
      return [list, ...paragraphs.slice(at + 1)].filter(Boolean).join('\n\n');
    });
  return [title, bodies.find(Boolean)].filter(Boolean).join('\n\n');
}

/** The change that solved a task. It is read into memory, and written nowhere. */
export async function referenceOf(
  repository: TaskRepository,
  task: TaskDetails,
  signal: AbortSignal,
): Promise<Reference> {
  const git = readerOf(repository.gitDir, signal);
  const compare = ({ gitDir, trees, missing }: WholeTrees) => {
    const whole = readerOf(gitDir, signal);
    return Promise.all([
      readChanges(whole, ['diff-tree', ...trees]),
      whole(['diff-tree', ...AS_PATCH, ...trees, '--']),
      messageOf(git, task),
      git(['ls-tree', '-r', '-z', '--name-only', task.reference]),
      Promise.resolve(missing),
    ]);
  };
  const [changes, diff, message, listing, missing] = await orIncomplete(repository, () =>
    withWholeTrees(repository, [task.base, task.reference], signal, compare),
  );
  const paths = fieldsOf(listing).map(textOf);
  const hasSupport = !task.check || task.check.suite !== undefined;
  const isNamedTest = testFileRule(task);
  const isTest = (path: string) => isNamedTest(path) && !(hasSupport && ships(path, paths));
  const tests = changes.filter(({ path }) => isTest(path));
  const support = hasSupport ? supportIn(changes.filter((change) => !tests.includes(change))) : [];
  const hidden = [...tests, ...support];
  const parts = partsOf(diff);
  const solution = changes.map((change, index) => (hidden.includes(change) ? '' : parts[index])).join('');
  const runnable = testsToRun(tests);
  const folder = `${task.repository}/`.replace(/^[^/]*\//, '');
  return {
    diff,
    solution: Buffer.from(solution, 'latin1'),
    message,
    tests: hidden.flatMap(({ path, content }) => (content ? [{ path, content }] : [])),
    deletedTests: hidden.filter(({ content }) => !content).map(({ path }) => path),
    runnable,
    otherTests: otherTests(
      paths.filter((path) => path.startsWith(folder) && isTest(path)),
      runnable,
    ),
    changes,
    source: changes.filter((change) => !hidden.includes(change)),
    support,
    hasSupport,
    isTest,
    missing,
  };
}

/** The reference without its source's changes to some files. */
export function withoutSource(reference: Reference, isLeftOut: (path: string) => boolean): Reference {
  const parts = partsOf(reference.solution);
  const solution = reference.source.map(({ path }, index) => (isLeftOut(path) ? '' : parts[index])).join('');
  const source = reference.source.filter(({ path }) => !isLeftOut(path));
  return { ...reference, source, solution: Buffer.from(solution, 'latin1') };
}

/** Writes the base commit's files, with no git folder, into a folder that is new or empty. */
export async function archiveBase(
  repository: TaskRepository,
  task: TaskDetails,
  into: string,
  signal: AbortSignal,
): Promise<void> {
  await checkOut(repository, task.base, resolve(into), signal);
  await removeFolder(join(resolve(into), '.git'));
}
