import { appendFile, mkdir, realpath, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { copyFolder, randomName, removeFolder } from '../disk/folders';
import { fieldsOf, lineOf, listed, plainGit, type RawPath, type RunGit } from '../disk/git';
import type { CommandResult } from '../shell/launch';
import { checkOut, commitAlone, gitAt } from './checkout';
import { CopyPool } from './copy-pool';
import { EnvironmentFault, FULL_DISK } from './fault';
import { filesIn, pathsIn } from './file-states';
import { earlier, installFor } from './install';
import { copiesOf } from './install-copies';
import type { Setup } from './install-key';
import type { TaskRepository } from './locate';
import { setTimes } from './setup-trace';

type InCopy = <T>(work: (dir: string, name: string) => Promise<T>) => Promise<T>;

/** A task's files after setup, and what is needed to tell a copy's changes from them. */
export interface Prepared {
  /** The folder that holds all the others. It cannot be listed, and the names in it cannot be guessed. */
  root: string;
  /** A git folder with the base commit, which no command of the user's or the agent's ever sees. */
  store: string;
  tree: string;
  /** Holds only the base commit's .gitignore files. */
  ignoreRules: string;
  /** The base commit's files that the setup left in place. */
  files: RawPath[];
  folders: Set<RawPath>;
  /** What the setup made: files, and whole folders with their closing slash. */
  products: Set<RawPath>;
  /** A notice that is put before every log of this task. */
  notice: string;
  /** Gives work a fresh copy, alone in its parent folder, and the random name in its path. */
  inCopy: InCopy;
  /** The same, at a path that only grading has used. A compiler's cache goes by the path, and so serves a second run. */
  inGradingCopy: InCopy;
  /** Lets go of the task's install. Afterwards `root` can be removed. */
  close: () => Promise<void>;
}

/** The same in every copy, since tools may name a package or a test after it. */
const TOP = 'repository';

function foldersOf(files: RawPath[]): Set<RawPath> {
  return new Set(
    files.flatMap((path) => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1))),
  );
}

function productsIn(dir: string, tracked: RawPath[]) {
  const known = new Set([...tracked, ...foldersOf(tracked)]);
  const products = new Set<RawPath>();
  const files = filesIn(dir, (path) => {
    if (!known.has(path)) products.add(path);
    return known.has(path);
  });
  return { files, products };
}

/** Leaves the agent a clean `git status`. */
async function commitSetup(dir: string, changed: RawPath[], products: Set<RawPath>, signal: AbortSignal) {
  const patterns = [...products].map(
    (path) => `/${path.replace(/[\\*?[ ]/g, '\\$&').replaceAll('\n', '?')}\n`,
  );
  await mkdir(join(dir, '.git/info'), { recursive: true });
  await appendFile(join(dir, '.git/info/exclude'), patterns.join(''), 'latin1');
  if (changed.length === 0) return;
  const git = gitAt(dir, signal);
  await git(['update-index', '--remove', '-z', '--stdin'], listed(changed));
  await commitAlone(git, lineOf(await git(['write-tree'])));
}

function failureOf({ timedOut, log }: CommandResult): string {
  if (timedOut) return 'setup ran out of time';
  return FULL_DISK.test(log) ? 'the disk is full' : 'setup failed';
}

async function idsIn(git: RunGit, tree: string): Promise<Map<RawPath, string>> {
  const entries = fieldsOf(await git(['ls-tree', '-r', '-z', tree]));
  return new Map(entries.map((entry) => [entry.slice(entry.indexOf('\t') + 1), entry.split('\t', 1).join()]));
}

interface Preparation {
  repository: TaskRepository;
  base: string;
  root: string;
  setup: Setup;
  /** Runs the command and nothing else, since all that is read meanwhile counts as its input. */
  setUp: (dir: string) => Promise<CommandResult | null>;
  signal: AbortSignal;
}

export async function prepare({
  repository,
  base,
  root,
  setup,
  setUp,
  signal,
}: Preparation): Promise<Prepared> {
  const dir = join(root, randomName(), TOP);
  const { tree, files: tracked, missing } = await checkOut(repository, base, dir, signal);
  const notice = missing.map((path) => `Your clone lacks the content of ${path} at this commit.\n`).join('');

  const kept = join(root, randomName());
  const [store, ignoreRules, template] = [join(kept, 'git'), join(kept, 'rules'), join(kept, TOP)];
  await mkdir(ignoreRules, { recursive: true });
  await copyFolder(join(dir, '.git'), store);
  await mkdir(join(store, 'info'), { recursive: true });
  await writeFile(join(store, 'info/attributes'), '* !diff\n');
  const git = plainGit(ignoreRules, signal, { GIT_DIR: store, GIT_WORK_TREE: ignoreRules });
  await git(['read-tree', tree]);
  await git(
    ['checkout-index', '-z', '--stdin'],
    listed(tracked.filter((path) => /(?:^|\/)\.gitignore$/.test(path))),
  );

  const paths = pathsIn(dir, () => true);
  const run = async () => {
    const ended = await setUp(dir);
    if (ended && (ended.exitCode !== 0 || ended.timedOut))
      throw new EnvironmentFault({ cause: failureOf(ended), log: notice + ended.log });
  };
  const source = { clone: repository.gitDir, dir, paths, ids: await idsIn(git, tree) };
  const install = setup.command.trim() ? await installFor({ setup, source, root, run, signal }) : null;
  if (!install) setTimes(dir, paths, earlier());
  const installed = install && copiesOf(install);
  const pool = new CopyPool(template, kept);
  const close = async () => {
    await pool.settled();
    await installed?.close();
  };

  const gradingNames: string[] = [];
  function inCopy<T>(work: (dir: string, name: string) => Promise<T>, free: string[] = []): Promise<T> {
    return pool.lend(async (spare) => {
      signal.throwIfAborted();
      const name = free.pop() ?? randomName();
      const copy = join(root, name, TOP);
      await mkdir(dirname(copy));
      try {
        await rename(spare, copy);
        return await (installed ? installed.within(copy, () => work(copy, name)) : work(copy, name));
      } finally {
        // Through a link that an attempt left, this would move another folder.
        if ((await realpath(copy).catch(() => null)) === copy) await rename(copy, spare).catch(() => null);
        await removeFolder(dirname(copy)).then(
          () => free.push(name),
          () => null,
        );
      }
    });
  }

  try {
    const { added = [], changed = [], gone = [] } = install?.trace ?? {};
    const { files, products } = productsIn(dir, tracked);
    for (const path of added) if (!path.startsWith('.git/')) products.add(path);
    const isTracked = new Set(tracked);
    const edited = [...gone, ...changed].filter((path) => isTracked.has(path));
    await commitSetup(dir, edited, products, signal);
    await rename(dir, template);
    await removeFolder(dirname(dir));
    return {
      root,
      store,
      tree,
      ignoreRules,
      files,
      folders: foldersOf(tracked),
      products,
      notice,
      inCopy,
      inGradingCopy: (work) => inCopy(work, gradingNames),
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
