// What must hold before a run's first command.
import { realpath } from 'node:fs/promises';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { InputError, listOf, type Progress } from '../../../app/core/base';
import { AGENTS } from '../../../app/trial/agents/presets';
import type { CandidateAgent, Running } from '../../../app/trial/agents/run-config';
import { lockHolds } from '../../../app/trial/plan/lock';
import {
  candidatesToRun,
  heldOut,
  type LockedPlan,
  shortHash,
  type TaskDetails,
} from '../../../app/trial/plan/plan';
import { withTimeLimit } from '../../../app/trial/tasks/instruction';
import { locateRepository } from '../../host/git/locate';
import { askAgent, findIn } from '../agents/find';
import { unknownChoiceIn } from '../agents/models';
import type { SandboxOrder } from '../sandbox/choose';
import type { Sandbox } from '../sandbox/sandbox';
import { locateTasks, type TaskRepository } from '../workspace/locate';

interface ReadyTask {
  details: TaskDetails;
  prompt: string;
  repository: TaskRepository;
}

/** What a run, a regrade and an export all work on. */
export interface PlanJob extends SandboxOrder {
  locked: LockedPlan;
  folder: string;
  onProgress?: (progress: Progress) => void;
}

/** A plan with everything that its attempts need. */
export interface Ready {
  running: Running;
  taskOf: (id: string) => ReadyTask;
  agentOf: (candidate: string) => CandidateAgent;
}

/** A plan that is ready, and the sandbox that its commands run in. */
export interface Runnable extends Ready {
  sandbox: Sandbox;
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
      const prompt = withTimeLimit(details.prompt ?? lacks(`a prompt for task ${id}`), running.timeLimit);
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

/** Refuses a run whose agents are missing or fail their preflight. Gives each candidate's agent version. */
export async function checkAgents(
  locked: LockedPlan,
  { running, sandbox, agentOf }: Runnable,
  signal: AbortSignal,
): Promise<Map<string, string | null>> {
  const agents = candidatesToRun(locked.plan)
    .map(agentOf)
    .filter((agent) => agent.kind === 'preset');
  const presets = [...new Set(agents.map(({ preset }) => preset))];
  const versions = new Map(
    (await findIn(sandbox, presets, signal)).map(({ preset, version }) => [preset, version]),
  );
  // Behind a wrapper, only a first attempt can show whether a program is there.
  const missing = running.wrapper ? [] : presets.filter((preset) => !versions.has(preset));
  if (missing.length > 0)
    throw refusal(
      locked,
      `It needs ${listOf(missing.map((preset) => AGENTS[preset].name))}, which Carryover cannot find on this machine. Nothing was run.`,
      'Install what is missing, log in, and start the run again.',
    );
  const unknown = await unknownChoiceIn({ agents, wrapper: running.wrapper }, signal);
  if (unknown) throw refusal(locked, `${unknown.problem} Nothing was run.`, unknown.remedy);
  for (const [preset, version] of versions) {
    const { preflight } = AGENTS[preset];
    // An agent that gave no version may be missing behind its wrapper, and its preflight would mislead.
    // A preflight tries the agent's own sandbox, which is off in a sealed trial.
    if (!preflight || !version || sandbox.sealed) continue;
    const problem = preflight.problem(await askAgent(preset, preflight.args, sandbox, signal));
    if (problem) throw refusal(locked, `${problem} Nothing was run.`, preflight.remedy);
  }
  return new Map(agents.map(({ candidate, preset }) => [candidate, versions.get(preset) ?? null]));
}
