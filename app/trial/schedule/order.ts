import { groupBy } from '../../core/base';
import type { AttemptId } from '../attempts/run-status';
import {
  baselineTurns,
  candidatesOf,
  candidatesToRun,
  type Plan,
  shuffled,
  turnKey,
  turnsOf,
} from '../plan/plan';

/**
 * Every attempt that a run may make, in one stage for each of the rule's looks. Within a turn the candidates
 * alternate, so that a provider's bad hour, or a run cut short, favours none of them.
 */
export function stagesOf(plan: Plan, looks: readonly number[]): AttemptId[][] {
  const candidates = candidatesToRun(plan);
  const notKept = new Set(baselineTurns(plan).map(turnKey));
  const turns = turnsOf(plan);
  const orders = new Map(
    [...groupBy(turns, ({ task }) => task).keys()].map((task) => [
      task,
      shuffled(candidates, [plan.seed, task]),
    ]),
  );
  return looks.map((look, stage) =>
    turns
      .slice(looks[stage - 1] ?? 0, look)
      .flatMap((turn) =>
        (orders.get(turn.task) ?? [])
          .filter((candidate) => candidate !== plan.baseline || notKept.has(turnKey(turn)))
          .map((candidate) => ({ candidate, ...turn })),
      ),
  );
}

/** By task, candidate and number, as the plan lists them. */
export function inPlanOrder<Each extends AttemptId>(plan: Plan, attempts: Each[]): Each[] {
  const tasks = new Map(plan.tasks.map(({ id }, place) => [id, place]));
  const candidates = candidatesOf(plan);
  return attempts.sort(
    (a, b) =>
      (tasks.get(a.task) ?? 0) - (tasks.get(b.task) ?? 0) ||
      candidates.indexOf(a.candidate) - candidates.indexOf(b.candidate) ||
      a.number - b.number,
  );
}
