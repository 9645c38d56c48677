import { appendFile, readdir, readFile, rm, rmdir, stat, statfs } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { canaryFor } from '../../../app/trial/grading/canary';
import { fillGrading } from '../../../app/trial/grading/fill-grading';
import { readGoTest } from '../../../app/trial/grading/go-test';
import { passes, readJunit, type TestResults } from '../../../app/trial/grading/junit';
import { newDependenciesIn } from '../../../app/trial/grading/measures';
import type { TaskDetails } from '../../../app/trial/plan/plan';
import type { CommandResult } from '../shell/launch';
import type { Change } from './changes';
import { EnvironmentFault } from './fault';
import { listed, onDisk } from './git';
import type { Prepared } from './prepare';
import type { Reference } from './reference';
import type { TempIndex } from './temp-index';

export interface Grade {
  passed: boolean;
  /** Why the pass does not count. */
  disqualified?: string;
  timedOut: boolean;
  exitCode: number | null;
  /** Null without a JUnit report that can be read. */
  tests: TestResults | null;
  log: string;
}

/** What the grading of one task needs. */
export interface Grader {
  prepared: Prepared;
  task: TaskDetails;
  reference: Reference;
  isTest: (path: string) => boolean;
  grading: string;
  setUp: (dir: string) => Promise<CommandResult | null>;
  run: (command: string, dir: string) => Promise<CommandResult>;
  signal: AbortSignal;
}

/** Changes, and the index that holds their contents. */
export interface Layer {
  index: TempIndex;
  changes: Change[];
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
  if (paths.length > 0) await index.at(dir)(['checkout-index', '--force', '-z', '--stdin'], listed(paths));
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

/** Runs the grading command once, in a fresh copy. With `canary`, on tests that are made to fail. */
export function runGrader(grader: Grader, work: Layer, hidden: Layer, canary = false): Promise<Grade> {
  const { prepared, reference, task } = grader;
  return prepared.inCopy(async (dir, name) => {
    await removeDeleted(dir, [...work.changes, ...hidden.changes]);
    await writeFiles(dir, work);
    // The agent installed its new dependencies in its own copy only.
    const again = newDependenciesIn(work.changes) ? await grader.setUp(dir) : null;
    await writeFiles(dir, hidden);
    if (canary) for (const path of reference.runnable) await appendFile(join(dir, path), canaryFor(path));

    // It is within the copy, where a container sees it, and in the one folder that no patch can write to.
    const report = join(dir, '.git', 'junit.xml');
    const { exitCode, timedOut, log } = await grader.run(
      fillGrading(grader.grading, reference.runnable, report),
      dir,
    );
    const stable = (id: string) => id.replaceAll(`${dir}/`, '').replaceAll(dir, '.').replaceAll(name, '');
    const text = await readReports(report);
    const tests = readGoTest(text, stable) ?? readJunit(text, stable);
    const passed = passes({ exitCode, timedOut, tests }, task.check);
    const { bavail, bsize } = await statfs(prepared.root);
    if (!passed && bavail * bsize < LEAST_FREE_BYTES)
      throw new EnvironmentFault({ cause: 'the disk is full', log });
    const setupLog = again ? `The patch adds a dependency, so the setup ran again:\n${again.log}\n` : '';
    return { passed, timedOut, exitCode, tests, log: prepared.notice + setupLog + log };
  });
}
