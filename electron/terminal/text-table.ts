import measure from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { printable } from '../../app/core/base';
import { greatest } from '../../app/core/stats';
import type { TextTable } from '../../app/report/brief/text-table';

// package.json holds wrap-ansi to string-width 4, since later versions are far slower.

/** Most cells are plain ASCII, whose width is their length. */
const stringWidth = (text: string) => (/^[ -~]*$/.test(text) ? text.length : measure(text));

const GAP = 2;
/** A column of names, and any other, is wrapped to no less than this. */
const [NAME_WIDTH, CELL_WIDTH] = [24, 15];

interface Column {
  at: number;
  width: number;
  /** The width at which nothing in it wraps. */
  full: number;
}

const widthOf = (columns: readonly Column[]) => columns.reduce((sum, { width }) => sum + width + GAP, -GAP);

/** The columns that fit side by side, in parts that each start with the first column. */
export function tableParts({ head, rows }: TextTable, room: number): Column[][] {
  const [first, ...others] = head.map((title, at) => {
    const cells = greatest([1, ...rows.map((row) => stringWidth(printable(row[at] ?? '')))]);
    const least = Math.max(
      cells,
      Math.ceil(stringWidth(title) / 2),
      ...title.split(' ').map((word) => stringWidth(word)),
    );
    const width = Math.min(least, at === 0 ? NAME_WIDTH : CELL_WIDTH);
    return { at, width, full: Math.max(cells, stringWidth(title)) };
  });
  if (!first) return [];
  let part = [{ ...first }];
  const parts = [part];
  for (const column of others) {
    if (widthOf([...part, column]) > room) parts.push((part = [{ ...first }]));
    part.push(column);
  }
  for (const columns of parts)
    for (let spare = room - widthOf(columns); spare > 0; spare--) {
      const [tightest] = columns.toSorted((a, b) => a.width / a.full - b.width / b.full);
      if (tightest && tightest.width < tightest.full) tightest.width++;
    }
  return parts;
}

export function tableText(table: TextTable, room: number): string {
  const rowText = (row: readonly string[], columns: readonly Column[]) => {
    const cells = columns.map(({ at, width }) => {
      const cell = printable(row[at] ?? '');
      const lines = stringWidth(cell) > width ? wrapAnsi(cell, width, { hard: true }).split('\n') : [cell];
      return { lines, width, isNumeric: table.numeric.includes(at) };
    });
    return Array.from({ length: greatest(cells.map(({ lines }) => lines.length)) }, (_, line) =>
      cells
        .map(({ lines: { [line]: text = '' }, width, isNumeric }) => {
          const padding = ' '.repeat(Math.max(0, width - stringWidth(text)));
          return isNumeric ? padding + text : text + padding;
        })
        .join(' '.repeat(GAP)),
    );
  };
  return tableParts(table, room)
    .map((columns) => {
      const rule = columns.map(({ width }) => '╌'.repeat(width)).join(' '.repeat(GAP));
      const rows = table.rows.flatMap((row) => rowText(row, columns));
      return [...rowText(table.head, columns), rule, ...rows].join('\n');
    })
    .join('\n\n');
}
