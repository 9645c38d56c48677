import { resolve } from 'node:path';
import pLimit from 'p-limit';
import { InputError } from '../../../app/core/base';
import {
  labelledCommands,
  NEW_RUNNING,
  type Running,
  type SealProblem,
} from '../../../app/trial/agents/run-config';
import type { Plan } from '../../../app/trial/plan/plan';
import { clearAbandoned, installsFolder } from '../disk/folders';
import { checkoutsNear, clonesOf } from './clones';
import { local } from './local';
import { fromHome, isWithinAny, outermost, realPaths } from './paths';
import { probe } from './probe';
import { releasesOf } from './releases';
import type { Launcher, Sandbox } from './sandbox';
import { sealedIn, type View } from './sealed';
import { variableNotes, withNotes } from './stopped';
import { sealProblem } from './support';
import { programsOf, toolchains } from './toolchains';
import { variablesFor } from './variables';
import { wrappedIn } from './wrapper';

export interface SandboxOrder {
  repositories: string[];
  /** Other files and folders that no attempt may read, such as the plan and the receipts. */
  hide?: string[];
  /** The user's choice to run without Carryover's sandbox, or behind a wrapper that does not seal. */
  unsealed?: boolean;
  signal: AbortSignal;
}

const runBy =
  (launcher: Launcher, passEnv: readonly string[], answers: readonly string[]): Sandbox['run'] =>
  async (role, job) => {
    const variables = variablesFor(role, [...passEnv, ...(job.access?.variables ?? [])], answers);
    const result = await launcher(role, job, variables);
    return withNotes(result, variableNotes(result, { ...variables, ...job.env }));
  };

/** For asking an installed agent about itself, with no task in sight. */
export const THIS_MACHINE: Sandbox = { sealed: false, run: runBy(local, [], []) };

async function viewOf(plan: Plan, running: Running, known: string[], signal: AbortSignal): Promise<View> {
  const commands = [
    ...running.commands.flatMap(labelledCommands).map(({ command }) => command),
    ...running.agents.flatMap((agent) => (agent.kind === 'command' ? agent.command : [])),
  ];
  const needed = [...toolchains(), ...commands.flatMap(programsOf)];
  const named = (running.allowPaths ?? []).map((path) => resolve(fromHome(path)));
  const references = plan.tasks.flatMap(({ details }) => details?.reference ?? []);
  const others = await checkoutsNear(
    [...outermost(needed), ...named, '/opt', '/usr/local'],
    references,
    signal,
  );
  const releases = releasesOf(known, [...needed, '/usr', '/usr/local']).filter(
    (path) => !realPaths(named).includes(path),
  );
  const answers = outermost([...known, ...others, ...releases, ...realPaths([installsFolder()])]);
  return {
    shown: [
      ...outermost(needed.filter((path) => !isWithinAny(path, answers))),
      ...named,
      ...realPaths(named),
    ],
    answers,
  };
}

const refusal = ({ problem, remedy }: SealProblem) =>
  new InputError({
    file: 'Sandbox',
    problem: `${problem} Nothing was run.`,
    remedy: `${remedy} Or run unsealed (--unsealed): attempts can then reach the answers and your files, and the trial is exploratory.`,
  });

/** Refuses a plan that needs Carryover's own sandbox where there is none. */
export async function requireSandbox({ running }: Plan, unsealed = false): Promise<void> {
  const lack = unsealed || running?.wrapper.trim() ? null : await sealProblem();
  if (lack) throw refusal(lack);
}

/** Gives the plan's wrapper or Carryover's own sandbox, once a probe has shown that it seals. */
export async function openSandbox(
  plan: Plan,
  { repositories, hide = [], unsealed, signal }: SandboxOrder,
): Promise<Sandbox> {
  const { running = NEW_RUNNING } = plan;
  const wrapper = running.wrapper.trim();
  const isOwn = !wrapper && !unsealed;
  const [clones] = await Promise.all([
    clonesOf(repositories, signal),
    requireSandbox(plan, unsealed),
    clearAbandoned(),
  ]);
  const view = await viewOf(
    plan,
    running,
    [...clones.folders, ...hide.map((path) => realPaths([path])[0] ?? resolve(path))],
    signal,
  );
  const launcher = isOwn ? sealedIn(view, running) : wrapper ? wrappedIn(wrapper) : local;
  const run = runBy(launcher, running.passEnv ?? [], view.answers);

  const probed = launcher === local ? null : await probe(run, clones.proofs, signal);
  if (probed?.failure && !unsealed)
    throw refusal({
      problem: `A probe ${wrapper ? 'behind the plan’s wrapper' : 'in the sandbox'} ${probed.failure}.`,
      remedy: wrapper
        ? 'Have the wrapper share only its working folder, or plan without one, to use Carryover’s own sandbox.'
        : 'Check that no path that the plan allows holds your repository.',
    });
  // Two test runs that want the same port would fail each other.
  const oneAtATime = probed?.hasOwnPorts && !(isOwn && running.openNetwork) ? null : pLimit(1);
  return {
    sealed: probed?.failure === null,
    run: (role, job) => (role === 'grading' && oneAtATime ? oneAtATime(run, role, job) : run(role, job)),
  };
}
