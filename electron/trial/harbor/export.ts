// A plan's held-out tasks as a Harbor dataset. It runs none of the plan's commands.
import { mkdir, mkdtemp, readdir, rename, symlink, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { InputError } from '../../../app/core/base';
import { NEW_RUNNING, type RepositoryCommands } from '../../../app/trial/agents/run-config';
import { heldOut, type LockedPlan } from '../../../app/trial/plan/plan';
import { withTimeLimit } from '../../../app/trial/tasks/instruction';
import { explainWriting } from '../../host/files';
import { removeFolder } from '../disk/folders';
import { textOf } from '../disk/git';
import { ifMissing } from '../run/folder';
import { placesOf, type PlanJob, refusal, refuseChanged, refuseInside } from '../run/ready';
import { describeTask } from '../tasks/describe';
import { guessCommands } from '../tasks/guess';
import { isInstruction, layInstructions } from '../tasks/instruction-files';
import { filesIn } from '../workspace/file-states';
import { ownPackagesIn } from '../workspace/later-releases';
import { locateTasks } from '../workspace/locate';
import { archiveBase, referenceOf, withoutSource } from '../workspace/reference';
import { taskFiles } from './task-files';

/** A task's id is its folder's name, which Harbor gives back in its results. */
function tasksOf(locked: LockedPlan) {
  return heldOut(locked.plan).map(({ id, details }) => {
    if (details && /^\w[\w.-]*$/.test(id)) return { id, details };
    throw refusal(
      locked,
      details ? `Its task id "${id}" cannot name a folder.` : `It lacks the commits of task ${id}.`,
      'Export a plan whose tasks all come from a repository’s history.',
    );
  });
}

/** A plan for another harness has a grading command and no setup, which is then guessed. */
async function commandsOf({
  locked: { plan },
  repositories,
  signal,
}: PlanJob): Promise<RepositoryCommands[]> {
  if (plan.running) return plan.running.commands;
  const guessed = await Promise.all(repositories.map((dir) => guessCommands(dir, { signal })));
  return guessed.map((each) =>
    plan.grading ? { repository: each.repository, setup: each.setup, grading: plan.grading } : each,
  );
}

async function writeTasks(job: PlanJob, into: string): Promise<number> {
  const { locked, repositories, signal, onProgress } = job;
  const tasks = tasksOf(locked);
  const repositoryOf = await locateTasks(
    repositories,
    tasks.map(({ details }) => details),
    signal,
  );
  const known = await commandsOf(job);
  for (const [index, { id, details }] of tasks.entries()) {
    onProgress?.({ label: `Exporting ${id}`, share: index / tasks.length });
    const repository = repositoryOf(details);
    const commands = known.find((each) => each.repository === details.repository);
    if (!commands)
      throw refusal(
        locked,
        `It has no commands for ${details.repository}.`,
        `Give the folder that the plan was made from, named ${details.repository}.`,
      );
    const whole = await referenceOf(repository, details, signal);
    // Its edits to the instruction files of its day would not apply to today's.
    const reference = details.instructions ? withoutSource(whole, isInstruction) : whole;
    const { timeLimit } = locked.plan.running ?? NEW_RUNNING;
    const prompt = withTimeLimit(
      details.prompt ??
        (await describeTask(repository.gitDir, details, reference.diff.toString(), timeLimit, signal)).prompt,
      timeLimit,
    );
    const base = join(into, id, 'environment', 'repository');
    await archiveBase(repository, details, base, signal);
    await layInstructions({ repository, details }, base, signal);
    const basePaths = filesIn(base, () => true).map(textOf);
    const planHash = locked.lock.hash;
    const ownPackages = ownPackagesIn(base);
    const files = taskFiles({
      details,
      prompt,
      commands,
      reference,
      basePaths,
      ownPackages,
      timeLimit,
      planHash,
    });
    await mkdir(join(into, id, 'tests', 'files'), { recursive: true });
    const links = new Set(
      reference.changes.flatMap(({ path, isLink }) => (isLink ? `tests/files/${path}` : [])),
    );
    for (const [name, content] of files) {
      const path = join(into, id, name);
      await mkdir(dirname(path), { recursive: true });
      if (links.has(name)) await symlink(content, path);
      else await writeFile(path, content, { mode: name.endsWith('.sh') ? 0o755 : 0o644 });
    }
  }
  return tasks.length;
}

/** The dataset appears whole or not at all. Returns the number of its tasks. */
export async function exportHarbor(job: PlanJob): Promise<number> {
  const { locked, repositories, folder, signal } = job;
  refuseChanged(locked);
  await locateTasks(repositories, [], signal);
  await refuseInside(folder, await placesOf(repositories, signal));
  if ((await readdir(folder).catch(ifMissing(folder)))?.length)
    throw new InputError({
      file: folder,
      problem: 'This folder already holds files.',
      remedy: 'Choose a new or empty folder for the dataset.',
    });
  const parent = dirname(resolve(folder));
  let draft: string | undefined;
  try {
    await mkdir(parent, { recursive: true });
    draft = await mkdtemp(join(parent, '.carryover-harbor-'));
    const count = await writeTasks(job, join(draft, 'dataset'));
    await rename(join(draft, 'dataset'), folder);
    return count;
  } catch (error) {
    throw explainWriting(error, folder);
  } finally {
    if (draft !== undefined) await removeFolder(draft);
  }
}
