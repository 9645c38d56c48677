import { decimalMarkOf, numberOf, NUMERAL } from './decimal-mark';
import { withoutMarks } from './marks';
import { cellError, type Column, isNoFigure, readCells } from './table';

export interface Distances {
  minus: number;
  plus: number;
}

/** A score as people write it: 74.4, 74.4%, 372/500, 1507±5, 1507 +5/-4. */
export interface Figure {
  /** For 372/500, the percentage. */
  value: number;
  /** The decimals that were written. */
  decimals: number;
  percent: boolean;
  ratio: { part: number; whole: number } | null;
  spread: Distances | null;
}

/** ±5 and +5/-4 are distances; [70.4, 78.0] is a pair whose meaning depends on the score. */
export type CellInterval = { percent: boolean } & (Distances | { low: number; high: number });

const N = `(${NUMERAL})`;
const SIGNED = `([-+]?${NUMERAL})`;
const pattern = (source: string) => new RegExp(`^${source}$`, 'i');
const PLAIN = pattern(SIGNED);
const DOLLARS = pattern(`(?:US)?\\$? ?${N} ?(?:\\$|USD)?`);
const RATIO = pattern(`${N} ?(?:/|of|out of) ?${N}`);
const WITH_SPREAD = pattern(`${SIGNED} ?(\\(?[±+-].*)?`);
const EVEN = pattern(`±? ?${N}`);
const PLUS_FIRST = pattern(`\\+ ?${N} ?[/,;]? ?- ?${N}`);
const MINUS_FIRST = pattern(`- ?${N} ?[/,;]? ?\\+ ?${N}`);
const PAIR = pattern(`${SIGNED} ?(?:, |;|-|to|\\.\\.) ?${SIGNED}`);

/** One spelling for each sign, without the marks that spreadsheets and footnotes add. */
const tidy = (text: string): string =>
  /^[\d.]+$/.test(text)
    ? text
    : text
        .replace(/\s+/g, ' ')
        .replace(/[−–]/g, '-')
        .replace(/\+ ?\/? ?-/g, '±')
        .replace(/^['=]|[*†‡]{1,3}$/g, '')
        .trim();

const withoutPercent = (text: string): string => text.replace(/ ?%/g, '');

const LONGEST_FIGURE = 200;

type ToNumber = (numeral: string | undefined) => number;

/** Reads a column under one decimal mark; `parse` answers null for a cell that it cannot read. */
function readWith<T>(
  written: Column | undefined,
  expected: string,
  parse: (text: string, toNumber: ToNumber) => T | null,
  whole = false,
): (T | null)[] {
  if (!written) return [];
  const cells = written.cells.map((cell) => (typeof cell === 'string' ? withoutMarks(cell) : cell));
  const column = { ...written, cells };
  const mark = decimalMarkOf(column, whole);
  return readCells(column, (text, row) => {
    if (isNoFigure(text)) return null;
    const refuse = () =>
      cellError(column, row, `is not ${expected}.`, 'Correct the cell, or leave it empty.', 'cell');
    const toNumber: ToNumber = (numeral = '') => {
      const size = numberOf(numeral.replace(/^[-+]/, ''), typeof column.cells[row] === 'number' ? '.' : mark);
      if (!Number.isFinite(size)) throw refuse();
      return numeral.startsWith('-') ? 0 - size : size;
    };
    if (text.length > LONGEST_FIGURE) throw refuse();
    const value = parse(tidy(text), toNumber);
    if (value === null) throw refuse();
    return value;
  });
}

function parseDistances(written: string, toNumber: ToNumber): Distances | null {
  const text = written.replace(/^[([] ?| ?[)\]]$/g, '');
  const [even, plusFirst, minusFirst] = [EVEN.exec(text), PLUS_FIRST.exec(text), MINUS_FIRST.exec(text)];
  if (even) return { minus: toNumber(even[1]), plus: toNumber(even[1]) };
  if (plusFirst) return { minus: toNumber(plusFirst[2]), plus: toNumber(plusFirst[1]) };
  return minusFirst && { minus: toNumber(minusFirst[1]), plus: toNumber(minusFirst[2]) };
}

export const decimalsOf = (value: number): number => /\.(\d+)$/.exec(String(value))?.[1]?.length ?? 0;

/** "95% (19/20)" or "19/20 (95%)" is the count, if that gives the percentage to its last digit. */
function parseBoth(text: string, toNumber: ToNumber): Figure | null {
  const parts = /^([^()]+?) ?\(([^()]+)\)$/.exec(text)?.slice(1) ?? [];
  const figures = parts.map((part) => parseFigure(part, toNumber));
  const [count, share] = [figures.find((each) => each?.ratio), figures.find((each) => each && !each.ratio)];
  return count && share && Math.abs(count.value - share.value) < 10 ** -share.decimals ? count : null;
}

function parseFigure(text: string, toNumber: ToNumber): Figure | null {
  const both = text.endsWith(')') ? parseBoth(text, toNumber) : null;
  if (both) return both;
  const ratio = RATIO.exec(text);
  if (ratio) {
    const [part, whole] = [toNumber(ratio[1]), toNumber(ratio[2])];
    if (!Number.isInteger(part) || !Number.isSafeInteger(whole) || whole === 0 || part > whole) return null;
    return { value: (100 * part) / whole, decimals: 0, percent: true, ratio: { part, whole }, spread: null };
  }
  const [, numeral, rest] = WITH_SPREAD.exec(withoutPercent(text)) ?? [];
  const spread = rest === undefined ? null : parseDistances(rest, toNumber);
  if (numeral === undefined || (rest !== undefined && !spread)) return null;
  const value = toNumber(numeral);
  const written =
    Number.isInteger(value) && Math.abs(value) >= 1000 ? 0 : /[.,](\d+)$/.exec(numeral)?.[1]?.length;
  return { value, decimals: written ?? decimalsOf(value), percent: text.includes('%'), ratio: null, spread };
}

export const readFigures = (column: Column | undefined): (Figure | null)[] =>
  readWith(column, 'a score such as 74.4, 74.4%, 372/500 or 1507±5', parseFigure);

export const readIntervals = (column: Column | undefined): (CellInterval | null)[] =>
  readWith(column, 'an interval such as ±5, +5/-4 or 70.4–78.0', (text, toNumber) => {
    const percent = text.includes('%');
    // In brackets, a lone comma parts two bounds: [1502,1512].
    const bare = withoutPercent(text).replace(/^([([][-\d.]+),([-\d.]+[)\]])$/, '$1, $2');
    const distances = parseDistances(bare, toNumber);
    if (distances) return { percent, ...distances };
    const pair = PAIR.exec(bare.replace(/^[([] ?| ?[)\]]$/g, ''));
    return pair && { percent, low: toNumber(pair[1]), high: toNumber(pair[2]) };
  });

export const readCounts = (column: Column | undefined): (number | null)[] =>
  readWith(
    column,
    'a whole number of zero or more',
    (text, toNumber) => {
      const count = PLAIN.test(text) ? toNumber(text) : NaN;
      return Number.isSafeInteger(count) && count >= 0 ? count : null;
    },
    true,
  );

export const readDollars = (column: Column | undefined): (number | null)[] =>
  readWith(column, 'an amount in dollars', (text, toNumber) => {
    const amount = DOLLARS.exec(text);
    return amount && toNumber(amount[1]);
  });
