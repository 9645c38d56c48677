import type { Unit } from '../../catalog';
import type { ReadOptions } from '../../model/read-options';
import { cellError, cellText, type Column, type Figure, quote, titleKey } from '../../tables';

export interface ColumnUnit {
  unit: Unit | null;
  /** 100 for fractions, which are shown as percentages. */
  factor: 1 | 100;
  notes: string[];
}

export interface UnitHints {
  chosen?: ReadOptions['unit'];
  /** The unit of the benchmark that the user named. */
  expected: Unit | null;
  /** The file or the user says that the scores were taken over tasks. */
  overTasks: boolean;
  /** Whether a row's own counts show that its figure is a percentage. */
  provenPercent: (row: number) => boolean;
}

/** Ratings start at about 1,000 and stray a few hundred either way. */
const LEAST_RATING = 300;

export const scaled = (value: number, factor: number): number =>
  factor === 1 ? value : Number((value * factor).toPrecision(14));

type Entry = Figure & { row: number };

/** Among percentages, a fraction shows itself by its extra decimals: 0.744 is a fraction, but 0.9 may be 0.9%. */
function refuseMixture(column: Column, entries: Entry[], hints: UnitHints): void {
  const large = entries.filter(({ value, percent }) => value > 1 || percent);
  const usual = large.reduce((most, { decimals }) => Math.max(most, decimals), 1);
  const small = entries.filter(
    ({ value, percent, row }) => value > 0 && value < 1 && !percent && !hints.provenPercent(row),
  );
  // A column also mixes units if most values are fractions and the rest are far above them.
  const isSplit = small.length > large.length && large.every(({ value }) => value > 10);
  const odd = small.find(({ decimals }) => isSplit || decimals > usual);
  const [beside] = large;
  if (odd && beside)
    throw cellError(
      column,
      odd.row,
      `looks like a fraction, but ${quote(cellText(column.cells[beside.row] ?? null))} in the same column looks like a percentage.`,
      `Use one unit: write ${String(scaled(odd.value, 100))}, or set the unit to percent if it really is under one percent.`,
      'unit',
    );
}

export const READ_AS_FRACTIONS =
  'Every score lies between 0 and 1, so they are read as fractions and shown as percentages.';

function chosenScale(column: Column, entries: Entry[], unit: NonNullable<ReadOptions['unit']>): ColumnUnit {
  if (unit === 'rating' || unit === 'points') return { unit, factor: 1, notes: [] };
  const factor = unit === 'fraction' ? 100 : 1;
  const stray = entries.find(
    ({ value, percent }) => value < 0 || value * factor > 100 || (percent && factor > 1),
  );
  const expected = unit === 'fraction' ? 'a fraction from 0 to 1' : 'a percentage from 0 to 100';
  if (stray)
    throw cellError(column, stray.row, `is not ${expected}.`, 'Correct it, or set another unit.', 'unit');
  return { unit: 'percent', factor, notes: [] };
}

/** One unit for the whole column. */
export function settleUnit(column: Column, figures: (Figure | null)[], hints: UnitHints): ColumnUnit {
  const entries = figures.flatMap((figure, row) => (figure ? [{ ...figure, row }] : []));
  if (hints.chosen) return chosenScale(column, entries, hints.chosen);
  const title = titleKey(column.title);
  const titledPercent = /%|\b(pct|percent|percentage)\b/.test(title);
  const marked = titledPercent || entries.some(({ percent }) => percent);
  const asGiven = (unit: Unit | null): ColumnUnit => ({ unit, factor: 1, notes: [] });
  const [first] = entries;
  if (!first) return asGiven(null);

  if (hints.expected && hints.expected !== 'percent') {
    if (hints.expected === 'rating' && (marked || entries.every(({ value }) => value <= 100)))
      throw cellError(
        column,
        first.row,
        'is not a rating, but the benchmark given has ratings.',
        'Check the benchmark.',
      );
    return asGiven(null);
  }
  // Size alone does not give the unit: a latency of 450 is not a rating, and one of 0.8 is not a fraction.
  if (/\b(latency|perplexity|bpb)\b/.test(title) && !marked) return asGiven('points');
  const titledRate = /\b(rate|accuracy|acc|resolved|solved|passed|correct|pass)\b|@/.test(title);
  const isRate = marked || titledRate || hints.expected === 'percent';
  if (!isRate && !hints.overTasks && entries.every(({ value }) => value >= LEAST_RATING))
    return asGiven('rating');
  if (!isRate && /\b(elo|rating)\b/.test(title))
    return asGiven(entries.some(({ value }) => value >= LEAST_RATING) ? 'rating' : null);

  const stray = entries.find(({ value }) => value < 0 || value > 100);
  if (stray && (isRate || hints.overTasks))
    throw cellError(
      column,
      stray.row,
      'cannot be a rate of success, which lies between 0 and 100.',
      'Correct it. If these are counts, give the column the role "passes"; otherwise set the unit to rating or points.',
      'unit',
    );
  if (stray) return asGiven(null);

  const nonZero = entries.find(({ value }) => value > 0);
  if (
    nonZero &&
    entries.every(({ value, percent }) => value <= 1 && !percent) &&
    !hints.provenPercent(nonZero.row)
  ) {
    const example = `${String(nonZero.value)}% or ${String(scaled(nonZero.value, 100))}%`;
    if (titledPercent)
      throw cellError(
        column,
        nonZero.row,
        `is ambiguous in a column of percentages with none above 1: it could be ${example}.`,
        'Set the unit to percent or fraction.',
        'unit',
      );
    return {
      unit: 'percent',
      factor: 100,
      notes: [READ_AS_FRACTIONS],
    };
  }
  refuseMixture(column, entries, hints);
  return asGiven(isRate || hints.overTasks ? 'percent' : null);
}
