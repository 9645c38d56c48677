import { InputError, plural } from '../../../base';
import { type Table, titleKey } from '../../../tables';

const RATING = /^\d{3,4}( ?preliminary)?$/i;
const INTERVAL = /^(± ?\d+|\+\d+ ?\/ ?[-−]\d+)$/;
const RANK_SPREAD = '◄─►';

export const missingSignsError = (file: string): InputError =>
  new InputError({
    file,
    problem:
      'This copy of the Arena agent board has lost its minus signs: the page shows them only by colour and an arrow, so the worst models would look good.',
    remedy:
      'Download the agent board as a file, or put it in a table with a + or a - before each net improvement.',
  });

/** A browser copies Arena's table with most cells on lines of their own, so rows are found by their ±. */
export function tableOfPaste(file: string, text: string): Table | null {
  if (!/^\s*rank spread\s*$/im.test(text.slice(0, 8192))) return null;
  const cells = text
    .replace(/(\d)\s+(preliminary)/gi, '$1 $2')
    .split(/[\t\n]/)
    .map((cell) => cell.trim())
    // Some pages put "maker · licence" under the model's name.
    .filter((cell) => cell !== '' && !cell.includes(' · '));
  const titles = cells.slice(0, 200).map(titleKey);
  if (titles.includes('net improvement')) throw missingSignsError(file);
  if (titles[titles.indexOf('model') + 1] !== 'score') return null;
  const rows = cells.flatMap((cell, at) =>
    INTERVAL.test(cell) && RATING.test(cells[at - 1] ?? '') ? [['', ...cells.slice(at - 2, at + 2)]] : [],
  );
  const ranked = cells.filter((cell) => cell.includes(RANK_SPREAD)).length;
  const expected = Math.max(ranked, cells.filter((cell) => INTERVAL.test(cell)).length);
  if (rows.length < expected)
    throw new InputError({
      file,
      problem: `This copy of Arena's table has ${plural(expected, 'row')}, but only ${String(rows.length)} with a score and its ±.`,
      remedy: 'Copy whole rows, or save the page and add that.',
    });
  const header = ['Rank Spread', 'Model', 'Score', '95% CI', 'Votes'];
  return { file, header, rows, placeOf: (row) => `row ${String(row + 1)}`, delimiter: null, asides: [] };
}
