import which from 'which';
import { groupBy, InputError } from '../../../app/core/base';
import type { RepositoryCommands } from '../../../app/trial/agents/run-config';
import { nameWithin } from '../../host/git/locate';
import { gitIn } from '../../host/git/run';
import { readTree, type Tree } from '../../host/git/tree';
import { runScanJob, type ScanOptions } from '../../host/scan-job';
import { locateWork } from '../../host/scan-line';
import { cargo, go, gradle, maven } from './stacks/compiled';
import { node } from './stacks/node';
import { type Commands, nearest, NOT_OWN, type Stack, upFrom } from './stacks/project';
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

async function commandsFor(tree: Tree, prefix: string): Promise<Commands> {
  const paths = new Set(tree.files.map(({ path }) => path));
  const read = async (path: string) => {
    const wanted = tree.files.filter((file) => file.path === path);
    return (await tree.read(wanted, MOST_MANIFEST_BYTES)).get(path) ?? '';
  };
  const isInstalled = (program: string) => which.sync(program, { nothrow: true }) !== null;
  const homes = STACKS.flatMap((stack) => homeOf(stack, paths, prefix).map((home) => ({ stack, ...home })))
    .filter(({ files }) => files > 0)
    .sort((a, b) => b.files - a.files);
  for (const { stack, folder } of homes) {
    const commands = await stack.guess({ folder, paths, read, isInstalled });
    if (commands.grading !== '') return commands;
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
    const tree = await readTree(gitIn(repository.gitDir, job.signal), line.head);
    return { repository: nameWithin(repository), ...(await commandsFor(tree, repository.prefix)) };
  });
