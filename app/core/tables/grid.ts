import { type Footnote, footOf } from './footnotes';
import { bareHeader, findHeader, isFigure } from './header';
import { sectionsOf, withStack } from './stack';
import type { Table } from './table';

export interface GridLine {
  number: number;
  cells: string[];
  /** The file marks the line as titles. */
  heads?: boolean;
  /** The line is hidden, or is one cell across the table, so it is no row. */
  detail?: boolean;
}

const wordsOf = ({ cells }: GridLine): string => cells.filter(Boolean).join(' ');

/** Whether a line's only text is in a cell that spans most of the table. */
export const spansTable = (cells: string[], span: number, width: number): boolean =>
  span > Math.max(1, width / 2) && new Set(cells.filter(Boolean)).size === 1;

/** The table in a sheet or on a page. Stacked titles are joined: "Verified Score". */
export function tableOfGrid(file: string, grid: GridLine[], label: string, under: Footnote[] = []): Table[] {
  const { body: above, footnotes } = footOf(grid);
  const lines = above.filter(
    ({ cells, heads, detail }) => cells.some(Boolean) && !(heads && detail && cells.length > 1),
  );
  const isTitles = (line?: GridLine) => Boolean(line?.heads && line.cells.length > 1);
  const marked = lines.slice(0, 5).findIndex(isTitles);
  const titled = marked >= 0 ? marked : findHeader(lines.slice(0, 40));
  const headerAt = titled < 0 ? bareHeader(lines.slice(0, 40)) : titled;
  if (headerAt === null) return [];
  const first = Math.max(0, headerAt);
  let end = headerAt + 1;
  while (end < first + 3 && isTitles(lines[end]) && !lines[end]?.cells.some(isFigure)) end++;
  const [stack, below] = [lines.slice(first, end), lines.slice(end)];
  const width = lines.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const header = Array.from({ length: width }, (_, at) =>
    [...new Set(stack.map(({ cells }) => cells[at]))].filter(Boolean).join(' '),
  );
  const isHeading = ({ heads, detail, cells }: GridLine) =>
    detail === true || (heads === true && cells.length === 1);
  const titles = stack.map(wordsOf);
  const body = below.filter((line) => !isHeading(line) && !titles.includes(wordsOf(line)));
  const sections = sectionsOf(lines, end - 1).map((each) => ({
    ...each,
    body: each.body.filter((line) => !isHeading(line)),
  }));
  const table: Table = {
    file,
    label,
    header,
    rows: body.map(({ cells }) => cells),
    placeOf: (row) => `row ${String(body[row]?.number)}`,
    delimiter: null,
    footnotes: [...footnotes, ...under],
    above: lines.slice(0, first).map(({ cells }) => cells),
    asides: [...new Set([...lines.slice(0, first), ...below.filter(isHeading)].map(wordsOf))],
  };
  return [withStack(table, stack.length === 1 ? sections : [], 'row')];
}
