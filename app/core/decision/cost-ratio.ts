// What one option costs a task, as a multiple of another's cost.
import type { PriceSource } from '../findings/decision';
import { countsSuccesses } from '../method/cost/cost';
import { greatest, type Interval, least, mean } from '../stats';
import type { JudgedBoard } from './boards-in-order';
import type { Matchup } from './matchups';

export interface CostRatio {
  basis: 'ratio' | 'list-prices' | 'trial';
  ratio: number;
  band: Interval;
  sources: PriceSource[];
}

/** A pair's ratio on one board misses its ratio on another by about this factor, half of the time. */
const USUAL_MISS = 2;

export const priceSourceOf = (judged: JudgedBoard): PriceSource => ({
  board: judged.board.id,
  name: judged.board.name,
  // The day under which the library lists an undated run is not the day of its prices.
  date: judged.board.extent?.newest?.day ?? judged.entry.board.date,
});

/** The geometric mean, in a band from half to twice that, widened to hold each value. */
export function estimateFrom(values: readonly number[]): { middle: number; band: Interval } {
  const middle = values.length === 1 ? least(values) : Math.exp(mean(values.map(Math.log)));
  return {
    middle,
    band: { low: least([middle / USUAL_MISS, ...values]), high: greatest([middle * USUAL_MISS, ...values]) },
  };
}

const preferring = <T>(items: readonly T[], isWanted: (item: T) => boolean) =>
  items.some(isWanted) ? items.filter(isWanted) : items;

/** The boards that price both: the independent ones if there are any, and of those, the ones at the options' efforts. */
function pricedMatchups(matchups: readonly Matchup[]) {
  const priced = matchups.flatMap((matchup) => {
    const [{ costPerTask: own }, { costPerTask: other }] = matchup.rows;
    return own === null || other === null ? [] : [{ matchup, own, other }];
  });
  const independent = preferring(
    priced,
    ({ matchup: { group } }) => group === 'carries-over' || group === 'independent',
  );
  return preferring(independent, ({ matchup }) => matchup.atOtherEffort === 0);
}

export function ratioOnBoards(matchups: readonly Matchup[]): CostRatio | null {
  const priced = pricedMatchups(matchups).filter(({ other }) => other > 0);
  if (priced.length === 0) return null;
  const { middle, band } = estimateFrom(priced.map(({ own, other }) => own / other));
  return {
    basis: 'ratio',
    ratio: middle,
    band,
    sources: priced.map(({ matchup }) => priceSourceOf(matchup)),
  };
}

interface ListPrice {
  input: number;
  output: number;
  date: string;
}

export function ratioOfListPrices(own: ListPrice | null, other: ListPrice | null): CostRatio | null {
  if (!own || !other || other.input + other.output === 0) return null;
  const { middle, band } = estimateFrom([(own.input + own.output) / (other.input + other.output)]);
  return {
    basis: 'list-prices',
    ratio: middle,
    band,
    sources: [{ board: null, name: 'list prices', date: own.date }],
  };
}

/** How much less a task costs with the first option, counting each failure at `failureCost`. Null unless a board has rates and costs for both. */
export function allInSaving(matchups: readonly Matchup[], failureCost: number): number | null {
  const savings = pricedMatchups(matchups.filter(({ board }) => countsSuccesses(board))).map(
    ({ matchup: { rows }, own, other }) =>
      other - own + (((rows[0].score ?? 0) - (rows[1].score ?? 0)) / 100) * failureCost,
  );
  return savings.length > 0 ? mean(savings) : null;
}
