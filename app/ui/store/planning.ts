// What is known while a plan is drafted, and is not part of the report: logs, diffs and this machine's agents.
import { create } from 'zustand';
import type { Progress } from '../../core/base';
import { checkedWith } from '../../report/edits/draft-plan';
import type { FoundAgent, Running } from '../../trial/agents/run-config';
import type { Plan, TaskDetails } from '../../trial/plan/plan';
import type { DroppedTask } from '../../trial/tasks/findings';
import { desktop } from './desktop';
import { store, useStore } from './store';

interface Planning {
  /** Null until the user has done something that warrants starting the agents' programs. */
  agents: FoundAgent[] | 'looking' | null;
  /** Dollars for the whole of a fixed trial. A race's budget is in its plan. */
  budget: number | null;
  /** The agents, commands and race that were set before the user chose their own harness or the fixed rule. */
  setAside: Pick<Plan, 'running' | 'race'>;
  /** How many changes the tasks were drawn from, and what the draw had to say. */
  drawn: { changes: number; notes: string[] } | null;
  /** The reference commits of the tasks that the user dropped. */
  declined: string[];
  checking: { job: string; progress: Progress | null; isStopping: boolean } | null;
  /** The changes that failed a check, each with the commands that it failed under. */
  dropped: (DroppedTask & { running: Running })[];
  /** The reference commits of the tasks that took their places. */
  replacements: string[];
  /** By reference commit. */
  diffs: Partial<Record<string, string>>;
}

const FRESH: Omit<Planning, 'agents'> = {
  budget: null,
  setAside: {},
  drawn: null,
  declined: [],
  checking: null,
  dropped: [],
  replacements: [],
  diffs: {},
};

export const usePlanning = create<Planning>()(() => ({ agents: null, ...FRESH }));
export const planning = (): Planning => usePlanning.getState();

// Both change at once only when another report takes this one's place.
useStore.subscribe((now, before) => {
  if (now.kept === before.kept || now.report === before.report) return;
  const { checking } = planning();
  if (checking) void desktop().cancel(checking.job);
  usePlanning.setState(FRESH);
});

/** How this change failed a check, if it did so with the commands as they are now. */
export const failureOf = (
  { reference, repository }: TaskDetails,
  running: Running,
  dropped: Planning['dropped'],
): DroppedTask | undefined =>
  dropped.find(
    (each) =>
      each.details.reference === reference &&
      checkedWith(each.running, repository) === checkedWith(running, repository),
  );

/** Asks each installed agent for its version. Call it only in response to a user's action. */
export async function lookForAgents(): Promise<void> {
  if (planning().agents === 'looking') return;
  usePlanning.setState({ agents: 'looking' });
  const outcome = await desktop().findAgents(crypto.randomUUID());
  usePlanning.setState({ agents: outcome.status === 'done' ? outcome.value : null });
  store().sayOutcome('agents', outcome);
}

export function lookForAgentsOnce(): void {
  if (planning().agents === null) void lookForAgents();
}
