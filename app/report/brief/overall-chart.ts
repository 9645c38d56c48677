import { capitalise, formatDollars, sentences } from '../../core/base';
import { isPriced, type Priced } from '../../core/method/cost/cost';
import { cheapestOverall, type CheapestRange, overallCost } from '../../core/method/cost/overall';
import { USUAL_FAILURE_COST } from '../../core/model/costing';
import { greatest, least } from '../../core/stats';
import { failureCostWords, FAILURES_NOTICED, rangeWords, rowNamer, sourceWords } from '../../core/words/cost';
import { formatScore } from '../../core/words/scores';
import type { WordedBoard, WordedCostedBoard } from '../../core/words/worded-board';
import { costAxis } from './cost-chart';
import type { PointAxis } from './point-chart';
import type { TextTable } from './text-table';

/** Points along a curve, which is no straight line on log axes. */
const SAMPLES = 24;
/** How far the axis runs past the first and last switch points, as a multiple. */
const MARGIN = 2;

/** What a failed task costs, and what a task then costs overall. */
interface Spot {
  x: number;
  y: number;
}

/** The cheapest row overall against the cost of a failed task, as data. */
export interface OverallChart {
  title: string;
  key: string;
  source: string;
  x: PointAxis;
  y: PointAxis;
  /** Left to right. Each but the first starts at a switch point. */
  stretches: { label: string; range: string; tie: boolean; curve: Spot[] }[];
  today: { label: string; curve: Spot[] } | null;
  own: { label: string; x: number } | null;
  table: TextTable;
}

function curveOf(row: Priced, from: number, to: number): Spot[] {
  return Array.from({ length: SAMPLES + 1 }, (_, step) => {
    const x = step === SAMPLES ? to : from * (to / from) ** (step / SAMPLES);
    return { x, y: overallCost(row, x) };
  });
}

function stretchTable(
  board: WordedBoard,
  stretches: readonly CheapestRange[],
  failureCost: number | null,
): TextTable {
  const name = rowNamer(board);
  return {
    head: [
      'If a failed task costs',
      'Cheapest overall',
      'Against the one before',
      capitalise(board.scale.label),
      'Per task',
      `Overall, at ${failureCostWords(failureCost)}`,
    ],
    rows: stretches.map((stretch, at) => [
      capitalise(rangeWords(stretch)),
      name(stretch.row),
      at === 0 ? '' : stretch.tie ? 'Within a tie' : 'Ahead',
      formatScore(stretch.row.score, board.scale),
      formatDollars(stretch.row.costPerTask),
      formatDollars(overallCost(stretch.row, failureCost ?? USUAL_FAILURE_COST)),
    ]),
    numeric: [3, 4, 5],
  };
}

/** Null where one row is the cheapest whatever a failure costs, or none can be. */
export function overallChart(costed: WordedCostedBoard, failureCost: number | null): OverallChart | null {
  const { board } = costed;
  const stretches = cheapestOverall(board);
  if (stretches.length < 2) return null;
  const name = rowNamer(board);
  const switches = stretches.slice(1).flatMap(({ from }) => [from / MARGIN, from * MARGIN]);
  const marked = failureCost ?? USUAL_FAILURE_COST;
  const x = costAxis(marked ? [...switches, marked] : switches);
  const ends = x.ticks.map(({ value }) => value);
  const [left, right] = [least(ends), greatest(ends)];
  const drawn = stretches.map((stretch) => ({
    label: name(stretch.row),
    range: rangeWords(stretch),
    tie: stretch.tie,
    curve: curveOf(stretch.row, Math.max(left, stretch.from), Math.min(right, stretch.to)),
  }));
  const inUse = board.rows.filter(isPriced).find((row) => row.current);
  const today = inUse ? { label: `${name(inUse)} (in use)`, curve: curveOf(inUse, left, right) } : null;
  const heights = [...drawn, ...(today ? [today] : [])].flatMap(({ curve }) => curve.map(({ y }) => y));
  return {
    title: `The cheapest overall on ${board.name}`,
    key: sentences(
      'At each dot a costlier row takes over.',
      drawn.some(({ tie }) => tie) && 'A hollow dot is within a tie.',
    ),
    source: sentences(FAILURES_NOTICED, sourceWords(costed)),
    x: { ...x, title: 'What a failed task costs you (log scale)' },
    y: { ...costAxis(heights.filter((y) => y > 0)), title: 'A task with its failures (log scale)' },
    stretches: drawn,
    today,
    own: marked ? { label: capitalise(failureCostWords(failureCost)), x: marked } : null,
    table: stretchTable(board, stretches, failureCost),
  };
}
