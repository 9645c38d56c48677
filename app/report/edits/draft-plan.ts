// Changes to a draft plan that Carryover will run.
import { canonical } from '../../core/base';
import {
  type CandidateAgent,
  NEW_RUNNING,
  type RepositoryCommands,
  type Running,
} from '../../trial/agents/run-config';
import { suggestAgent } from '../../trial/agents/suggest';
import { candidatesOf, type Plan, type Task, type TaskDetails } from '../../trial/plan/plan';
import { isChecked } from '../../trial/tasks/checked';
import type { CheckedTasks } from '../../trial/tasks/findings';
import type { Report } from '../model/report';
import { setPlan } from './trial';

/** The plan with one agent for each candidate: the one that it had, or else a suggested one. */
export function withAgents(plan: Plan, harness: string | null): Plan {
  const { running } = plan;
  if (!running) return plan;
  const agents = candidatesOf(plan).map(
    (name) => running.agents.find(({ candidate }) => candidate === name) ?? suggestAgent(name, harness),
  );
  return { ...plan, running: { ...running, agents } };
}

/** An agent that the user set goes with the candidate. One that was only suggested is suggested anew. */
export function renameCandidate(plan: Plan, from: string, to: string, harness: string | null): Plan {
  const { baseline, challengers, running } = plan;
  const rename = (name: string) => (name === from ? to : name);
  const isOwn = (agent: CandidateAgent) =>
    canonical(agent) !== canonical(suggestAgent(agent.candidate, harness));
  const agents = running?.agents
    .filter(isOwn)
    .map((agent) => ({ ...agent, candidate: rename(agent.candidate) }));
  return withAgents(
    {
      ...plan,
      baseline: rename(baseline),
      challengers: challengers.map(rename).filter(Boolean),
      ...(running && agents && { running: { ...running, agents } }),
    },
    harness,
  );
}

export const runHere = (plan: Plan, harness: string | null, running = NEW_RUNNING): Plan =>
  withAgents({ ...plan, running }, harness);

/** Another harness makes every attempt, so it goes by the fixed rule. */
export const runElsewhere = ({ running: _, race: __, ...plan }: Plan): Plan => plan;

/** Those that have tasks or commands. */
export const repositoriesOf = ({ tasks, running }: Plan): string[] => [
  ...new Set([
    ...(running?.commands ?? []).map(({ repository }) => repository),
    ...tasks.flatMap(({ details }) => details?.repository ?? []),
  ]),
];

export const commandsFor = ({ commands }: Running, repository: string): RepositoryCommands =>
  commands.find((each) => each.repository === repository) ?? { repository, setup: '', grading: '' };

/** Commands for these repositories alone. One that has a grading command already keeps what it has. */
export function withGuesses(running: Running, guesses: readonly RepositoryCommands[]): Running {
  const commands = guesses.map((guess) => {
    const own = commandsFor(running, guess.repository);
    return own.grading ? own : { ...guess, setup: own.setup || guess.setup };
  });
  return { ...running, commands };
}

const byReference = (tasks: readonly Task[]) =>
  new Map(tasks.flatMap(({ details }) => (details ? [[details.reference, details] as const] : [])));

/** A change that is drawn again keeps its prompt and its check. */
export function withEarlierWork(drawn: readonly Task[], earlier: readonly Task[]): Task[] {
  const known = byReference(earlier);
  return drawn.map((task) => ({
    ...task,
    details: known.get(task.details?.reference ?? '') ?? task.details,
  }));
}

export const withTask = (plan: Plan, details: TaskDetails): Plan => ({
  ...plan,
  tasks: plan.tasks.map((task) =>
    task.details?.reference === details.reference ? { ...task, details } : task,
  ),
});

/** All that decides how a repository's tasks fare in a check. */
export const checkedWith = (running: Running, repository: string): string =>
  canonical([
    commandsFor(running, repository),
    running.wrapper,
    running.timeLimit,
    running.passEnv ?? [],
    running.allowPaths ?? [],
    running.openNetwork ?? false,
  ]);

/**
 * Takes in a check of the plan as it was `sent`, and keeps whatever the user has changed since.
 * A task is dropped only if it failed with the commands that the plan still has, and another task held with them.
 */
export function keepChecked(report: Report, sent: Plan, { tasks, dropped }: CheckedTasks): Report {
  const { plan, lock } = report.trial;
  const [running, sentRunning] = [plan?.running, sent.running];
  if (!plan || lock || !running || !sentRunning) return report;
  const [before, after, now] = [byReference(sent.tasks), byReference(tasks), byReference(plan.tasks)];
  const failed = new Set(dropped.map(({ details }) => details.reference));
  const isDropped = ({ reference, repository }: TaskDetails) =>
    failed.has(reference) &&
    checkedWith(running, repository) === checkedWith(sentRunning, repository) &&
    [...after.values()].some((other) => other.repository === repository && isChecked(other, sentRunning));
  // A stand-in has the id of the task that it replaces.
  const standInFor = ({ reference }: TaskDetails) => {
    const slot = sent.tasks.find(({ details }) => details?.reference === reference);
    const standIn = tasks.find(({ id }) => id === slot?.id)?.details;
    return standIn && !now.has(standIn.reference) ? standIn : null;
  };
  const merged = plan.tasks.flatMap((task): Task[] => {
    const { details } = task;
    if (!details) return [task];
    const checked = after.get(details.reference);
    if (checked) {
      const { prompt } = details;
      const isRewritten = prompt !== undefined && prompt !== before.get(details.reference)?.prompt;
      return [{ ...task, details: isRewritten ? { ...checked, prompt, flags: details.flags } : checked }];
    }
    if (!isDropped(details)) return [task];
    const standIn = standInFor(details);
    return standIn ? [{ ...task, details: standIn }] : [];
  });
  return canonical(merged) === canonical(plan.tasks) ? report : setPlan(report, { ...plan, tasks: merged });
}
