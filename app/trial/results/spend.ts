import { greatest, sum } from '../../core/stats';
import type { Trial } from '../plan/trial';
import type { Spend } from '../rules/rule';
import { type Counted, isKept } from './attempts';

/** A journal also knows what the tries that ended in a fault cost. Of several states of one run, the fullest is the latest. */
export function spendOf({ plan, runs }: Trial, attempts: readonly Counted[]): Spend {
  const own = attempts.filter((attempt) => !plan || !isKept(attempt, plan));
  const latest = runs.toSorted((a, b) => a.attempts.length - b.attempts.length).at(-1);
  const spent = greatest([sum(own.map(({ cost = 0 }) => cost)), latest?.spent ?? 0]);
  return { spent: spent > 0 ? spent : null, stoppedAtBudget: latest?.stoppedAtBudget ?? null };
}
