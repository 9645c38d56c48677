import {
  cellError,
  cellText,
  type Column,
  readCells,
  readDays,
  readFigures,
  readTexts,
} from '../../core/tables';

export const readAmounts = (column: Column | undefined): (number | null)[] =>
  readFigures(column).map((figure, row) => {
    if (column && figure && (figure.value < 0 || figure.percent || figure.spread))
      throw cellError(
        column,
        row,
        'is not a number of zero or more.',
        'Correct the cell, or leave it empty.',
      );
    return figure?.value ?? null;
  });

const ZONED = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(?:Z|UTC|GMT|([+-]\d\d):?(\d\d)?)$/i;

function momentOf(text: string): string | null {
  if (/^1\d{9}(\d{3})?$/.test(text)) return new Date(Number(text.padEnd(13, '0'))).toISOString();
  const [, day, time = '', hours = '+00', minutes = '00'] = ZONED.exec(text) ?? [];
  const moment = day ? Date.parse(`${day}T${time}${hours}:${minutes}`) : NaN;
  return Number.isNaN(moment) ? null : new Date(moment).toISOString();
}

/** A time without its zone could be hours either side of the lock, so only its day is kept. */
export const readTimestamps = (column: Column | undefined): (string | null)[] =>
  readDays(column).map((day, row) => day && (momentOf(cellText(column?.cells[row] ?? null)) ?? day));

export const readPlans = (column: Column | undefined): (string | null)[] =>
  readCells(column, (text, row, source) => {
    const [, hash] = /^(?:plan-)?([\da-f]{6,64})$/i.exec(text) ?? [];
    if (hash) return hash.toLowerCase();
    throw cellError(source, row, 'is not a plan’s hash.', 'Copy it from the blank sheet, or leave it empty.');
  });

const NONE = /^(no|n|none|nil|false|falsch|faux|0([.,]0+)?|not disqualified)\.?$/i;

/** Only whole values match, since "no tests were left" is a reason and not a "no". */
export const readDisqualified = (column: Column | undefined): (string | null)[] =>
  readTexts(column).map((text) => {
    if (text === null || NONE.test(text)) return null;
    return /^(yes|y|true|x|1)$/i.test(text) ? 'no reason given' : text;
  });

const LONGEST_CAUSE = 80;

/** A cause goes into the report, so a pasted log is cut to its first words. */
export const readCauses = (column: Column | undefined): (string | null)[] =>
  readTexts(column).map((text) => {
    const line = text?.split('\n', 1)[0];
    if (!line) return null;
    return line.length > LONGEST_CAUSE ? `${line.slice(0, LONGEST_CAUSE)}…` : line;
  });
