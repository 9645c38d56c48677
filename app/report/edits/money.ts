// What the team spends, and what a failure costs it.

import type { Bill } from '../../core/findings/decision';
import { contextOf, priceFactorsOf } from '../../core/method/rule/context';
import { type Costing, typedSpend } from '../../core/model/costing';
import type { Report } from '../model/report';
import { raceTermsFor } from './plan-rule';

const changeCosting = (report: Report, change: Partial<Costing>): Report => ({
  ...report,
  costing: { ...report.costing, ...change },
});

/** Null goes back to the default. */
export const setMonthlyTasks = (report: Report, tasks: number | null): Report =>
  changeCosting(report, { monthlyTasks: tasks ?? report.defaults.costing.monthlyTasks });

/** The last switch's forecast, while the option that it was made for is in use. */
export function forecastOf(report: Report): Costing['forecast'] {
  const { forecast } = report.costing;
  return forecast?.option === contextOf(report).roster.today?.name ? forecast : undefined;
}

/** Null goes back to the forecast, if there is one. */
export function setMonthlySpend(report: Report, typed: number | null): Report {
  const estimate = typed === null && report.costing.forecast ? forecastOf(report)?.monthly : null;
  const costing = { ...report.costing, monthlySpend: typed };
  delete costing.spendIsEstimate;
  return {
    ...report,
    costing: estimate ? { ...costing, monthlySpend: estimate, spendIsEstimate: true } : costing,
  };
}

/** The part of today's bill that is seats, and so does not scale. */
export const setFixedSpend = (report: Report, dollars: number | null): Report =>
  changeCosting(report, { fixedSpend: dollars ?? 0 });

/** After a move from the option `left`: the new one's bill stands in for today's, and the typed one is kept as it was. */
export function forecastSpend(moved: Report, left: string | null, bill: Bill | undefined): Report {
  const { costing } = moved;
  const option = contextOf(moved).roster.today?.name;
  const typed = typedSpend(costing);
  const before =
    typed !== null && left !== null ? { option: left, monthly: typed } : (costing.forecast?.before ?? null);
  if (option === undefined || (costing.monthlySpend === null && !before)) return moved;
  // Without today's bill, an option's is only a count of tasks times a board's price.
  const known = costing.monthlySpend !== null && left !== null ? bill : undefined;
  const forecast = { option, monthly: known?.monthly ?? null, band: known?.band ?? null, before };
  return setMonthlySpend(changeCosting(moved, { forecast }), null);
}

/** A race that is not yet locked counts the same figure. */
export function setFailureCost(report: Report, failureCost: number | null): Report {
  const changed = changeCosting(report, { failureCost });
  const { plan, lock } = report.trial;
  if (!plan?.race || lock) return changed;
  const race = { ...raceTermsFor(changed), budget: plan.race.budget };
  return { ...changed, trial: { ...changed.trial, plan: { ...plan, race } } };
}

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
