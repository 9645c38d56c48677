import { compareText } from '../../base';
import type { Band, Scale, Standing } from '../../findings/standing';
import { frontier, type Interval, liesAbove, rankRanges } from '../../stats';
import { bandOf } from './band';
import type { Context } from './context';
import type { FilledBoard } from './filled-board';
import { asNamed, rowsOfOptions } from './option-rows';
import type { Scored } from './rescore';
import { currentRow, effortOfRow, effortWanted, type Roster } from './roster';

export type Relation = 'ahead' | 'tie' | 'behind';
export type Judged = Standing & { score: number; band: Band; bestRank: number; worstRank: number };

export const isJudged = (row: Standing): row is Judged => row.band !== null;

/** The band turned so that higher is better. */
export const orientedBand = (band: Interval, scale: Scale): Interval =>
  scale.higherIsBetter ? band : { low: -band.high, high: -band.low };

/** How `a` stands to `b`. */
export function relation(a: Interval, b: Interval, scale: Scale): Relation {
  const [first, second] = [orientedBand(a, scale), orientedBand(b, scale)];
  return liesAbove(first, second) ? 'ahead' : liesAbove(second, first) ? 'behind' : 'tie';
}

/** The option whose band has the best lower bound. A row is shortlisted if and only if its band reaches that. */
export function bestLowerBoundRow(rows: readonly Standing[], scale: Scale): Judged | null {
  const floor = (row: Judged) => orientedBand(row.band, scale).low;
  return asNamed(rows)
    .filter(isJudged)
    .reduce<Judged | null>((best, row) => (best && floor(best) >= floor(row) ? best : row), null);
}

function unranked(row: Scored, { bandRules, scale }: FilledBoard, roster: Roster): Standing {
  const { key, name, score, publishedScore, tasks, harness, costPerTask, firstTry } = row;
  // A rate where lower is better counts no successes.
  const succeeds = bandRules.isRate && scale.higherIsBetter && score !== null && score > 0;
  const [model, effort] = [roster.modelOf(row), effortOfRow(row)];
  return {
    key,
    name,
    model,
    effort,
    ...(effort !== null && effort === effortWanted(roster, model) && { atStatedEffort: true }),
    attempts: row.attempts,
    named: roster.named.length > 0,
    score,
    publishedScore,
    band: bandOf(row, bandRules),
    firstTry: firstTry && { score: firstTry.score },
    tasks,
    harness,
    bestRank: null,
    worstRank: null,
    shortlisted: null,
    current: false,
    costPerTask,
    costPerSuccess: succeeds && costPerTask !== null ? costPerTask / (score / 100) : null,
    onFrontier: null,
  };
}

/** Bands, rank ranges and the shortlist for these candidates, best first. */
export function standingsOf(
  candidates: readonly Scored[],
  filled: FilledBoard,
  { roster, intent }: Context,
  marked: string | null,
): Standing[] {
  const sign = filled.scale.higherIsBetter ? 1 : -1;
  const merit = (row: Standing) => (row.score === null ? -Number.MAX_VALUE : sign * row.score);
  const rows = candidates
    .map((row) => unranked(row, filled, roster))
    .sort((a, b) => merit(b) - merit(a) || compareText(a.name, b.name));

  const current = marked === null ? currentRow(rows, roster, intent) : rows.find(({ key }) => key === marked);
  if (current) current.current = true;
  const asked = rowsOfOptions(rows, roster, intent);
  for (const row of rows) if (!asked.has(row) && !row.current) row.otherSetting = true;

  const judged = rows.filter(isJudged);
  const leader = bestLowerBoundRow(rows, filled.scale);
  for (const row of judged)
    row.shortlisted = !leader || relation(row.band, leader.band, filled.scale) !== 'behind';
  rankRanges(judged.map((row) => orientedBand(row.band, filled.scale))).forEach(({ best, worst }, index) => {
    Object.assign(judged[index] ?? {}, { bestRank: best, worstRank: worst });
  });

  const priced = rows.flatMap((row) =>
    row.costPerTask === null || row.score === null ? [] : [{ row, cost: row.costPerTask, score: merit(row) }],
  );
  const efficient = new Set(frontier(priced));
  for (const point of priced) point.row.onFrontier = efficient.has(point);
  return rows;
}
