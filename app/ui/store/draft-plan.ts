// The plan as the Trial screen shows and edits it.
import { runHere, withAgents } from '../../report/edits/draft-plan';
import { asRace } from '../../report/edits/plan-rule';
import { candidatesFor, setPlan } from '../../report/edits/trial';
import type { Running } from '../../trial/agents/run-config';
import { NEW_PLAN, type Plan } from '../../trial/plan/plan';
import { withTimeLimit } from '../../trial/tasks/instruction';
import { snapshot, store } from './store';

/** The agent that the user works in. */
export const usersHarness = (): string | null => store().report.profile.intent.harness;

/** The plan, or else what the report suggests: the model in use against the decision's entrants, raced here. */
export function currentPlan(): Plan {
  const { report, results } = snapshot();
  if (report.trial.plan) return report.trial.plan;
  const { decision } = results;
  const plan = { ...NEW_PLAN, ...(decision.pair && candidatesFor(decision, decision.pair)) };
  return asRace(runHere(plan, usersHarness()), report);
}

/** Slow work may end after the plan was locked, and must then change nothing. */
export function replacePlan(plan: Plan): void {
  if (!store().report.trial.lock) store().edit(setPlan, withAgents(plan, usersHarness()));
}

export const editPlan = (change: Partial<Plan>): void => replacePlan({ ...currentPlan(), ...change });

export function editRunning(change: Partial<Running>): void {
  const { running, tasks } = currentPlan();
  if (!running) return;
  const { timeLimit } = change;
  const retimed = tasks.map((task) =>
    timeLimit !== undefined && task.details?.prompt
      ? { ...task, details: { ...task.details, prompt: withTimeLimit(task.details.prompt, timeLimit) } }
      : task,
  );
  editPlan({ running: { ...running, ...change }, tasks: retimed });
}
