import { lutimesSync } from 'node:fs';
import {
  appendFile,
  mkdir,
  rename,
  writeFile,
  chmod,
  lstat,
  open,
  readFile,
  readlink,
  rm,
  symlink,
  utimes,
} from 'node:fs/promises';
import { dirname, join } from 'node:path';
import pLimit from 'p-limit';
import type { CommandResult } from '../shell/launch';
import { checkOut, commitAlone, gitAt } from './checkout';
import { EnvironmentFault, FULL_DISK } from './fault';
import { changedSince, filesIn, statesOf } from './file-states';
import { copyFolder, randomName, removeFolder } from './folders';
import { lineOf, listed, onDisk, plainGit, type RawPath } from './git';
import type { TaskRepository } from './locate';

const AT_ONCE = 16;
const MOST_BYTES = 32 * 2 ** 20;

function forEach<T>(files: RawPath[], work: (path: RawPath) => Promise<T>): Promise<T[]> {
  const limit = pLimit(AT_ONCE);
  return Promise.all(files.map((path) => limit(work, path)));
}

/** Programs and archives are left alone: a change would break their signatures and checksums. */
async function textOrTarget(file: Buffer): Promise<Buffer | null> {
  const stats = await lstat(file);
  if (stats.isSymbolicLink()) return readlink(file, 'buffer');
  if (stats.size > MOST_BYTES) return null;
  const handle = await open(file);
  try {
    const { buffer, bytesRead } = await handle.read(Buffer.alloc(Math.min(stats.size, 65_536)), {
      position: 0,
    });
    if (buffer.includes(0)) return null;
    return bytesRead === stats.size ? buffer : await handle.readFile();
  } finally {
    await handle.close();
  }
}

async function filesNaming(
  name: string,
  dir: string,
  files: RawPath[],
  signal: AbortSignal,
): Promise<RawPath[]> {
  const names = await forEach(files, async (path) => {
    signal.throwIfAborted();
    return (await textOrTarget(onDisk(dir, path)))?.includes(name);
  });
  return files.filter((_, index) => names[index]);
}

async function relocate(dir: string, files: RawPath[], from: string, to: string): Promise<void> {
  const moved = (bytes: Buffer) => Buffer.from(bytes.toString('latin1').replaceAll(from, to), 'latin1');
  await forEach(files, async (path) => {
    const file = onDisk(dir, path);
    const stats = await lstat(file);
    const old = await (stats.isSymbolicLink() ? readlink(file, 'buffer') : readFile(file));
    await rm(file);
    if (stats.isSymbolicLink()) return symlink(moved(old), file);
    await writeFile(file, moved(old));
    await chmod(file, stats.mode);
    // Python would trust its compiled copy of a file with the same size and second.
    await utimes(file, stats.atime, new Date(stats.mtimeMs + 1000));
  });
}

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
  inCopy: <T>(work: (dir: string, name: string) => Promise<T>) => Promise<T>;
  /** Removes a folder while other work goes on. */
  discard: (folder: string) => Promise<void>;
  /** Resolves once every discarded folder is gone. */
  settled: () => Promise<void>;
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

interface Preparation {
  repository: TaskRepository;
  base: string;
  root: string;
  setUp: (dir: string) => Promise<CommandResult | null>;
  signal: AbortSignal;
}

export async function prepare({ repository, base, root, setUp, signal }: Preparation): Promise<Prepared> {
  const firstName = randomName();
  const dir = join(root, firstName, TOP);
  const { tree, files: tracked, emptySubmodules } = await checkOut(repository, base, dir, signal);
  const notice = emptySubmodules
    .map((path) => `The submodule ${path} is empty: your clone lacks it at this commit.\n`)
    .join('');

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

  // Caches that go by the second must see a patched file as newer.
  const earlier = new Date(Date.now() - 10_000);
  for (const path of tracked) lutimesSync(onDisk(dir, path), earlier, earlier);
  const states = statesOf(dir, tracked);
  const ended = await setUp(dir);
  if (ended && (ended.exitCode !== 0 || ended.timedOut))
    throw new EnvironmentFault({ cause: failureOf(ended), log: notice + ended.log });

  const { files, products } = productsIn(dir, tracked);
  const { changed, gone } = changedSince(states, dir, files);
  await commitSetup(dir, [...gone, ...changed], products, signal);
  const untouched = new Set(files);
  for (const path of changed) untouched.delete(path);
  const written = [...filesIn(dir, (path) => !untouched.has(path)), '.git/config'];
  const withOwnPath = await filesNaming(firstName, dir, written, signal);
  await rename(dir, template);
  await removeFolder(dirname(dir));

  // One removal at a time goes on in the background, so they cannot pile up. Any leftovers go with the root folder.
  let removing = Promise.resolve();
  async function discard(folder: string) {
    const before = removing;
    removing = before.then(() => removeFolder(folder)).catch(() => undefined);
    await before;
  }

  async function inCopy<T>(work: (dir: string, name: string) => Promise<T>): Promise<T> {
    signal.throwIfAborted();
    const name = randomName();
    const copy = join(root, name, TOP);
    try {
      await mkdir(dirname(copy));
      await copyFolder(template, copy);
      await relocate(copy, withOwnPath, firstName, name);
      return await work(copy, name);
    } finally {
      await discard(dirname(copy));
    }
  }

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
    discard,
    settled: () => removing,
  };
}
