// Tasks come from all of a history, and a project may have changed its package manager on the way.
import { type Git, GitError } from '../../host/git/run';
import { type Project, type Stack, upFrom, word } from './stacks/project';

const MOST_CHANGES = 8;

interface History {
  git: Git;
  head: string;
  stack: Stack;
  today: Project;
  projectAt: (commit: string) => Promise<Project>;
}

/** The project as it stood just before each time that a lock file came or went, the latest first. */
async function earlierProjects({ git, head, projectAt }: History, locks: string[]): Promise<Project[]> {
  const changes = [
    '--first-parent',
    '--no-renames',
    '--diff-filter=AD',
    '--no-patch',
    `-${String(MOST_CHANGES)}`,
  ];
  try {
    const log = await git.text([
      '--literal-pathspecs',
      'log',
      ...changes,
      '--format=%P',
      head,
      '--',
      ...locks,
    ]);
    return await Promise.all((log.match(/^\w+/gm) ?? []).map(projectAt));
  } catch (error) {
    // A partial clone lacks its old files, and so gives no task from them.
    if (error instanceof GitError) return [];
    throw error;
  }
}

/** One command that installs each commit from the lock file that it has. */
export async function setupForHistory(history: History): Promise<string> {
  const { stack, today } = history;
  const locks = upFrom(today.folder).flatMap((folder) => (stack.locks ?? []).map((name) => folder + name));
  const earlier = locks.length > 0 ? await earlierProjects(history, locks) : [];
  const setups = new Map<string | undefined, string>();
  for (const project of [today, ...earlier]) {
    const lock = locks.find((path) => project.paths.has(path));
    const exists = stack.manifests.some((name) => project.paths.has(project.folder + name));
    if (exists && !setups.has(lock)) setups.set(lock, (await stack.guess(project)).setup);
  }

  const branches: { tests: string[]; setup: string }[] = [];
  for (const lock of [...locks, undefined]) {
    const setup = setups.get(lock);
    if (setup === undefined) continue;
    const tests = lock === undefined ? [] : [`[ -f ${word(lock)} ]`];
    const previous = branches.at(-1);
    if (previous?.setup === setup) previous.tests.push(...tests);
    else branches.push({ tests, setup });
  }
  const otherwise = branches.pop()?.setup ?? '';
  if (branches.length === 0) return otherwise;
  const conditions = branches.map(({ tests, setup }) => `if ${tests.join(' || ')}; then ${setup || ':'}; `);
  return `${conditions.join('el')}${otherwise && `else ${otherwise}; `}fi`;
}
