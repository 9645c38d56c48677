import Table from 'cli-table3';
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { printable } from '../../app/core/base';
import { greatest } from '../../app/core/stats';
import type { TextTable } from '../../app/report/brief/text-table';

// package.json holds wrap-ansi to cli-table3's string-width, so that both measure alike. Later ones are far slower.

const GAP = 2;
/** A column of names, and any other, is wrapped to no less than this. */
const [NAME_WIDTH, CELL_WIDTH] = [24, 15];
/** cli-table3 takes time by the square of a table's rows. */
const ROWS_AT_ONCE = 12;
const BORDERS = ['top', 'bottom', 'left', 'right', 'mid', 'middle'].flatMap((side) =>
  ['', '-mid', '-left', '-right'].map((corner): [string, string] => [side + corner, '']),
);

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
  const parts = tableParts(table, room).map((columns) => {
    const cellsOf = (row: readonly string[]) =>
      columns.map(({ at, width }) => {
        const cell = printable(row[at] ?? '');
        return stringWidth(cell) > width ? wrapAnsi(cell, width, { hard: true }) : cell;
      });
    const rows = [cellsOf(table.head), columns.map(({ width }) => '╌'.repeat(width))].concat(
      table.rows.map(cellsOf),
    );
    return Array.from({ length: Math.ceil(rows.length / ROWS_AT_ONCE) }, (_, batch) => {
      const drawn = new Table({
        chars: Object.fromEntries(BORDERS),
        style: { border: [], 'padding-left': 0, 'padding-right': GAP },
        colWidths: columns.map(({ width }) => width + GAP),
        colAligns: columns.map(({ at }) => (table.numeric.includes(at) ? 'right' : 'left')),
      });
      drawn.push(...rows.slice(batch * ROWS_AT_ONCE, (batch + 1) * ROWS_AT_ONCE));
      return drawn.toString();
    }).join('\n');
  });
  return parts.join('\n\n');
}
