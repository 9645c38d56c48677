import type { Bill, BreakEven, TrialOutlook } from '../findings/decision';
import type { TrialSize, TrialSummary } from '../findings/trial-summary';
import type { Costing } from '../model/costing';
import { greatest, least, liesAbove } from '../stats';
import type { FilledColumn } from './evidence';
import type { OptionList } from './options';

const costIn = ({ cells }: FilledColumn, option: number) => cells[option]?.costPerTask ?? null;

/** An option's cost a task over today's, in each column that prices both. */
function ratiosOf(columns: readonly FilledColumn[], option: number) {
  return columns.flatMap((each, column) => {
    const [own, todays] = [costIn(each, option), costIn(each, 0)];
    return own !== null && todays ? [{ column, ratio: own / todays }] : [];
  });
}

/** Bills by tasks all come from one column, or they could not be compared. */
function columnForTasks(columns: readonly FilledColumn[]): number {
  const priced = columns.map(
    ({ cells }) => cells.filter((cell) => typeof cell?.costPerTask === 'number').length,
  );
  return priced.indexOf(Math.max(1, ...priced));
}

/** A bill for every option, or the reason why there is none. Today's option, if there is one, is the first. */
export function billsOf(
  columns: readonly FilledColumn[],
  { options, today }: OptionList,
  costing: Costing,
): Bill[] {
  const { monthlySpend, monthlyTasks, seats } = costing;
  const byTasks = today ? columns.findIndex((column) => costIn(column, 0) !== null) : -1;
  const from = byTasks < 0 ? columnForTasks(columns) : byTasks;
  const forTasks = (option: number) => {
    const cost = columns[from] ? costIn(columns[from], option) : null;
    return cost === null ? null : cost * monthlyTasks;
  };
  const spend = today ? monthlySpend : null;
  return options.map((option, at): Bill => {
    const ratios = today && at > 0 ? ratiosOf(columns, at) : [];
    const [first] = ratios;
    const all = ratios.map(({ ratio }) => ratio);
    const known = {
      column: first?.column ?? null,
      ratio: first?.ratio ?? null,
      ratios: all.length > 1 ? { low: least(all), high: greatest(all) } : null,
    };
    const flat = seats.find((seat) => seat.option === option.name);
    if (flat) {
      // What a seat costs has nothing to do with the price of tokens.
      const ratio = spend && at > 0 ? flat.monthly / spend : null;
      return { basis: 'seats', monthly: flat.monthly, column: null, ratio, ratios: null };
    }
    if (spend !== null && at === 0) return { ...known, basis: 'entered', monthly: spend };
    const base = spend ?? forTasks(0);
    if (first && base !== null) return { ...known, basis: 'ratio', monthly: base * first.ratio };
    const own = spend === null ? forTasks(at) : null;
    if (own !== null) return { ...known, basis: 'tasks', monthly: own, column: from };
    const isPriced = columns.some((column) => costIn(column, at) !== null);
    return { ...known, basis: isPriced ? 'no-shared-price' : 'no-price', monthly: null };
  });
}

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

/** The usual trial of two options, or of the challenger alone on a standing suite, at the prices of the first column that has both. */
export function outlookOf(
  columns: readonly FilledColumn[],
  baseline: number,
  challenger: number,
  trial: TrialSummary,
  suite: TrialSize | null,
): TrialOutlook {
  const { tasks, attempts, confirms } = suite ?? trial.newSize;
  const [pairCost = null] = columns.flatMap((column) => {
    const [a, b] = [suite ? 0 : costIn(column, baseline), costIn(column, challenger)];
    return a === null || b === null ? [] : [a + b];
  });
  const [shown = null] = columns.flatMap(({ name, cells, isRate, board }) => {
    const [a, b] = [cells[baseline], cells[challenger]];
    return isRate && board !== null && a && b ? [{ board: name, points: b.score - a.score }] : [];
  });
  const tasksForGap = shown && shown.points !== 0 ? trial.tasksToConfirm(Math.abs(shown.points)) : null;
  return {
    tasks,
    attempts,
    cost: pairCost && pairCost * tasks * attempts,
    confirms,
    shown,
    tasksForGap,
    ...(suite && { alone: true }),
  };
}
