import { mkdir, realpath } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../../../app/core/base';
import type { Running } from '../../../app/trial/agents/run-config';
import { measurePatch } from '../../../app/trial/grading/measures';
import { testFileRule } from '../../../app/trial/grading/test-files';
import type { TaskDetails } from '../../../app/trial/plan/plan';
import { sandboxFor } from '../sandbox/choose';
import type { Role } from '../sandbox/sandbox';
import { orFault } from './fault';
import { randomName, removeFolder } from './folders';
import { changesOf, gradePatch } from './grade';
import type { Grade, Grader } from './grader';
import type { TaskRepository } from './locate';
import { watchCopy } from './patch';
import { prepare } from './prepare';
import { referenceOf } from './reference';
import { withTempIndex } from './temp-index';

/** A task, set up once. Several calls may run at once, and each may throw an EnvironmentFault. */
export interface PreparedTask {
  /** Gives work a fresh copy. The patch is whatever changed there. */
  attempt: <T>(work: (dir: string) => Promise<T>) => Promise<{ result: T; patch: Buffer }>;
  /** Whether a file of the base commit has this text. */
  holds: (text: string) => Promise<boolean>;
  grade: (patch: Buffer) => Promise<Grade>;
  measure: (patch: Buffer) => Promise<ReturnType<typeof measurePatch>>;
  close: () => Promise<void>;
}

interface TaskOptions {
  repository: TaskRepository;
  task: TaskDetails;
  running: Running;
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

async function openGrader({ repository, task, running, signal }: TaskOptions, root: string): Promise<Grader> {
  const commands = running.commands.find((each) => each.repository === task.repository);
  if (!commands?.grading.trim()) {
    throw new InputError({
      file: task.repository,
      problem: 'The plan has no grading command for this repository.',
      remedy: 'Give it one.',
    });
  }
  const { setup, grading } = commands;
  const runAs = (role: Role, command: string, cwd: string) =>
    sandboxFor(running).run(role, { command, cwd, seconds: running.timeLimit, signal });
  const run = (command: string, dir: string) => runAs('grading', command, dir);
  const setUp = async (dir: string) => (setup.trim() ? runAs('setup', setup, dir) : null);
  const reference = await referenceOf(repository, task, signal);
  const prepared = await prepare({ repository, base: task.base, root, setUp, signal });
  return { prepared, task, reference, isTest: testFileRule(task), grading, setUp, run, signal };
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
          const patchOf = watchCopy(prepared, dir, wanted, signal);
          const result = await work(dir);
          return { result, patch: await patchOf() };
        }),
      ),
    // git grep fails where it finds nothing.
    holds: (text) =>
      withTempIndex(prepared, signal, ({ git }) => git(['grep', '--cached', '-qF', '-f', '-'], text)).then(
        () => true,
        () => false,
      ),
    grade: (patch) => orFault(signal, () => gradePatch(grader, patch)),
    measure: (patch) =>
      orFault(signal, async () => {
        const changes = await withTempIndex(prepared, signal, (index) => changesOf(grader, index, patch));
        return typeof changes === 'string' ? {} : measurePatch(changes, reference.changes, isTest);
      }),
    close: async () => {
      await prepared.settled();
      await removeFolder(root);
    },
  };
}
