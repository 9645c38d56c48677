import { z } from 'zod';
import { Footnote } from './footnotes';
import { filled } from './header';
import { sectionsOf, withStack } from './stack';
import { cellText, type Table } from './table';

/** A table's cells as they were written, before any row is taken for its header. */
export const WrittenCells = z.object({
  file: z.string(),
  label: z.string(),
  delimiter: z.string().nullable(),
  lines: z.array(z.array(z.string())),
  /** The line that holds the titles, from 1; 0 where none does. */
  header: z.int().nonnegative(),
  footnotes: z.array(Footnote).optional(),
});
export type WrittenCells = z.infer<typeof WrittenCells>;

/** The cells of a table's first `most` rows, and of the lines above them. */
export function writtenCellsOf(table: Table, most = Infinity): WrittenCells {
  const { file, label = '', delimiter, above = [], stack, footnotes = [] } = table;
  const body = ({ rows }: Table) =>
    rows.slice(0, most).map((row) => Array.from(row, (cell) => cellText(cell ?? null)));
  const head = table.header.some(Boolean) ? [...above, table.header] : [];
  const lines = stack?.flatMap((part) => [[part.label ?? ''], part.header, ...body(part)]);
  return {
    file,
    label,
    delimiter,
    lines: lines ?? [...head, ...body(table)],
    header: stack ? 2 : head.length,
    ...(footnotes.length > 0 && { footnotes }),
  };
}

/** `places` names the lines as the file does. An emptied line is no row. */
export function tableOfCells({ lines, header, ...rest }: WrittenCells, places: string[] = []): Table {
  const all = lines.map((cells, at) => ({ number: at + 1, cells })).filter((line) => filled(line).length > 0);
  const [above, body] = [
    all.filter(({ number }) => number < header),
    all.filter(({ number }) => number > header),
  ];
  const width = all.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const table: Table = {
    ...rest,
    header: Array.from({ length: width }, (_, at) => lines[header - 1]?.[at] ?? ''),
    rows: body.map(({ cells }) => cells),
    placeOf: (row) => places[(body[row]?.number ?? 0) - 1] || `row ${String(body[row]?.number)}`,
    above: above.map(({ cells }) => cells),
    asides: above.map((line) => filled(line).join(' ')),
  };
  return withStack(table, header > 0 ? sectionsOf(all, above.length) : [], 'row');
}
