import { formatCount, sentences } from '../../core/base';
import { comparesModels } from '../../core/method/compare/versus';
import { isPriced, type Priced, runAlike } from '../../core/method/cost/cost';
import { cheapestOverall } from '../../core/method/cost/overall';
import { bestLowerBoundRow } from '../../core/method/rule/standings';
import { greatest, least } from '../../core/stats';
import { rowNamer, sourceWords } from '../../core/words/cost';
import type { WordedCostedBoard } from '../../core/words/worded-board';
import { type ChartPoint, type PointAxis, type PointChart, scoreAxis } from './point-chart';

const MOST_POINTS = 80;
const MOST_TICKS = 11;

/** Round dollar amounts that enclose the costs, which are all above zero. */
export function costAxis(costs: readonly number[]): PointAxis {
  const [low, high] = [least(costs) / 1.05, greatest(costs) * 1.05];
  const first = Math.floor(Math.log10(low));
  const powers = Array.from({ length: Math.ceil(Math.log10(high)) - first + 1 }, (_, at) => first + at);
  const ticksAt = (steps: number[]) => {
    const all = powers.flatMap((power) => steps.map((step) => Number(`${step}e${power}`)));
    return all.slice(
      all.findLastIndex((value) => value <= low),
      all.findIndex((value) => value >= high) + 1,
    );
  };
  const values =
    [
      [1, 2, 5],
      [1, 3],
    ]
      .map(ticksAt)
      .find(({ length }) => length <= MOST_TICKS) ?? ticksAt([1]);
  const label = (value: number) =>
    value >= 1 ? formatCount(value) : value >= 0.01 ? value.toFixed(2) : value;
  return {
    title: 'Cost per task (log scale)',
    log: true,
    ticks: values.map((value) => ({ value, label: `$${label(value)}` })),
  };
}

/** The rows with a cost, those that a reader looks for first. */
export function byInterest({ board }: WordedCostedBoard): Priced[] {
  const cheapest = new Set(cheapestOverall(board).map(({ row }) => row.key));
  const interest = ({ key, current, shortlisted, onFrontier }: Priced) =>
    [current, cheapest.has(key), shortlisted, onFrontier].reduce(
      (total, holds) => 2 * total + Number(holds),
      0,
    );
  return board.rows.filter(isPriced).sort((a, b) => interest(b) - interest(a));
}

/** Null where no row has a cost that a log axis can hold. */
export function costChart(costed: WordedCostedBoard): PointChart | null {
  const { board, cost } = costed;
  const paid = byInterest(costed).filter((row) => row.costPerTask > 0);
  const rows = paid.slice(0, MOST_POINTS);
  if (rows.length === 0) return null;
  const plan = cost.escalation?.costPerTask ? cost.escalation : null;
  const shade = comparesModels(board) ? bestLowerBoundRow(board.rows, board.scale)?.band : null;
  const frontier = runAlike(board) ? rows.filter((row) => row.onFrontier) : [];
  const labelOf = rowNamer(board);
  const points = rows.map((row): ChartPoint => ({
    label: row.current ? `${labelOf(row)} (in use)` : labelOf(row),
    minor: !(row.current || row.shortlisted || row.onFrontier),
    x: row.costPerTask,
    y: row.score,
    yBand: row.band,
    lit: !!shade && !!row.shortlisted,
  }));
  if (plan) {
    const { costPerTask: x, score: y, band: yBand } = plan;
    points.unshift({ label: 'Cheap first, then escalate', x, y, yBand, special: true });
  }
  return {
    title: `Score against cost on ${board.name}`,
    key: sentences(
      rows.some((row) => row.band) && 'Bars are 95% bands.',
      shade && 'Filled rows touch the shade, the leader’s band, and so tie for the lead.',
      frontier.length > 1 && 'The dashed frontier joins the best scores for the money, noise aside.',
      plan && 'The diamond tries a cheap row, then a strong one.',
      paid.length > rows.length && `${MOST_POINTS} of ${formatCount(paid.length)} rows are drawn.`,
    ),
    source: sourceWords(costed),
    x: costAxis(points.map(({ x }) => x)),
    y: scoreAxis(board.scale.label, board.scale, [
      ...rows,
      ...(plan ? [plan] : []),
      ...(shade ? [{ score: shade.low, band: shade }] : []),
    ]),
    points,
    steps: frontier.map((row) => ({ x: row.costPerTask, y: row.score })).sort((a, b) => a.x - b.x),
    shade,
  };
}
