// What the product makes of rows with these results. Bands are in percent.
import { allPairs, type TestedPair } from '../../app/core/method/pair/all-pairs';
import { bandOf } from '../../app/core/method/rule/band';
import type { Row } from '../../app/core/model/board';
import { draftRow } from '../../app/core/readers/draft/draft';
import { type Interval, mean, reweight } from '../../app/core/stats';

function bandOfRow(stated: Partial<Row>): Interval {
  const band = bandOf(draftRow(stated).row, { isRate: true, spreadMeaning: '95' });
  if (!band) throw new Error('A pass rate with a task count must have a band.');
  return band;
}

export const countBand = (passes: number, tasks: number): Interval =>
  bandOfRow({ score: (100 * passes) / tasks, passes, tasks });

export const repeatsBand = (rates: number[], attempts: number): Interval =>
  bandOfRow({
    score: 100 * mean(rates),
    tasks: rates.length,
    perTask: { rates, attempts: rates.map(() => attempts), costs: null },
  });

/** Every pair's test. A row's key is its place in the list. */
export function pairedTests(outcomes: readonly number[][]): TestedPair[] {
  const pairs = allPairs(
    outcomes.map(
      (rates, at) => draftRow({ key: String(at), perTask: { rates, attempts: null, costs: null } }).row,
    ),
  );
  if (!pairs) throw new Error('There are too many rows to test every pair.');
  return pairs;
}

export function matchedBand(cells: readonly { weight: number; outcomes: number[] }[]): Interval {
  const { band } = reweight(
    cells.map(({ weight, outcomes }) => ({ weight, rate: mean(outcomes), tasks: outcomes.length })),
  );
  return { low: 100 * band.low, high: 100 * band.high };
}
