import { listOf } from '../../base';
import { type Cell, cellText, type Column, quote, readTexts, type Table, withRows } from '../../tables';
import type { DraftBoard } from './draft';
import { listingNote } from './notes';

const FIGURE =
  '(?:sub)?totals?|sum|average|avg|mean|median|min|minimum|maximum|sd|std|stdev|std\\.? ?dev|standard deviation';
const SUMMARY = new RegExp(
  `^(?:(?:(?:grand|overall|weighted) )?(?:${FIGURE})\\.?(?: score| \\(.*\\)| (?:of|across|over) .*)?|overall|all models):?$`,
  'i',
);

/** Whether a row with this name sums up the others. */
export const isSummary = (name: string): boolean => SUMMARY.test(name.trim());

/** A model is called "Max", so among a table's names that is a summary only beside a "Min". */
export function isSummaryAmong(names: readonly Cell[]): (name: string) => boolean {
  const hasMin = names.some((name) => /^min$/i.test(cellText(name)));
  return (name) => isSummary(name) || (hasMin && /^max$/i.test(name));
}

const leftOut = (names: string[]): string[] =>
  names.length > 0
    ? [`A row called ${listOf([...new Set(names)].map(quote), 4, 'or')} is a summary, so it is left out.`]
    : [];

export const asidesNote = (asides: string[]): string[] =>
  listingNote('These lines are not part of the table', asides.map(quote), 4);

/** Takes summary rows out before any cell is read, since a total need not be a valid score. */
export function withoutTotals(table: Table, names: Column | undefined): { table: Table; notes: string[] } {
  const own = readTexts(names);
  const sumsUp = isSummaryAmong(own);
  const labels = table.rows.map((row, at) => {
    const first = cellText(row[0] ?? null);
    // A spreadsheet's last row may have its label in the first column, wherever the names are.
    const isLabel = !own[at] || (at === table.rows.length - 1 && /^(grand )?total/i.test(first));
    return [own[at] ?? '', isLabel ? first : ''].find(sumsUp);
  });
  const kept = [...labels.keys()].filter((at) => labels[at] === undefined);
  return { table: withRows(table, kept), notes: leftOut(labels.filter((label) => label !== undefined)) };
}

/** The same for formats that are no tables. */
export function withoutSummaries(board: DraftBoard): DraftBoard {
  const names = board.rows.map(({ row }) => row.name).filter(isSummary);
  const rows = board.rows.filter(({ row }) => !isSummary(row.name));
  return { ...board, rows, notes: [...(board.notes ?? []), ...leftOut(names)] };
}
