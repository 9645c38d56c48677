// What a move would save in a month, with failed tasks counted.
import type { Bill, MonthlySaving } from '../findings/decision';
import type { Saving } from '../findings/race';
import type { Costing } from '../model/costing';
import { estimateFrom } from './cost-ratio';
import type { CostSources } from './money';
import type { OptionList } from './options';

/** What a trial found of an option, against today's. */
interface Measured {
  /** Its lead in pass rate. */
  points: number;
  /** Each one's cost a task in a race, or null where that counts none. Without it, the bills' ratio is used. */
  costs?: { own: number; today: number } | null;
  /** A race's own saving a task, which it draws a little towards zero, with its band. */
  saving?: Saving;
}

export type SavingOf = (option: string, measured: Measured, failureCost: number) => MonthlySaving;

export function savingFinder(
  { options, today }: OptionList,
  bills: readonly Bill[],
  { costsOf }: CostSources,
  { monthlySpend, fixedSpend, monthlyTasks }: Costing,
): SavingOf {
  const billOf = (name: string | undefined) => bills[options.findIndex((option) => option.name === name)];
  return (option, { points, costs, saving }, failureCost) => {
    const known = today ? costsOf(today).map(({ cost }) => cost) : [];
    const costPerTask = costs?.today ?? (known.length > 0 ? estimateFrom(known).middle : null);
    const [todays, own] = [billOf(today?.name), billOf(option)];
    const metered = monthlySpend === null || todays?.basis === 'seats' ? 0 : monthlySpend - fixedSpend;
    const tasksFrom = metered > 0 && costPerTask ? { metered, costPerTask } : null;
    const tasks = tasksFrom ? tasksFrom.metered / tasksFrom.costPerTask : monthlyTasks;

    const estimated =
      costPerTask !== null && typeof own?.ratio === 'number' ? costPerTask * (1 - own.ratio) : null;
    const aTask = costs === undefined ? estimated : costs && costs.today - costs.own;
    const byUse = aTask === null ? null : tasks * aTask;
    // A flat price, or a bill that is all seats, does not follow what the attempts cost.
    const isFlat = [todays, own].some((bill) => bill?.basis === 'seats') || (!!monthlySpend && metered <= 0);
    const bill =
      isFlat && typeof todays?.monthly === 'number' && typeof own?.monthly === 'number'
        ? todays.monthly - own.monthly
        : byUse;
    const failures = tasks * (points / 100) * failureCost;
    const monthly = (end: keyof Saving) =>
      (bill ?? 0) + (saving ? tasks * saving[end] - (byUse ?? 0) : failures);
    const band = { low: monthly('low'), high: monthly('high') };
    return { tasks, tasksFrom, bill, failures, total: monthly('mean'), band };
  };
}
