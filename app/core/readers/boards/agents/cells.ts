import {
  cellError,
  type Column,
  columnNamed,
  type Figure,
  readFigures,
  readTexts,
  type Table,
  tryDays,
} from '../../../tables';
import type { DraftRow } from '../../draft/draft';
import { tidyName } from '../../draft/finish';

export const hasColumns = (table: Table, ...titles: string[]): boolean =>
  titles.every((title) => columnNamed(table, title));

export const textsOf = (table: Table, title: string): (string | null)[] =>
  readTexts(columnNamed(table, title)).map((text) => (text === null ? null : tidyName(text) || null));

/** A record's field, in any letter case. */
export const cellIn = (record: Record<string, unknown>, name: string): unknown =>
  Object.entries(record).find(([field]) => field.trim().toLowerCase() === name)?.[1];

/** Refuses a figure outside 0 to 100. */
export function readPercents(
  column: Column | undefined,
  remedy = 'Correct it, or download the file again.',
  problem = 'is not a percentage.',
): (Figure | null)[] {
  const figures = readFigures(column);
  const stray = figures.findIndex((figure) => figure && (figure.value < 0 || figure.value > 100));
  if (column && stray >= 0) throw cellError(column, stray, problem, remedy);
  return figures;
}

/** Fills in each row's date from the table, and names any row that has no name. */
export function datedAndNamed(table: Table, dateTitle: string, rows: DraftRow[]): DraftRow[] {
  const written = textsOf(table, dateTitle);
  const days = tryDays(columnNamed(table, dateTitle));
  for (const [at, { row, doubts }] of rows.entries()) {
    row.date = days[at] ?? null;
    if (written[at] && !row.date) doubts.push({ reason: 'noDate', figures: { written: written[at] } });
    if (row.name) continue;
    row.name = `Unnamed (${table.placeOf(at)})`;
    doubts.push({ reason: 'unnamed' });
  }
  return rows;
}
