// What the team spends, and what a failure costs it.

import { priceFactorsOf } from '../../core/method/rule/context';
import type { Costing } from '../../core/model/costing';
import type { Report } from '../model/report';

const changeCosting = (report: Report, change: Partial<Costing>): Report => ({
  ...report,
  costing: { ...report.costing, ...change },
});

/** Null goes back to the default. */
export const setMonthlyTasks = (report: Report, tasks: number | null): Report =>
  changeCosting(report, { monthlyTasks: tasks ?? report.defaults.costing.monthlyTasks });

export function setMonthlySpend(report: Report, monthlySpend: number | null): Report {
  const costing = { ...report.costing, monthlySpend };
  delete costing.spendIsEstimate;
  return { ...report, costing };
}

/** A spend that the user did not type. */
export const estimateMonthlySpend = (report: Report, monthlySpend: number | null): Report =>
  monthlySpend === null
    ? setMonthlySpend(report, null)
    : changeCosting(report, { monthlySpend, spendIsEstimate: true });

export const setFailureCost = (report: Report, failureCost: number | null): Report =>
  changeCosting(report, { failureCost });

/** Gives an option a flat price a month, or with null, bills it by its tasks again. */
export const setSeats = (report: Report, option: string, monthly: number | null): Report =>
  changeCosting(report, {
    seats: [
      ...report.costing.seats.filter((seat) => seat.option !== option),
      ...(monthly === null ? [] : [{ option, monthly }]),
    ],
  });

/** Multiplies a model's published costs on every board. Null or 1 takes that back. */
export const setPriceFactor = (report: Report, model: string, factor: number | null): Report =>
  changeCosting(report, {
    priceFactors: [
      ...priceFactorsOf(report).filter((change) => change.model !== model),
      ...(factor === null || factor === 1 ? [] : [{ model, factor }]),
    ],
  });
