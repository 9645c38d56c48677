import { InputError, LIMITS, plural, tooManyRecords } from '../base';
import { countLineFeeds } from './decode';
import { type Footnote, footnotesIn, footOf, marksIn, notesFrom, withMarksOf } from './footnotes';
import { withoutMarks } from './marks';
import type { Table } from './table';

const isRule = (line: string): boolean =>
  (/^[-|:+ \t]+$/.test(line) && line.includes('|') && line.includes('-')) || /^\s*\+[-=+:]+\+\s*$/.test(line);

export const hasMarkdownTable = (text: string): boolean =>
  text.includes('|') && (text.match(/^ {0,3}[|:+-][-=|:+ \t]{2,}$/gm) ?? []).some(isRule);

const writtenCells = (line: string): string[] =>
  line
    .trim()
    .replace(/^\||(?<!\\)\|$/g, '')
    .split(/(?<!\\)\|/);

const cellsOf = (line: string): string[] =>
  writtenCells(line)
    .map((cell) =>
      withoutMarks(
        cell
          .replace(/<img\s[^<>]*>/gi, '')
          .trim()
          .replace(/\\([^a-z\d\s])/gi, '$1'),
      ),
    )
    .map((cell) => cell.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&'));

/** The table with its notes, and with their marks back in its cells. `lines` are its header and rows as written. */
function withFootnotes(table: Table, lines: string[], under: Footnote[]): Table {
  const { body, footnotes: inside } = footOf(lines.map((line, at) => ({ at, cells: writtenCells(line) })));
  const all = [...inside, ...under];
  const used = new Set(all.length > 0 ? body.flatMap(({ cells }) => cells.flatMap(marksIn)) : []);
  // A list under a table starts its lines as notes do.
  const footnotes = all.filter(({ mark }) => mark === '' || used.has(mark));
  if (footnotes.length === 0) return table;
  const [header = [], ...rows] = body.map(({ at, cells }) =>
    cellsOf(lines[at] ?? '').map((words, column) =>
      withMarksOf(words, marksIn(cells[column] ?? ''), footnotes),
    ),
  );
  return { ...table, header, rows, footnotes, placeOf: (row) => table.placeOf((body[row + 1]?.at ?? 0) - 1) };
}

/** Every table with bars between its cells, labelled by the heading above it. */
export function parseMarkdown(file: string, text: string): Table[] {
  if (countLineFeeds(text) > LIMITS.records + 40) throw tooManyRecords(file);
  const lines = text.split('\n');
  const tables: Table[] = [];
  const [written, notes]: [string[][], Footnote[][]] = [[], []];
  let [label, numbers]: [string, number[]] = ['', []];
  let table: Table | undefined;
  for (const [at, line] of lines.entries()) {
    if (isRule(line) || line.trim() === '') continue;
    const opens = isRule(lines[at + 1] ?? '') && !(table && /\|\s*\d/.test(line) && lines[at - 1]?.trim());
    if (!line.includes('|')) {
      table = undefined;
      notes.at(-1)?.push(...footnotesIn(line));
      if (/^#+ /.test(line)) label = withoutMarks(line.replace(/^#+/, '').trim());
    } else if (opens) {
      const own: number[] = (numbers = []);
      const placeOf = (row: number) => `line ${String(own[row])}`;
      table = { file, label, header: cellsOf(line), rows: [], placeOf, delimiter: null, asides: [] };
      tables.push(table);
      written.push([line]);
      notes.push([]);
    } else if (table) {
      const cells = cellsOf(line);
      if (cells.slice(table.header.length).some(Boolean))
        table.fault ??= new InputError({
          file,
          place: `line ${String(at + 1)}`,
          problem: `The line has ${plural(cells.length, 'cell')}, but the header has ${String(table.header.length)}.`,
          remedy: 'Put a backslash before any "|" inside a cell.',
        });
      if (!cells.some(Boolean)) continue;
      table.rows.push(cells);
      written.at(-1)?.push(line);
      numbers.push(at + 1);
    }
  }
  return tables.map((each, at) => withFootnotes(each, written[at] ?? [], notesFrom(notes, at)));
}

/** Markdown's headings in HTML, so that they also name the HTML tables under them. */
export const withHtmlHeadings = (text: string): string =>
  text.replace(/^#+ (.*)$/gm, (_, heading: string) => `<h2>${withoutMarks(heading)}</h2>`);
