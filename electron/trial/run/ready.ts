// What must hold before a run's first command.
import { realpath } from 'node:fs/promises';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { InputError, listOf } from '../../../app/core/base';
import { type CandidateAgent, PRESET_NAMES, type Running } from '../../../app/trial/agents/run-config';
import { lockHolds } from '../../../app/trial/plan/lock';
import {
  candidatesToRun,
  heldOut,
  type LockedPlan,
  shortHash,
  type TaskDetails,
} from '../../../app/trial/plan/plan';
import { locateRepository } from '../../host/git/locate';
import { codexSandboxError, findAgents, versionOf } from '../agents/find';
import { locateTasks, type TaskRepository } from '../workspace/locate';

interface ReadyTask {
  details: TaskDetails;
  prompt: string;
  repository: TaskRepository;
}

/** A plan with everything that its attempts need. */
export interface Ready {
  running: Running;
  taskOf: (id: string) => ReadyTask;
  agentOf: (candidate: string) => CandidateAgent;
}

export const refusal = ({ lock }: LockedPlan, problem: string, remedy: string) =>
  new InputError({ file: `Plan ${shortHash(lock.hash)}`, problem, remedy });

export function refuseChanged(locked: LockedPlan): void {
  if (!lockHolds(locked)) throw refusal(locked, 'It was changed after it was locked.', 'Lock it again.');
}

/** Finds each held-out task in the repositories. It runs none of the plan's commands. */
export async function readyPlan(
  locked: LockedPlan,
  repositories: string[],
  signal: AbortSignal,
): Promise<Ready> {
  const { plan } = locked;
  const { running } = plan;
  refuseChanged(locked);
  if (!running)
    throw refusal(
      locked,
      'It is for another harness: it names no agents for Carryover to run.',
      'Make a plan that gives each candidate an agent, or judge that harness’s results.',
    );
  const lacks = (what: string): never => {
    throw refusal(locked, `It lacks ${what}.`, 'Use the file that was saved when the plan was locked.');
  };
  const tasks = new Map(
    heldOut(plan).map(({ id, details }) => [id, details ?? lacks(`the commits of task ${id}`)]),
  );
  const repositoryOf = await locateTasks(repositories, [...tasks.values()], signal);
  const ready: Ready = {
    running,
    taskOf(id) {
      const details = tasks.get(id) ?? lacks(`task ${id}`);
      const prompt = details.prompt ?? lacks(`a prompt for task ${id}`);
      return { details, prompt, repository: repositoryOf(details) };
    },
    agentOf: (name) =>
      running.agents.find(({ candidate }) => candidate === name) ?? lacks(`an agent for ${name}`),
  };
  [...tasks.keys()].forEach(ready.taskOf);
  candidatesToRun(plan).forEach(ready.agentOf);
  return ready;
}

/** The real path of a folder that may not exist yet. */
const realPlace = (path: string): Promise<string> =>
  realpath(path).catch(async () => join(await realPlace(dirname(path)), basename(path)));

/** Every spelling of where the user's repositories are. */
export async function placesOf(repositories: readonly string[], signal: AbortSignal): Promise<string[]> {
  const places = await Promise.all(
    repositories.map(async (dir) => {
      const real = await realpath(dir);
      const found = await locateRepository(real, signal);
      return [resolve(dir), real, found?.top ?? real, found?.gitDir ?? real];
    }),
  );
  return [...new Set(places.flat())];
}

export async function refuseInside(folder: string, places: readonly string[]): Promise<void> {
  const real = await realPlace(resolve(folder));
  if (places.some((place) => `${real}${sep}`.startsWith(`${place}${sep}`)))
    throw new InputError({
      file: folder,
      problem: 'This is inside your repository, and a trial writes nothing there.',
      remedy: 'Choose a folder outside it.',
    });
}

/** By candidate. Behind a wrapper, only a first attempt can show whether a program is there. */
export async function agentVersions(
  locked: LockedPlan,
  { running, agentOf }: Ready,
  signal: AbortSignal,
): Promise<Map<string, string | null>> {
  const agents = candidatesToRun(locked.plan).map(agentOf);
  const versions = new Map<string, string | null>();
  for (const agent of agents) versions.set(agent.candidate, await versionOf(agent, running.wrapper, signal));
  const silent = agents.flatMap((agent) =>
    agent.kind === 'preset' && !running.wrapper && !versions.get(agent.candidate) ? [agent.preset] : [],
  );
  const found = silent.length > 0 ? await findAgents(signal) : [];
  const missing = [...new Set(silent)].filter((preset) => !found.some((each) => each.preset === preset));
  if (missing.length > 0)
    throw refusal(
      locked,
      `It needs ${listOf(missing.map((preset) => PRESET_NAMES[preset]))}, which Carryover cannot find on this machine. Nothing was run.`,
      'Install what is missing, log in, and start the run again.',
    );
  return versions;
}

/** A Codex that gave no version may be missing behind its wrapper, which is no fault of a sandbox. */
export async function refuseDeadSandbox(
  locked: LockedPlan,
  { running, agentOf }: Ready,
  versions: ReadonlyMap<string, string | null>,
  signal: AbortSignal,
): Promise<void> {
  const agents = candidatesToRun(locked.plan)
    .filter((name) => versions.get(name))
    .map(agentOf);
  if (!agents.some((agent) => agent.kind === 'preset' && agent.preset === 'codex')) return;
  const error = await codexSandboxError(running.wrapper, signal);
  if (error)
    throw refusal(
      locked,
      `Codex’s sandbox cannot start here (${error.trim()}), so its every attempt would fail. Nothing was run.`,
      'Start the run again once “codex sandbox -- true” works. On Linux it needs user namespaces.',
    );
}
