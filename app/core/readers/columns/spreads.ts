import { InputError } from '../../base';
import type { SpreadMeaning } from '../../catalog';
import {
  cellError,
  type Column,
  type Distances,
  type Figure,
  quote,
  readFigures,
  readIntervals,
  titleKey,
} from '../../tables';
import type { Columns } from './roles';
import { type ColumnUnit, scaled } from './unit';

export interface Spreads {
  spreads: (Distances | null)[];
  meaning: SpreadMeaning | null;
  /** Rows that give only one end. */
  halves: Set<number>;
  notes: string[];
}

type Scores = (number | null)[];
interface Ends {
  row: number;
  score: number;
  low: number;
  high: number;
}

/** Below this many points, a ± on a percentage is far likelier to be a fraction than to be true. */
const LEAST_POINTS = 0.1;

/** How far single runs stray, which is no interval around their mean. */
const DEVIATION = /± (std|sd|stdev|std dev)$/;

function meaningOf(column: Column, chosen?: SpreadMeaning): SpreadMeaning | null {
  if (chosen) return chosen;
  const title = titleKey(column.title);
  if (/\b(min|max)\b/.test(title)) return 'range';
  if (/q025|q975/.test(title)) return '95';
  const level = /q05|q95/.test(title) ? '90' : /\d\d/.exec(title)?.[0];
  if (level === undefined || level === '90' || level === '95') return level ?? null;
  throw new InputError({
    file: column.table.file,
    place: `column ${quote(column.title)}`,
    problem: `A ${level}% interval cannot be read.`,
    remedy: 'Give a 95% or 90% interval, or a standard error.',
    settledBy: 'spread',
  });
}

const brackets = ({ low, score, high }: Ends): boolean => low <= score && score <= high;
const gap = (from: number, to: number): number => Number((to - from).toFixed(10));

/**
 * Two figures are bounds if they lie on both sides of the score, and distances if they are small beside it.
 * All rows are read the same way.
 */
function fromEnds(column: Column, ends: Ends[], result: Spreads): void {
  const titledDistance = /\b(minus|plus)\b/.test(titleKey(column.title));
  const outside = ends.find((end) => !brackets(end));
  const strays = ends.filter((end) => !brackets(end)).length;
  if (outside && !titledDistance && strays < ends.length / 2) {
    result.notes.push(
      `An interval that does not hold its score is left unknown, as at ${column.table.placeOf(outside.row)}.`,
    );
    fromEnds(column, ends.filter(brackets), result);
    return;
  }
  const areBounds = !titledDistance && !outside;
  if (outside && !titledDistance) {
    const small = ends.filter(({ low, high, score }) => Math.max(Math.abs(low), high) < Math.abs(score) / 2);
    const areFractions = ends.every(
      (end) => end.high <= 1 && end.low < end.high && brackets({ ...end, score: end.score / 100 }),
    );
    if (areFractions || small.length <= ends.length / 2)
      throw cellError(
        column,
        outside.row,
        `is one end of an interval that does not hold the score, ${String(outside.score)}.`,
        'Give the lower and upper bounds in the unit of the score, or leave them unread.',
        'columns',
      );
    result.notes.push(
      'The two ends of the interval do not lie around the scores, so they are read as distances from them.',
    );
  }
  for (const { row, score, low, high } of ends)
    result.spreads[row] = areBounds
      ? { minus: gap(low, score), plus: gap(score, high) }
      : { minus: Math.abs(low), plus: Math.abs(high) };
}

const factorOf = (column: Column, cell: { percent: boolean }, scale: ColumnUnit): number =>
  cell.percent || /(?<!\d )%/.test(titleKey(column.title)) ? 1 : scale.factor;

function readPair(low: Column, high: Column, scores: Scores, scale: ColumnUnit, result: Spreads): void {
  const read = (column: Column) =>
    readFigures(column).map((end) => end && scaled(end.value, factorOf(column, end, scale)));
  const [lows, highs] = [read(low), read(high)];
  const ends = scores.flatMap((score, row) => {
    const [from = null, to = null] = [lows[row], highs[row]];
    if ((from === null) !== (to === null)) result.halves.add(row);
    return score === null || from === null || to === null ? [] : [{ row, score, low: from, high: to }];
  });
  fromEnds(low, ends, result);
}

function readSingle(column: Column, scores: Scores, scale: ColumnUnit, result: Spreads): void {
  const ends: Ends[] = [];
  for (const [row, cell] of readIntervals(column).entries()) {
    const score = scores[row] ?? null;
    if (!cell || score === null) continue;
    const size = (value: number) => scaled(value, factorOf(column, cell, scale));
    if ('low' in cell) ends.push({ row, score, low: size(cell.low), high: size(cell.high) });
    else result.spreads[row] = { minus: size(cell.minus), plus: size(cell.plus) };
  }
  fromEnds(column, ends, result);
}

function checkUnit(column: Column, { spreads }: Spreads, scale: ColumnUnit): void {
  const sizes = spreads.map((spread) => (spread ? Math.max(spread.minus, spread.plus) : 0));
  const widest = sizes.reduce((most, size) => Math.max(most, size), 0);
  const marked = column.cells.some((cell) => String(cell).includes('%'));
  if (scale.unit === 'percent' && (widest > 100 || (widest > 0 && widest < LEAST_POINTS && !marked)))
    throw cellError(
      column,
      sizes.indexOf(widest),
      'does not seem to be in the unit of the scores.',
      'Write both as percentages with a % sign, or both as fractions.',
    );
}

function readSource(
  column: Column,
  read: (result: Spreads) => void,
  meaning: SpreadMeaning | null,
  scale: ColumnUnit,
) {
  const result: Spreads = { spreads: column.cells.map(() => null), meaning, halves: new Set(), notes: [] };
  read(result);
  checkUnit(column, result, scale);
  return { ...result, title: column.title };
}

/** Every place where the table gives a ±, the most exact first. */
function readSources(
  columns: Columns,
  figures: (Figure | null)[],
  scores: Scores,
  scale: ColumnUnit,
  chosen?: SpreadMeaning,
) {
  const { low, high, interval, standardError: error } = columns;
  const own = columns.score ?? columns.solved ?? columns.outcome;
  const readOwn = (result: Spreads) => {
    for (const [row, figure] of figures.entries())
      if (figure?.spread)
        result.spreads[row] = {
          minus: scaled(figure.spread.minus, scale.factor),
          plus: scaled(figure.spread.plus, scale.factor),
        };
  };
  return [
    low &&
      high &&
      readSource(low, readPair.bind(null, low, high, scores, scale), meaningOf(low, chosen), scale),
    interval &&
      readSource(
        interval,
        readSingle.bind(null, interval, scores, scale),
        meaningOf(interval, chosen),
        scale,
      ),
    error && readSource(error, readSingle.bind(null, error, scores, scale), 'standard-error', scale),
    own &&
      (chosen !== undefined || !DEVIATION.test(titleKey(own.title))) &&
      readSource(own, readOwn, /± sem?$/.test(titleKey(own.title)) ? 'standard-error' : null, scale),
  ].flatMap((source) => (source && (source.spreads.some(Boolean) || source.halves.size > 0) ? [source] : []));
}

/** The published ± of each row. A board has one meaning of ±, so a second source fills gaps only if it shares it. */
export function readSpreads(
  columns: Columns,
  figures: (Figure | null)[],
  scores: Scores,
  scale: ColumnUnit,
  chosen?: SpreadMeaning,
): Spreads {
  const sources = readSources(columns, figures, scores, scale, chosen);
  const [first, ...others] = [
    ...sources.filter(({ meaning }) => meaning !== 'range'),
    ...sources.filter(({ meaning }) => meaning === 'range'),
  ];
  const result: Spreads = first ?? { spreads: [], meaning: null, halves: new Set(), notes: [] };
  for (const { spreads, meaning, title } of others) {
    const gaps = [...spreads.keys()].filter((row) => spreads[row] && !result.spreads[row]);
    if ((meaning ?? '95') === (result.meaning ?? '95'))
      for (const row of gaps) result.spreads[row] = spreads[row] ?? null;
    else if (gaps.length > 0)
      result.notes.push(
        `The ± in the column ${quote(title)} is not used, because it means something other than the rest.`,
      );
  }
  if (first && chosen) result.meaning = chosen;
  if (!chosen && columns.score && DEVIATION.test(titleKey(columns.score.title)))
    result.notes.push(
      `The ± in ${quote(columns.score.title)} is a standard deviation and no interval, so it is not used.`,
    );
  const lone = columns.low && columns.high ? undefined : (columns.low ?? columns.high);
  if (lone)
    result.notes.push(
      `The column ${quote(lone.title)} gives only one end of an interval, so it is not used.`,
    );
  return result;
}
