import { Parser } from 'htmlparser2';
import { LIMITS, tooManyCells, tooManyRecords } from '../base';
import { type Footnote, footnotesIn, footOf, marksIn, notesFrom, withMarksOf } from './footnotes';
import { type GridLine, spansTable, tableOfGrid } from './grid';
import { withoutSuperscripts } from './raised';
import type { Table } from './table';

const UNSEEN = new Set(['svg', 'script', 'style', 'template', 'noscript', 'select']);
/** These only style their text, which may be part of a word or a number. */
const STYLING = new Set(['b', 'i', 'u', 'em', 'strong', 'mark', 'wbr', 'sub']);
const BLOCKS = /^(?:p|div|li|br|dd|h[1-6]|figcaption|footer|section)$/;
const RAISED_MARK = /\[\^[^[\]]*\]/g;
const MOST_SPAN = 1000;

interface Words {
  text: string;
}

interface OpenTable {
  label: Words;
  lines: { heads: boolean; hidden: boolean; widest: number; cells: Words[] }[];
  /** For each column, a cell from an earlier row that spans down to the line `until`. */
  hanging: Map<number, { cell: Words; until: number }>;
  inHead: boolean;
  inRow: boolean;
  column: number;
  cell: Words | null;
  /** The page's text from here to the next table. */
  after: Words;
}

const spanOf = (written = ''): number => Math.min(MOST_SPAN, Math.max(1, parseInt(written, 10) || 1));
const tidy = ({ text }: Words): string => withoutSuperscripts(text).replace(/\s+/g, ' ').trim();

const isHidden = ({ hidden, style = '' }: Partial<Record<string, string>>): boolean =>
  hidden !== undefined || /display\s*:\s*none|visibility\s*:\s*(hidden|collapse)/i.test(style);

function startRow(table: OpenTable, hidden = false): void {
  const cells: Words[] = [];
  for (const [column, { cell, until }] of table.hanging)
    if (until > table.lines.length) cells[column] = cell;
    else table.hanging.delete(column);
  table.lines.push({ heads: true, hidden, widest: 1, cells });
  Object.assign(table, { inRow: true, column: 0, cell: null });
}

function startCell(table: OpenTable, tag: string, { colspan, rowspan }: Record<string, string>): void {
  if (!table.inRow) startRow(table);
  const line = table.lines.at(-1);
  if (!line) return;
  line.heads &&= table.inHead || tag === 'th';
  const cell = (table.cell = { text: '' });
  while (line.cells[table.column]) table.column++;
  const [across, down] = [spanOf(colspan), spanOf(rowspan)];
  line.widest = Math.max(line.widest, across);
  for (let step = 0; step < across; step++, table.column++) {
    // A title that spans columns is repeated in each, but a figure is kept only in the first.
    const part = step === 0 || line.heads ? cell : { text: '' };
    line.cells[table.column] = part;
    if (down > 1) table.hanging.set(table.column, { cell: part, until: table.lines.length + down - 1 });
  }
}

function finish(file: string, { lines, label }: OpenTable, under: Footnote[]): Table[] {
  const width = lines.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const grid = lines.map(({ heads, hidden, widest, cells }, at): GridLine => {
    // One cell across the whole table is a heading, not a row of titles.
    const own = cells.every((cell) => cell === cells[0]) ? cells.slice(0, 1) : cells;
    const texts = Array.from(own, (cell?: Words) => (cell ? tidy(cell) : ''));
    return { number: at + 1, heads, detail: hidden || spansTable(texts, widest, width), cells: texts };
  });
  const { body, footnotes } = footOf(grid);
  const notes = [...footnotes, ...under];
  // A superscript that has no note is dropped.
  const noted = (cell: string) =>
    cell.includes('[^')
      ? withMarksOf(cell.replace(RAISED_MARK, '').replace(/\s+/g, ' '), marksIn(cell), notes)
      : cell;
  const marked = body.map((line) => ({ ...line, cells: line.cells.map(noted) }));
  return tableOfGrid(file, marked, tidy(label).replace(RAISED_MARK, '').trim(), notes);
}

/** Every table of a page or a fragment, labelled by its caption or the heading above it. */
export function parseHtml(file: string, text: string): Table[] {
  const row = /<tr[\s>]/gi;
  for (let count = 0; row.test(text); count++) if (count > LIMITS.records) throw tooManyRecords(file);
  const [all, open]: [OpenTable[], OpenTable[]] = [[], []];
  let heading: Words = { text: '' };
  let [unseen, depth, cells, inHeading] = [0, 0, 0, false];
  const write = (words: string) => {
    const outside = open.length === 0 ? all.at(-1)?.after : null;
    const target = open.at(-1)?.cell ?? (inHeading ? heading : outside);
    if (target && unseen === 0) target.text += words;
  };
  const gapAt = (tag: string) => (BLOCKS.test(tag) ? '\n' : ' ');
  const parser = new Parser({
    ontext: (words) => write(words.replace(/\s+/g, ' ')),
    onopentag(tag, attributes) {
      depth++;
      const table = open.at(-1);
      if (unseen > 0) return;
      if (UNSEEN.has(tag)) unseen = depth;
      else if (tag === 'sup') write('<sup>');
      else if (tag === 'table') {
        const start = { inHead: false, inRow: false, column: 0, cell: null, after: { text: '' } };
        const opened: OpenTable = { ...start, label: heading, lines: [], hanging: new Map() };
        all.push(opened);
        open.push(opened);
      } else if (table && tag === 'caption') table.cell = table.label = { text: '' };
      else if (table && /^t(head|body|foot)$/.test(tag)) table.inHead = tag === 'thead';
      else if (table && tag === 'tr') {
        startRow(table, isHidden(attributes));
        cells += table.hanging.size;
      } else if (table && (tag === 'td' || tag === 'th')) {
        startCell(table, tag, attributes);
        cells += spanOf(attributes.colspan);
      } else if (!table && /^h[1-6]$/.test(tag)) [heading, inHeading] = [{ text: '' }, true];
      else if (!STYLING.has(tag)) write(gapAt(tag));
      if (cells > 20 * LIMITS.records) throw tooManyCells(file);
    },
    onclosetag(tag) {
      const table = open.at(-1);
      if (unseen > 0) unseen = unseen === depth ? 0 : unseen;
      else if (tag === 'sup') write('</sup>');
      else if (tag === 'table') open.pop();
      else if (table && tag === 'thead') table.inHead = false;
      else if (table && tag === 'tr') table.inRow = false;
      else if (table && /^(td|th|caption)$/.test(tag)) table.cell = null;
      else if (/^h[1-6]$/.test(tag)) inHeading = false;
      else if (!STYLING.has(tag)) write(gapAt(tag));
      depth--;
    },
  });
  parser.end(/<table[\s>]/i.test(text) ? text : `<table>${text}`);
  const notes = all.map(({ after }) => after.text.split('\n').flatMap(footnotesIn));
  return all.flatMap((table, at) => finish(file, table, notesFrom(notes, at)));
}
