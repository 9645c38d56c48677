import type { Row } from '../../model/board';
import type { Doubt } from '../../model/doubt';
import {
  cellError,
  cellText,
  type Column,
  type Distances,
  isBlank,
  readCounts,
  readFigures,
  readFlags,
  readIntervals,
  readTexts,
  type Table,
  tryDays,
} from '../../tables';
import { readDollarCosts } from '../draft/currency';
import { draftRow, type DraftRow } from '../draft/draft';

export type MappedRole =
  | ('key' | 'name' | 'model' | 'harness' | 'harnessSetting' | 'effort')
  | ('score' | 'tasks' | 'passes' | 'runs' | 'costPerTask' | 'verified')
  | ('date' | 'released' | 'boardDate')
  /** `interval` is one cell (±5, +5/-4), `low` and `high` are bounds, and `minus` and `plus` are distances. */
  | ('interval' | 'low' | 'high' | 'minus' | 'plus');

/** `fraction` is shown as percent, and `signed-fraction` as points of a hundred. */
export type MappedUnit = 'percent' | 'fraction' | 'signed-fraction' | 'rating' | 'points' | 'tokens';

type ColumnOf = (role: MappedRole) => Column | undefined;
type Values = (number | null)[];

/** Rounds away the tiny errors that floating-point arithmetic adds. */
const rounded = (value: number): number => Number(value.toPrecision(13));
const isFraction = (unit: MappedUnit): boolean => unit === 'fraction' || unit === 'signed-fraction';

/** A fraction that a spreadsheet has written with a % sign is scaled already. */
const sized = (value: number, { percent }: { percent: boolean }, unit: MappedUnit): number =>
  isFraction(unit) && !percent ? rounded(100 * value) : value;

const readValues = (column: Column | undefined, unit: MappedUnit): Values =>
  readFigures(column).map((figure) => figure && sized(figure.value, figure, unit));

function checkScores(column: Column | undefined, scores: Values, unit: MappedUnit): void {
  if (!column || !(isFraction(unit) || unit === 'percent')) return;
  const least = unit === 'signed-fraction' ? -100 : 0;
  const stray = scores.findIndex((score) => score !== null && (score < least || score > 100));
  const expected = unit === 'percent' ? 'a percentage' : 'a fraction of 1';
  if (stray >= 0)
    throw cellError(column, stray, `is not ${expected}, as this board's scores are.`, 'Correct the value.');
}

/** Each row's ± from the most exact source that it has; "half" where it has only one end. */
function readSpreads(column: ColumnOf, scores: Values, unit: MappedUnit): (Distances | 'half' | null)[] {
  const [lows, highs] = [readValues(column('low'), unit), readValues(column('high'), unit)];
  const [minuses, pluses] = [readValues(column('minus'), unit), readValues(column('plus'), unit)];
  const [intervals, figures] = [readIntervals(column('interval')), readFigures(column('score'))];
  const [lowColumn, intervalColumn] = [column('low'), column('interval')];
  return scores.map((score, at) => {
    if (score === null) return null;
    const around = (low: number, high: number, source: Column | undefined): Distances => {
      if (source && (low > score || high < score))
        throw cellError(
          source,
          at,
          `belongs to an interval that does not hold the score, ${String(score)}.`,
          'Give the lower and upper bounds in the unit of the score.',
        );
      return { minus: Number((score - low).toFixed(10)), plus: Number((high - score).toFixed(10)) };
    };
    const [low = null, high = null, minus = null, plus = null] = [
      lows[at],
      highs[at],
      minuses[at],
      pluses[at],
    ];
    if (low !== null && high !== null) return around(low, high, lowColumn);
    if (minus !== null && plus !== null) return { minus: Math.abs(minus), plus: Math.abs(plus) };
    const figure = figures[at];
    const cell = intervals[at] ?? (figure?.spread && { ...figure.spread, percent: figure.percent });
    if (!cell) return (low ?? high ?? minus ?? plus) === null ? null : 'half';
    const size = (value: number) => sized(value, cell, unit);
    return 'low' in cell
      ? around(size(cell.low), size(cell.high), intervalColumn)
      : { minus: size(cell.minus), plus: size(cell.plus) };
  });
}

/** Every row of a table, with its place in it and the date that it gives to its board. */
export function readMappedRows(
  table: Table,
  column: ColumnOf,
  { unit, constants }: { unit: MappedUnit; constants?: Partial<Row> },
): { at: number; draft: DraftRow; boardDate: string | null }[] {
  const scores = readValues(column('score'), unit);
  checkScores(column('score'), scores, unit);
  const spreads = readSpreads(column, scores, unit);
  const positive = (values: Values) => values.map((value) => (value === 0 ? null : value));
  const fields = {
    key: readTexts(column('key')),
    model: readTexts(column('model')),
    harness: readTexts(column('harness')),
    harnessSetting: readTexts(column('harnessSetting')),
    effort: readTexts(column('effort')),
    score: scores,
    spread: spreads.map((spread) => (spread === 'half' ? null : spread)),
    tasks: positive(readCounts(column('tasks'))),
    passes: readCounts(column('passes')),
    runs: positive(readCounts(column('runs'))),
    costPerTask: positive(readDollarCosts(column('costPerTask')).dollars),
    verified: readFlags(column('verified')),
    date: tryDays(column('date')),
    released: tryDays(column('released')),
  };
  const given = Object.entries<unknown[]>(fields).filter(([, values]) => values.length > 0);
  const [names, boardDates] = [readTexts(column('name')), tryDays(column('boardDate'))];
  const written = (column('date') ?? column('boardDate'))?.cells;
  return table.rows.map((_, at) => {
    const [name, boardDate] = [names[at] ?? fields.model[at], boardDates[at] ?? null];
    const doubts: Doubt[] = [];
    if (!name) doubts.push({ reason: 'unnamed' });
    if (spreads[at] === 'half') doubts.push({ reason: 'halfInterval' });
    const day = written?.[at] ?? null;
    if (!isBlank(day) && !(fields.date[at] ?? boardDate))
      doubts.push({ reason: 'noDate', figures: { written: cellText(day) } });
    const stated: Record<string, unknown> = { ...constants };
    for (const [field, values] of given) stated[field] = values[at] ?? stated[field];
    const draft = draftRow({ ...stated, name: name ?? `Unnamed (${table.placeOf(at)})` }, doubts);
    return { at, draft, boardDate };
  });
}
