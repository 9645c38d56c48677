import which from 'which';
import { groupBy, InputError } from '../../../app/core/base';
import type { RepositoryCommands } from '../../../app/trial/agents/run-config';
import { nameWithin } from '../../host/git/locate';
import { type Git, gitIn } from '../../host/git/run';
import { readTree } from '../../host/git/tree';
import { runScanJob, type ScanOptions } from '../../host/scan-job';
import { locateWork } from '../../host/scan-line';
import { setupForHistory } from './guess-history';
import { cargo, go, gradle, maven } from './stacks/compiled';
import { node } from './stacks/node';
import { type Commands, nearest, NOT_OWN, type Project, type Stack, upFrom } from './stacks/project';
import { python } from './stacks/python';

const STACKS = [python, node, go, cargo, maven, gradle];
const MOST_MANIFEST_BYTES = 1_000_000;

/** The folder whose manifest governs the most of a stack's code, and how many files that is. */
function homeOf({ code, manifests }: Stack, paths: ReadonlySet<string>, prefix: string) {
  const own = [...paths].filter(
    (path) => path.startsWith(prefix) && code.test(path) && !NOT_OWN.test(path.slice(prefix.length)),
  );
  const above = nearest({ folder: prefix, paths }, ...manifests);
  if (above !== undefined) return [{ folder: above, files: own.length }];
  const outermost = (path: string) =>
    upFrom(path.replace(/[^/]+$/, '')).findLast((folder) =>
      manifests.some((name) => paths.has(folder + name)),
    );
  return [
    ...groupBy(
      own.flatMap((path) => outermost(path) ?? []),
      (folder) => folder,
    ),
  ].map(([folder, files]) => ({ folder, files: files.length }));
}

const isInstalled = (program: string) => which.sync(program, { nothrow: true }) !== null;

async function filesAt(git: Git, commit: string): Promise<Omit<Project, 'folder'>> {
  const tree = await readTree(git, commit);
  const read = async (path: string) => {
    const wanted = tree.files.filter((file) => file.path === path);
    return (await tree.read(wanted, MOST_MANIFEST_BYTES)).get(path) ?? '';
  };
  return { paths: new Set(tree.files.map(({ path }) => path)), read, isInstalled };
}

async function commandsFor(git: Git, head: string, prefix: string): Promise<Commands> {
  const files = await filesAt(git, head);
  const homes = STACKS.flatMap((stack) =>
    homeOf(stack, files.paths, prefix).map((home) => ({ stack, ...home })),
  )
    .filter((home) => home.files > 0)
    .sort((a, b) => b.files - a.files);
  for (const { stack, folder } of homes) {
    const commands = await stack.guess({ folder, ...files });
    if (commands.grading === '') continue;
    const projectAt = async (commit: string) => ({ folder, ...(await filesAt(git, commit)) });
    return {
      ...commands,
      setup: await setupForHistory({ git, head, stack, today: { folder, ...files }, projectAt }),
    };
  }
  return { setup: '', grading: '' };
}

/** Reads the branch's committed files and runs none of them. A command that cannot be guessed is empty. */
export const guessCommands = (dir: string, options: ScanOptions = {}): Promise<RepositoryCommands> =>
  runScanJob(dir, options, async (job) => {
    const { repository, line } = await locateWork(job);
    if (!repository || !line) {
      throw new InputError({
        file: dir,
        problem: 'This folder has no git history, so no task can come from it.',
        remedy: 'Choose another repository.',
      });
    }
    const git = gitIn(repository.gitDir, job.signal);
    return { repository: nameWithin(repository), ...(await commandsFor(git, line.head, repository.prefix)) };
  });
