import { compareText } from '../base';
import type { Bill, BreakEven, PriceSource } from '../findings/decision';
import type { TeamOption } from '../method/rule/options';
import type { Costing } from '../model/costing';
import { type Interval, liesAbove } from '../stats';
import { type CostRatio, estimateFrom } from './cost-ratio';
import type { FilledColumn } from './evidence';
import type { OptionList } from './options';

/** Where bills get their figures. */
export interface CostSources {
  ratioOf: (option: TeamOption, to: TeamOption) => CostRatio | null;
  /** An option's cost a task on each board that gives one, or in the trial alone if that does. */
  costsOf: (option: TeamOption) => { cost: number; source: PriceSource }[];
}

const NO_BILL: Bill = {
  basis: 'no-price',
  monthly: null,
  band: null,
  ratio: null,
  ratioBand: null,
  sources: [],
};

const scaled = ({ low, high }: Interval, by: number, fixed = 0): Interval => ({
  low: fixed + low * by,
  high: fixed + high * by,
});

function billByTasks(option: TeamOption, { costsOf }: CostSources, { monthlyTasks }: Costing): Bill {
  const costs = costsOf(option);
  if (costs.length === 0) return NO_BILL;
  const { middle, band } = estimateFrom(costs.map(({ cost }) => cost));
  const sources = costs.map(({ source }) => source);
  return {
    ...NO_BILL,
    basis: 'tasks',
    monthly: middle * monthlyTasks,
    band: scaled(band, monthlyTasks),
    sources,
  };
}

/** As typed, or as forecast at the last switch until the real one is. */
const todaysBill = ({ monthlySpend: monthly, spendIsEstimate, forecast }: Costing): Bill =>
  spendIsEstimate
    ? { ...NO_BILL, basis: 'forecast', monthly, band: forecast?.band ?? null }
    : { ...NO_BILL, basis: 'entered', monthly };

/**
 * An option's cost over today's. Ratios from different boards do not multiply out, so while today's bill is a forecast,
 * they go through the last bill that was typed: recording a move then changes no other option's bill.
 */
function ratioToToday(
  option: TeamOption,
  today: TeamOption,
  { lastTyped }: OptionList,
  { ratioOf }: CostSources,
  { monthlySpend, fixedSpend }: Costing,
): CostRatio | null {
  const direct = ratioOf(option, today);
  const earlier = lastTyped && ratioOf(option, lastTyped.option);
  const isMeasuredSince = direct?.basis === 'trial' && earlier?.basis !== 'trial';
  if (!earlier || isMeasuredSince || monthlySpend === null) return direct;
  const [then, now] = [lastTyped.monthly - fixedSpend, monthlySpend - fixedSpend];
  if (then <= 0 || now <= 0) return direct;
  return { ...earlier, ratio: (earlier.ratio * then) / now, band: scaled(earlier.band, then / now) };
}

/** A bill for every option, or the reason why there is none. Each is scaled from today's, and only its metered part scales. */
export function billsOf(list: OptionList, sources: CostSources, costing: Costing): Bill[] {
  const { options, today, lastTyped } = list;
  const spend = today ? costing.monthlySpend : null;
  const fixed = spend === null ? 0 : Math.min(costing.fixedSpend, spend);
  // With no option in use, the one that most boards price takes its place, so that the bills can be compared.
  const [anchor] = today
    ? [today]
    : options.toSorted(
        (a, b) => sources.costsOf(b).length - sources.costsOf(a).length || compareText(a.name, b.name),
      );
  if (!anchor) return [];
  const anchorBill = spend === null ? billByTasks(anchor, sources, costing) : todaysBill(costing);
  return options.map((option): Bill => {
    const flat = costing.seats.find((seat) => seat.option === option.name)?.monthly;
    if (flat !== undefined) {
      // What a seat costs has nothing to do with the price of tokens.
      const ratio = spend !== null && option !== today ? flat / spend : null;
      const ratioBand = ratio === null ? null : { low: ratio, high: ratio };
      return { ...NO_BILL, basis: 'seats', monthly: flat, ratio, ratioBand };
    }
    if (option === anchor) return anchorBill;
    const wasTyped = lastTyped?.option.name === option.name;
    const found =
      today && !wasTyped
        ? ratioToToday(option, today, list, sources, costing)
        : sources.ratioOf(option, anchor);
    const againstToday = found && today && { ratio: found.ratio, ratioBand: found.band };
    // Scaling a forecast back would turn the bill that the user typed before the switch into a guess.
    if (wasTyped) return { ...NO_BILL, ...againstToday, basis: 'entered', monthly: lastTyped.monthly };
    if (found && anchorBill.monthly !== null) {
      const metered = anchorBill.monthly - fixed;
      const [monthly, band] = [fixed + metered * found.ratio, scaled(found.band, metered, fixed)];
      return { ...NO_BILL, ...againstToday, basis: found.basis, monthly, band, sources: found.sources };
    }
    const own = billByTasks(option, sources, costing);
    if (own.monthly === null) return found ? { ...NO_BILL, ...againstToday, basis: 'no-spend' } : NO_BILL;
    return spend === null ? { ...own, ...againstToday } : { ...NO_BILL, basis: 'no-shared-price' };
  });
}

const costIn = ({ cells }: FilledColumn, option: number) => cells[option]?.costPerTask ?? null;

/** A task costs `cost + (1 − rate) × F`, so the dearer of two pays once F is over Δcost ÷ Δrate. */
export function breakEvensOf(columns: readonly FilledColumn[], { options }: OptionList): BreakEven[] {
  return options.flatMap((dearer, a) =>
    options.flatMap((cheaper, b) => {
      const column = columns.findIndex(
        (each) => each.isRate && costIn(each, a) !== null && costIn(each, b) !== null,
      );
      const [high, low] = [columns[column]?.cells[a], columns[column]?.cells[b]];
      if (!high || !low) return [];
      const extraCost = (high.costPerTask ?? 0) - (low.costPerTask ?? 0);
      const extraPoints = high.score - low.score;
      if (extraCost <= 0 || extraPoints <= 0) return [];
      const againstToday = b === 0 ? high.relation : a === 0 ? low.relation : null;
      const tie = againstToday
        ? againstToday === 'tie'
        : !high.band || !low.band || !liesAbove(high.band, low.band);
      const failureCost = extraCost / (extraPoints / 100);
      return [
        { dearer: dearer.name, cheaper: cheaper.name, failureCost, tie, extraCost, extraPoints, column },
      ];
    }),
  );
}
