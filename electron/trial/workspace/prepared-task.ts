import { existsSync } from 'node:fs';
import { mkdir, realpath } from 'node:fs/promises';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { InputError } from '../../../app/core/base';
import type { Running } from '../../../app/trial/agents/run-config';
import type { TestRun } from '../../../app/trial/grading/control';
import { measurePatch } from '../../../app/trial/grading/measures';
import type { TaskDetails } from '../../../app/trial/plan/plan';
import { GitError } from '../../host/git/run';
import { randomName, removeFolder } from '../disk/folders';
import { AS_PATCH, fieldsOf, listed, onDisk, type RawPath, type RunGit } from '../disk/git';
import type { Job, Role, Sandbox } from '../sandbox/sandbox';
import { notedLog } from '../sandbox/stopped';
import { dropBuildCaches, startWarm } from './build-cache';
import { orFault } from './fault';
import { changedSince, filesIn, statesOf } from './file-states';
import { type Grade, gradePatch, ownTests, runOn } from './grade';
import { type Grader, runGrader } from './grader';
import { dropInstallCopies } from './install-copies';
import { withoutLaterReleases } from './later-releases';
import { changesOf } from './layers';
import type { TaskRepository } from './locate';
import { prepare, type Prepared } from './prepare';
import { referenceOf } from './reference';
import { refuseTooLarge } from './size-limit';
import { withTempIndex } from './temp-index';

/** What tools leave behind, whether or not the repository ignores it. */
const TOOL_FOLDER = /(?:^|\/)(?:node_modules|__pycache__|[^/]+\.egg-info)\/$/;
const HIDDEN_FOLDER = /(?:^|\/)\.[^/]+\/$/;
const TOOL_MARKERS = ['CACHEDIR.TAG', 'pyvenv.cfg'];

async function ignoredBy(git: RunGit, paths: RawPath[]): Promise<RawPath[]> {
  if (paths.length === 0) return [];
  // With "./" before it, no name is taken for a pattern.
  const asked = listed(paths.map((path) => `./${path}`));
  try {
    const found = await git(['--no-literal-pathspecs', 'check-ignore', '--no-index', '-z', '--stdin'], asked);
    return fieldsOf(found).map((path) => path.slice(2));
  } catch (error) {
    if (error instanceof GitError && error.status === 1) return [];
    throw error;
  }
}

/**
 * Notes the state of a fresh copy, and gives a function that makes the patch of all that has changed since. The patch
 * is against the base commit, so it applies on any machine. The copy's own git folder plays no part.
 * `wanted` names the files that count even where git would ignore them.
 */
function watchCopy(prepared: Prepared, dir: string, wanted: Set<RawPath>, signal: AbortSignal) {
  const { files, folders, products, tree } = prepared;
  const isLeftByTool = (path: RawPath) =>
    path.endsWith('/') &&
    !folders.has(path) &&
    (TOOL_FOLDER.test(path) || TOOL_MARKERS.some((name) => existsSync(onDisk(dir, path + name))));
  const states = statesOf(dir, files);
  // What the setup made is no part of a patch, but a new file in one of its folders is.
  const isEntered = (path: RawPath) =>
    !isLeftByTool(path) && !(products.has(path) && HIDDEN_FOLDER.test(path));
  const made = new Set(filesIn(dir, isEntered).filter((path) => !states.has(path)));

  return async (): Promise<Buffer> => {
    await mkdir(dir, { recursive: true });
    const present = filesIn(dir, (path) => !made.has(path) && isEntered(path));
    const { changed, gone, added } = changedSince(states, dir, present);
    if (changed.length + gone.length + added.length === 0) return Buffer.alloc(0);

    return withTempIndex(prepared, signal, async ({ git, at }) => {
      // A new file is left out only if the rules ignore it both as they were and as they are.
      const ignored = new Set(await ignoredBy(at(dir), await ignoredBy(git, added)));
      const kept = [...changed, ...added.filter((path) => wanted.has(path) || !ignored.has(path))];
      refuseTooLarge(dir, kept);
      if (gone.length > 0) await git(['update-index', '--force-remove', '-z', '--stdin'], listed(gone));
      await at(dir)(['update-index', '--add', '--replace', '-z', '--stdin'], listed(kept));
      return git(['diff-index', '--cached', ...AS_PATCH, tree, '--']);
    });
  };
}

/** A task, set up once. Several calls may run at once, and each may throw an EnvironmentFault. */
export interface PreparedTask {
  /** Gives work a fresh copy, and returns the patch of whatever changed there after the work called `watch`. */
  attempt: (work: (dir: string, watch: () => void) => Promise<void>) => Promise<Buffer>;
  /** Whether a file of the base commit, or the real change, has this text. */
  holds: (text: string) => Promise<boolean>;
  grade: (patch: Buffer) => Promise<Grade>;
  /** One run of the task's own tests, for its check. */
  test: (patch: Buffer) => Promise<TestRun>;
  measure: (patch: Buffer) => Promise<ReturnType<typeof measurePatch>>;
  close: () => Promise<void>;
}

interface TaskOptions {
  repository: TaskRepository;
  task: TaskDetails;
  running: Running;
  sandbox: Sandbox;
  /** The caller's folder. After a kill it holds folders that cannot be listed: remove it with `removeFolder`. */
  scratch: string;
  signal: AbortSignal;
}

const ENTER_BUT_NOT_LIST = 0o300;

async function makeRoot({ scratch, repository }: TaskOptions): Promise<string> {
  await mkdir(scratch, { recursive: true });
  const root = join(await realpath(scratch), randomName());
  if (root.startsWith(join(repository.path, '/'))) {
    throw new InputError({
      file: scratch,
      problem: `The folder for the trial's copies is inside ${repository.path}, where an agent would find the answers.`,
      remedy: 'Set TMPDIR to a folder outside the repository.',
    });
  }
  await mkdir(root, { mode: ENTER_BUT_NOT_LIST });
  return root;
}

async function openGrader(
  { repository, task, running, sandbox, signal }: TaskOptions,
  root: string,
): Promise<Grader> {
  const commands = running.commands.find((each) => each.repository === task.repository);
  if (!commands?.grading.trim()) {
    throw new InputError({
      file: task.repository,
      problem: 'The plan has no grading command for this repository.',
      remedy: 'Give it one.',
    });
  }
  const { setup } = commands;
  // No agent sees this cache, which holds what was built from the hidden tests.
  const ownCache = join(root, randomName());
  const runAs = async (role: Role, command: string, cwd: string, more?: Partial<Job>) => {
    const job = { command, cwd, cache: ownCache, seconds: running.timeLimit, signal, ...more };
    const ended = await sandbox.run(role, job);
    // Some runners write colours even where no terminal shows them.
    return { ...ended, log: stripVTControlCharacters(notedLog(ended)) };
  };
  const gradeWith =
    (cache: string): Grader['run'] =>
    (command, dir, prepare) =>
      runAs('grading', command, dir, { cache, prepare });
  const setUp = async (dir: string) =>
    setup.trim() ? withoutLaterReleases(dir, () => runAs('patched-setup', setup, dir)) : null;
  const reference = await referenceOf(repository, task, signal);
  const prepared = await prepare({
    repository,
    base: task.base,
    root,
    setup: { command: setup, wrapper: running.wrapper, passEnv: running.passEnv },
    setUp: (dir) => runAs('setup', setup, dir),
    signal,
  });
  const grader: Grader = {
    prepared,
    task,
    reference,
    isTest: reference.isTest,
    commands,
    passing: new Map(),
    setUp,
    run: gradeWith(ownCache),
    signal,
  };
  // Only the sandbox moves a cache, and only Go's.
  if (sandbox.sealed && reference.runnable.some((path) => path.endsWith('.go')))
    await startWarm(ownCache, task.repository, (cache) =>
      runGrader({ ...grader, run: gradeWith(cache) }, null, ownTests(grader)),
    );
  return grader;
}

/** Removes what tasks hand on to each other. Call it when a check or a run is over. */
export async function dropShared(): Promise<void> {
  await Promise.all([dropInstallCopies(), dropBuildCaches()]);
}

export async function prepareTask(options: TaskOptions): Promise<PreparedTask> {
  const { signal } = options;
  const root = await orFault(signal, () => makeRoot(options));
  const grader = await orFault(signal, () => openGrader(options, root)).catch(async (error: unknown) => {
    await removeFolder(root);
    throw error;
  });
  const { prepared, reference, isTest } = grader;
  const wanted = new Set(reference.changes.map(({ raw }) => raw));

  return {
    attempt: (work) =>
      orFault(signal, () =>
        prepared.inCopy(async (dir) => {
          let patchOf = () => Promise.resolve<Buffer>(Buffer.alloc(0));
          await work(dir, () => (patchOf = watchCopy(prepared, dir, wanted, signal)));
          return patchOf();
        }),
      ),
    // git grep fails where it finds nothing.
    holds: async (text) =>
      reference.diff.includes(text) ||
      withTempIndex(prepared, signal, ({ git }) => git(['grep', '--cached', '-qF', '-f', '-'], text)).then(
        () => true,
        () => false,
      ),
    grade: (patch) => orFault(signal, () => gradePatch(grader, patch)),
    test: (patch) => orFault(signal, () => runOn(grader, patch, ownTests(grader))),
    measure: (patch) =>
      orFault(signal, async () => {
        const changes = await withTempIndex(prepared, signal, (index) => changesOf(grader, index, patch));
        return typeof changes === 'string' ? {} : measurePatch(changes, reference.changes, isTest);
      }),
    close: async () => {
      await prepared.close();
      await removeFolder(root);
    },
  };
}
