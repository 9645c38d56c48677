import { appendFile, lstat, lutimes, readdir, readFile, rm, rmdir, stat, statfs } from 'node:fs/promises';
import { join, posix } from 'node:path';
import type { RepositoryCommands } from '../../../app/trial/agents/run-config';
import type { TestRun } from '../../../app/trial/grading/control';
import { fillGrading } from '../../../app/trial/grading/fill-grading';
import { goTestOutput, readGoTest } from '../../../app/trial/grading/go-test';
import { readJunit } from '../../../app/trial/grading/junit';
import { newDependenciesIn } from '../../../app/trial/grading/measures';
import { plantedTest } from '../../../app/trial/grading/planted';
import { changesSetup } from '../../../app/trial/grading/setup-inputs';
import type { TaskDetails } from '../../../app/trial/plan/plan';
import { listed, onDisk } from '../disk/git';
import type { CommandResult } from '../shell/launch';
import { boundedText } from '../shell/output';
import { mask } from '../shell/secrets';
import type { Change } from './changes';
import { EnvironmentFault } from './fault';
import type { Prepared } from './prepare';
import type { Reference } from './reference';
import type { TempIndex } from './temp-index';

/** What the grading of one task needs. */
export interface Grader {
  prepared: Prepared;
  task: TaskDetails;
  reference: Reference;
  isTest: (path: string) => boolean;
  commands: RepositoryCommands;
  /** What is known to pass without a patch, by the job that showed it. */
  passing: Map<string, Promise<Set<string>>>;
  /** Set once the real change has passed a planted test too. No patch is then given one. */
  ignoresPlanted?: true;
  setUp: (dir: string) => Promise<CommandResult | null>;
  run: (command: string, dir: string, prepare: () => Promise<void>) => Promise<CommandResult>;
  signal: AbortSignal;
}

/** Changes, and the index that holds their contents. */
export interface Layer {
  index: TempIndex;
  changes: Change[];
}

export interface Layers {
  work: Layer;
  support: Layer;
  tests: Layer;
  /** The patch's files that are not graded. */
  leftOut: string[];
  /** The names of the tests that it removed together with a helper that nothing calls any more. */
  removedTests: string[];
}

/** A command, and the files that {tests} stands for. With `plants`, each gets a test that must fail. */
export interface Job {
  command: string;
  files: string[];
  plants?: boolean;
}

const LEAST_FREE_BYTES = 2 ** 20;

async function removeDeleted(dir: string, changes: Change[]): Promise<void> {
  for (const { raw } of changes.filter(({ after }) => after === null)) {
    await rm(onDisk(dir, raw), { force: true, recursive: true });
    // As git does, remove the folders that this leaves empty.
    let folder = posix.dirname(raw);
    while (
      folder !== '.' &&
      (await rmdir(onDisk(dir, folder)).then(
        () => true,
        () => false,
      ))
    )
      folder = posix.dirname(folder);
  }
}

/** Git writes the files, since it never follows a link that a patch put in their way. */
async function writeFiles(dir: string, { index, changes }: Layer): Promise<void> {
  const paths = changes.filter(({ after }) => after !== null).map(({ raw }) => raw);
  if (paths.length === 0) return;
  const secondOf = async (path: string) =>
    Math.floor(((await lstat(onDisk(dir, path)).catch(() => null))?.mtimeMs ?? 0) / 1000);
  const before = await Promise.all(paths.map(secondOf));
  await index.at(dir)(['checkout-index', '--force', '-z', '--stdin'], listed(paths));
  // Python would trust its compiled copy of a file with the same size and second.
  for (const [at, path] of paths.entries()) {
    const next = (before[at] ?? 0) + 1;
    if ((await secondOf(path)) < next) await lutimes(onDisk(dir, path), next, next);
  }
}

async function layPatch(dir: string, { work, support, tests }: Layers): Promise<void> {
  await removeDeleted(dir, [...work.changes, ...support.changes, ...tests.changes]);
  await writeFiles(dir, work);
  await writeFiles(dir, support);
}

/** What the agent installed or generated is in its own copy only. */
const needsSetup = ({ reference, commands, prepared }: Grader, { work, support }: Layers): boolean =>
  reference.hasSupport
    ? changesSetup([...work.changes, ...support.changes], commands.setup, prepared.products)
    : Boolean(newDependenciesIn(work.changes));

async function layTests(dir: string, layers: Layers | null, job: Job): Promise<void> {
  if (layers) await writeFiles(dir, layers.tests);
  for (const [number, path] of job.plants ? job.files.entries() : [])
    await appendFile(join(dir, path), plantedTest(path, number));
}

/** A grader may write one report, or a folder of them. */
async function readReports(path: string): Promise<string> {
  const stats = await stat(path).catch(() => null);
  if (!stats?.isDirectory()) return stats?.isFile() ? readFile(path, 'utf8') : '';
  const names = (await readdir(path)).filter((name) => name.endsWith('.xml'));
  let joined = '';
  for (const name of names) joined += await readReports(join(path, name));
  return joined;
}

/** Go's report holds all that its tests printed, so that belongs in the log. */
function loggedOutput(report: string): string {
  const output = boundedText();
  output.add(goTestOutput(report));
  return mask(output.text());
}

/** Runs a job once, in a fresh copy. With no layers, that is the base commit as it was set up. */
export function runGrader(grader: Grader, layers: Layers | null, job: Job): Promise<TestRun> {
  const { prepared } = grader;
  return prepared.inGradingCopy(async (dir, name) => {
    const started = performance.now();
    const patch = async () => layers && layPatch(dir, layers);
    // The setup has the network and may run the patch's code, so the tests come after it.
    const setsUp = layers !== null && needsSetup(grader, layers);
    const again = setsUp ? await patch().then(() => grader.setUp(dir)) : null;
    const setupLog = again ? `The setup ran again, since its inputs changed:\n${again.log}\n` : '';
    const prepare = async () => {
      if (!setsUp) await patch();
      await layTests(dir, layers, job);
    };

    // It is within the copy, where a container sees it, and in the one folder that no patch can write to.
    const report = join(dir, '.git', 'junit.xml');
    const { exitCode, timedOut, log } = await grader.run(
      fillGrading(job.command, job.files, report),
      dir,
      prepare,
    );
    const stable = (id: string) => id.replaceAll(`${dir}/`, '').replaceAll(dir, '.').replaceAll(name, '');
    const text = await readReports(report);
    const tests = readGoTest(text, stable) ?? readJunit(text, stable);
    const { bavail, bsize } = await statfs(prepared.root);
    if (exitCode !== 0 && bavail * bsize < LEAST_FREE_BYTES)
      throw new EnvironmentFault({ cause: 'the disk is full', log });
    const seconds = (performance.now() - started) / 1000;
    return { timedOut, exitCode, tests, seconds, log: prepared.notice + setupLog + log + loggedOutput(text) };
  });
}
