// How often the rule finds a lead that is not there, or drops the best candidate.
import { HOLM_LEVEL } from '../../app/core/method/pair/test';
import { DEFAULT_THRESHOLDS, reaches } from '../../app/core/model/thresholds';
import { type Interval, rankRanges } from '../../app/core/stats';
import { countBand, pairedTests } from './product';
import { type Chance, drawBoard, quantile, type Scenario } from './world';

export const EQUAL_RATE = 0.5;
export const BEST_RATE = 0.51;
/** Testing every pair of a larger field on every simulated board would take minutes. */
const MOST_PAIRED = 10;

/** Shares of the simulated boards. */
export interface LeadRates {
  anyLead: number;
  marginPasses: number;
  /** Null for a field of over MOST_PAIRED. */
  pairedLead: number | null;
  bestDropped: number;
}

const behind = (bands: readonly Interval[]): boolean[] => rankRanges(bands).map(({ best }) => best > 1);

const pairedTestSeparates = (outcomes: readonly number[][]): boolean =>
  pairedTests(outcomes).some(({ holm }) => holm <= HOLM_LEVEL);

/** One result for each size of field. A smaller field is the first candidates of the largest. */
export function simulateLeads(
  scenario: Scenario,
  tasks: number,
  fields: readonly number[],
  boards: number,
  chance: Chance,
): LeadRates[] {
  const [equalBar, bestBar] = [quantile(EQUAL_RATE), quantile(BEST_RATE)];
  const tallies = fields.map((size) => ({
    size,
    anyLead: 0,
    marginPasses: 0,
    pairedLead: 0,
    bestDropped: 0,
  }));
  const known: Interval[] = [];
  const bandOf = (outcomes: readonly number[]): Interval => {
    let passes = 0;
    for (let task = 0; task < tasks; task++) passes += outcomes[task] ?? 0;
    return (known[passes] ??= countBand(passes, tasks));
  };
  for (let board = 0; board < boards; board++) {
    const run = drawBoard(scenario, tasks, chance);
    const outcomes = Array.from({ length: Math.max(...fields) }, () => run(() => equalBar));
    const bands = outcomes.map(bandOf);
    const best = bandOf(run(() => bestBar));
    for (const tally of tallies) {
      const dropped = behind(bands.slice(0, tally.size)).filter(Boolean).length;
      if (dropped > 0) tally.anyLead++;
      if (reaches(dropped / tally.size, DEFAULT_THRESHOLDS.shareBehind)) tally.marginPasses++;
      if (tally.size <= MOST_PAIRED && pairedTestSeparates(outcomes.slice(0, tally.size))) tally.pairedLead++;
      if (behind([best, ...bands.slice(1, tally.size)])[0]) tally.bestDropped++;
    }
  }
  return tallies.map(({ size, anyLead, marginPasses, pairedLead, bestDropped }) => ({
    anyLead: anyLead / boards,
    marginPasses: marginPasses / boards,
    pairedLead: size <= MOST_PAIRED ? pairedLead / boards : null,
    bestDropped: bestDropped / boards,
  }));
}
