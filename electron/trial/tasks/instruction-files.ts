// An attempt works under today's instruction files or its candidate's own, and not under those of its base commit.
import { lstat, mkdir, readFile, readlink, rm, symlink, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { InputError } from '../../../app/core/base';
import { instructionNamesOf } from '../../../app/trial/agents/own-instructions';
import type { CandidateAgent } from '../../../app/trial/agents/run-config';
import type { TaskDetails } from '../../../app/trial/plan/plan';
import { scopeOf, tellingIn } from '../../../app/trial/tasks/instruction-files';
import { GitError } from '../../host/git/run';
import { fieldsOf, lineOf, listed, rawOf, readerOf, type RunGit, textOf } from '../disk/git';
import { commitAlone, gitAt } from '../workspace/checkout';
import type { TaskRepository } from '../workspace/locate';

type Instructions = NonNullable<TaskDetails['instructions']>;

const pathsAt = async (git: RunGit, commit: string) =>
  fieldsOf(await git(['ls-tree', '-r', '-z', '--name-only', '--full-tree', commit])).map(textOf);
export const isInstruction = (path: string) => scopeOf(path) !== undefined;

/** A link counts as the file that it leads to. Undefined if that is no file of the commit. */
async function blobAt(git: RunGit, commit: string, path: string): Promise<string | undefined> {
  const found = await git(['cat-file', '--batch-check', '--follow-symlinks'], `${commit}:${path}\n`);
  return /^(\w+) blob /.exec(lineOf(found))?.[1];
}

/** Those of the commit that is checked out. One for a folder that the base lacks would only tell what is to come. */
export async function todaysInstructions(
  { gitDir }: TaskRepository,
  task: TaskDetails,
  diff: string,
  signal: AbortSignal,
): Promise<Instructions> {
  const git = readerOf(gitDir, signal);
  const read = async (blob?: string) => (blob ? (await git(['cat-file', 'blob', blob])).toString() : '');
  const today = (await pathsAt(git, 'HEAD')).filter(isInstruction);
  const base = today.length > 0 ? await pathsAt(git, task.base) : [];
  const found: Instructions = [];
  for (const path of today) {
    if (!base.some((each) => each.startsWith(scopeOf(path) ?? ''))) continue;
    const [blob, old] = await Promise.all([blobAt(git, 'HEAD', path), blobAt(git, task.base, path)]);
    if (!blob) continue;
    const tells = blob === old ? undefined : tellingIn(await read(blob), await read(old), task, diff);
    found.push({ path, blob, ...(tells !== undefined && { tells }) });
  }
  return found;
}

/** A file's bytes, a link's target, or null for neither. */
type Entry = Buffer | string | null;

const statOf = (path: string) => lstat(path).catch(() => null);

/** A link on the way, which the agent may have made, would lead out of the copy. */
async function isReachable(dir: string, path: string): Promise<boolean> {
  const parent = dirname(path);
  if (parent === '.') return (await statOf(dir))?.isDirectory() ?? false;
  return (await isReachable(dir, parent)) && ((await statOf(join(dir, parent)))?.isDirectory() ?? true);
}

async function entryAt(file: string): Promise<Entry> {
  const stat = await statOf(file);
  if (stat?.isSymbolicLink()) return readlink(file);
  return stat?.isFile() ? readFile(file) : null;
}

async function put(file: string, entry: Entry, mode?: number): Promise<void> {
  await rm(file, { force: true, recursive: true });
  if (entry === null) return;
  await mkdir(dirname(file), { recursive: true });
  await (typeof entry === 'string' ? symlink(entry, file) : writeFile(file, entry, { mode }));
}

interface LocatedTask {
  repository: TaskRepository;
  details: TaskDetails;
}

/** The content that each instruction file should have, or null for one that should not be there. */
async function wantedFor({ repository, details }: LocatedTask, signal: AbortSignal, agent?: CandidateAgent) {
  const { base, instructions: files = [] } = details;
  const git = readerOf(repository.gitDir, signal);
  const wanted = new Map<string, Buffer | null>();
  for (const path of (await pathsAt(git, base)).filter(isInstruction)) wanted.set(path, null);
  if (agent?.instructions) {
    const { name, text } = agent.instructions;
    const isOwnName = agent.kind === 'command' && scopeOf(name) === '' && !name.includes('/');
    for (const path of [...instructionNamesOf(agent), ...(isOwnName ? [name] : [])])
      wanted.set(path, Buffer.from(text));
    return wanted;
  }
  for (const { path, blob } of files) {
    const content = await git(['cat-file', 'blob', blob]).catch((error: unknown) => {
      if (!(error instanceof GitError)) throw error;
      throw new InputError({
        file: repository.path,
        problem: `It lacks the version of ${path} that the plan was checked with.`,
        remedy: 'Fetch the commit that was checked out then, or use the clone that the plan was checked in.',
      });
    });
    // A plan is a file from outside, and could name any path.
    if (isInstruction(path) && !/(?:^|\/)(?:\.\.|\.git)?\//i.test(path)) wanted.set(path, content);
  }
  return wanted;
}

/** Gives a copy of the base commit the agent's own instruction file, or else the task's. Returns what they replaced. */
export async function layInstructions(
  task: LocatedTask,
  dir: string,
  signal: AbortSignal,
  agent?: CandidateAgent,
) {
  const replaced: { path: string; entry: Entry; mode?: number }[] = [];
  if (!task.details.instructions && !agent?.instructions) return replaced;
  for (const [path, content] of await wantedFor(task, signal, agent)) {
    const file = join(dir, path);
    const stat = await statOf(file);
    if (stat?.isDirectory() || !(await isReachable(dir, path))) continue;
    replaced.push({ path, entry: await entryAt(file), mode: stat?.mode });
    await put(file, content);
  }
  return replaced;
}

/** Gives work a function that lays the agent's instruction files. The old ones are then put back, so no patch has them. */
export async function underInstructions<T>(
  task: LocatedTask,
  agent: CandidateAgent,
  dir: string,
  signal: AbortSignal,
  work: (lay: () => Promise<void>) => Promise<T>,
): Promise<T> {
  let replaced: Awaited<ReturnType<typeof layInstructions>> = [];
  async function lay() {
    replaced = await layInstructions(task, dir, signal, agent);
    if (replaced.length === 0) return;
    // Committed, so that the agent starts from a clean tree and no reset brings the old ones back.
    const git = gitAt(dir, signal);
    const paths = listed(replaced.map(({ path }) => rawOf(path)));
    await git(['update-index', '--add', '--remove', '--replace', '-z', '--stdin'], paths);
    await commitAlone(git, lineOf(await git(['write-tree'])));
  }
  try {
    return await work(lay);
  } finally {
    for (const { path, entry, mode } of replaced)
      if (await isReachable(dir, path)) await put(join(dir, path), entry, mode);
  }
}
