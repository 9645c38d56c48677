import { compareText, hashOf } from '../../core/base';
import type { AttemptId } from '../attempts/run-status';
import { candidatesToRun, heldOut, type Plan } from '../plan/plan';

const shuffled = (names: readonly string[], seed: unknown): string[] =>
  names
    .map((name) => ({ name, place: hashOf([seed, name]) }))
    .sort((a, b) => compareText(a.place, b.place))
    .map(({ name }) => name);

/**
 * Every attempt that a run makes. It goes task by task, so that few prepared tasks are on disk at once. Within a task
 * the candidates alternate, so that a provider's bad hour, or a run cut short, favours none of them.
 */
export function attemptOrder(plan: Plan): AttemptId[] {
  const tasks = heldOut(plan).map(({ id }) => id);
  const numbers = Array.from({ length: plan.attempts }, (_, before) => before + 1);
  return shuffled(tasks, plan.seed).flatMap((task) => {
    const order = shuffled(candidatesToRun(plan), [plan.seed, task]);
    return numbers.flatMap((number) => order.map((candidate) => ({ candidate, task, number })));
  });
}
