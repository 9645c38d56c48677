// What a move would save in a month, with failed tasks counted.
import type { Bill, MonthlySaving } from '../findings/decision';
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
  /** How far the saving's band reaches each way, in dollars a task. */
  reach?: number;
}

export type SavingOf = (option: string, measured: Measured, failureCost: number) => MonthlySaving;

export function savingFinder(
  { options, today }: OptionList,
  bills: readonly Bill[],
  { costsOf }: CostSources,
  { monthlySpend, fixedSpend, monthlyTasks }: Costing,
): SavingOf {
  const billOf = (name: string | undefined) => bills[options.findIndex((option) => option.name === name)];
  return (option, { points, costs, reach = 0 }, failureCost) => {
    const known = today ? costsOf(today).map(({ cost }) => cost) : [];
    const costPerTask = costs?.today ?? (known.length > 0 ? estimateFrom(known).middle : null);
    const [todays, own] = [billOf(today?.name), billOf(option)];
    const metered = monthlySpend === null || todays?.basis === 'seats' ? 0 : monthlySpend - fixedSpend;
    const tasksFrom = metered > 0 && costPerTask ? { metered, costPerTask } : null;
    const tasks = tasksFrom ? tasksFrom.metered / tasksFrom.costPerTask : monthlyTasks;

    const billSaving = () => {
      // A flat price, or a bill that is all seats, does not follow what the attempts cost.
      const isFlat = [todays, own].some((bill) => bill?.basis === 'seats') || (!!monthlySpend && metered <= 0);
      if (isFlat && typeof todays?.monthly === 'number' && typeof own?.monthly === 'number')
        return todays.monthly - own.monthly;
      if (costs !== undefined) return costs && tasks * (costs.today - costs.own);
      return costPerTask !== null && typeof own?.ratio === 'number' ? tasks * costPerTask * (1 - own.ratio) : null;
    };
    const bill = billSaving();
    const failures = tasks * (points / 100) * failureCost;
    const total = (bill ?? 0) + failures;
    const band = { low: total - tasks * reach, high: total + tasks * reach };
    return { tasks, tasksFrom, bill, failures, total, band };
  };
}
