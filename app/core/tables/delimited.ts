import Papa from 'papaparse';
import { InputError, LIMITS, plural, tooManyRecords } from '../base';
import { countLineFeeds } from './decode';
import { footOf } from './footnotes';
import type { GridLine } from './grid';
import { bareHeader, filled, findHeader, isFigure } from './header';
import { sectionsOf, withStack } from './stack';
import type { Table } from './table';

/** The row that starts at `from`, if the lines after it fill it exactly. */
function wrappedRow(
  lines: GridLine[],
  from: number,
  width: number,
): { cells: string[]; last: number } | null {
  const cells = [...(lines[from]?.cells ?? [])];
  for (let at = from + 1; cells.length < width && at <= from + 3 * width; at++) {
    const [next, ...rest] = lines[at]?.cells ?? [];
    const end = cells.pop() ?? '';
    // After a figure, only its ± can continue the same cell. Anything else starts a new row.
    if (next === undefined || rest.length + 1 >= width || (isFigure(end) && !/^\s*([±+(]|$)/.test(next)))
      return null;
    cells.push(`${end} ${next}`.trim(), ...rest);
    if (cells.length === width) return { cells, last: at };
  }
  return null;
}

/** A browser copies a cell of several lines without quotes, so that its row runs over several lines of text. */
function joinWrapped<Line extends GridLine>(file: string, lines: Line[], header: string[]): Line[] {
  const width = header.length;
  const rows: Line[] = [];
  let done = -1;
  for (const [at, line] of lines.entries()) {
    if (at <= done) continue;
    const joined = line.cells.length < width ? wrappedRow(lines, at, width) : null;
    rows.push(joined ? { ...line, cells: joined.cells } : line);
    done = joined?.last ?? at;
  }
  const lone = rows.filter(({ cells }, at) => cells.length === 1 && (rows[at + 1]?.cells.length ?? 0) > 1);
  // In a launch table a lone line is a heading or a descriptor, which the swap of rows and columns deals with.
  const isLaunchTable =
    /^(benchmarks?|evaluations?)$/i.test(header[0] ?? '') ||
    (header[0] === '' && !header.some((title) => /model/i.test(title)));
  if (!isLaunchTable && lone.length > 1 && lone.length >= rows.length / 3)
    throw new InputError({
      file,
      place: `line ${String(lone[0]?.number)}`,
      problem: 'The rows seem to run over several lines, and it is not clear where each starts.',
      remedy: 'Save the page and add that, or paste the table into a spreadsheet first.',
    });
  return rows;
}

interface Line {
  number: number;
  cells: string[];
  badQuotes: boolean;
}

const DELIMITERS = ['\t', ';', ',', '|'];
const SAMPLE_LINES = 40;

const isComment = (line: Line): boolean =>
  /^(#|\/\/)\s*\S/.test(line.cells[0] ?? '') && filled(line).length === 1;

/** The lines that hold anything, up to `most` of them. */
function split(text: string, delimiter: string, most: number): Line[] {
  const lines: Line[] = [];
  let number = 1;
  let start = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    fastMode: false,
    step({ data, errors, meta }, parser) {
      if (data.some((cell) => /\S/.test(cell)))
        lines.push({ number, cells: data, badQuotes: errors.length > 0 });
      number += countLineFeeds(text, start, meta.cursor);
      start = meta.cursor;
      if (lines.length >= most) parser.abort();
    },
  });
  return lines;
}

/** The delimiter that gives a header and the most lines as wide as it. */
function sniff(text: string): { delimiter: string; headerAt: number } | null {
  const start = text.slice(0, 1 << 18);
  const tries = DELIMITERS.flatMap((delimiter) => {
    const sample = footOf(split(start, delimiter, SAMPLE_LINES)).body;
    const titled = findHeader(sample);
    const headerAt = titled < 0 ? bareHeader(sample) : titled;
    if (headerAt === null) return [];
    const width = sample[Math.max(0, headerAt)]?.cells.length;
    const fit = sample
      .slice(Math.max(0, headerAt))
      .filter((line) => line.cells.length === width && !line.badQuotes).length;
    return width ? [{ delimiter, headerAt, fit: fit / sample.length - Number(titled < 0), width }] : [];
  });
  return tries.sort((a, b) => b.fit - a.fit || b.width - a.width)[0] ?? null;
}

function faultAmong(file: string, lines: Line[], width: number, delimiter: string): InputError | undefined {
  const line = lines.find(
    ({ badQuotes, cells }) => badQuotes || cells.slice(width).some((cell) => /\S/.test(cell)),
  );
  if (!line) return undefined;
  const refuse = (problem: string, remedy: string) =>
    new InputError({ file, place: `line ${String(line.number)}`, problem, remedy });
  return line.badQuotes
    ? refuse('A quoted cell is not closed properly.', 'Close the quote, or remove it.')
    : refuse(
        `The line has ${plural(line.cells.length, 'cell')}, but the header has ${String(width)}.`,
        `Put quotes around any cell that holds a ${delimiter === '\t' ? 'tab' : `"${delimiter}"`}.`,
      );
}

/** Line feeds inside quotes do not end a record; counting the rest refuses a huge file before it is parsed. */
function checkLength(file: string, text: string): void {
  const most = LIMITS.records + SAMPLE_LINES;
  if (countLineFeeds(text) <= most) return;
  let [records, quoted] = [0, false];
  for (let at = 1; at < text.length; at++) {
    if (text[at - 1] === '"') quoted = !quoted;
    if (!quoted && text[at] === '\n' && text[at - 1] !== '\n' && ++records > most) throw tooManyRecords(file);
  }
}

/** CSV, TSV and their kin; null where the text has no two columns. */
export function parseDelimited(file: string, text: string): Table | null {
  checkLength(file, text);
  const dialect = sniff(text);
  if (!dialect) return null;
  const { delimiter, headerAt } = dialect;
  const { body: lines, footnotes } = footOf(split(text, delimiter, LIMITS.records + SAMPLE_LINES + 1));
  const header = lines[headerAt]?.cells.map((title) => title.trim()) ?? lines[0]?.cells.map(() => '') ?? [];
  const above = lines.slice(0, Math.max(0, headerAt));
  const repeatsHeader = (line: Line) => header.every((title, at) => line.cells[at]?.trim() === title);
  const below = lines.slice(headerAt + 1).filter((line) => !repeatsHeader(line));
  const written = below.filter((line) => !isComment(line));
  const sections = sectionsOf(lines, headerAt).map((each) => ({
    ...each,
    body: each.body.filter((line) => !isComment(line)),
  }));
  const body = delimiter === '\t' && sections.length === 0 ? joinWrapped(file, written, header) : written;
  if (body.length > LIMITS.records) throw tooManyRecords(file);
  const faults = (sections.length > 0 ? sections : [{ head: { cells: header }, body }]).map(
    ({ head, body: own }) => faultAmong(file, own, head.cells.length, delimiter),
  );
  // An open quote swallows the lines after it, whichever table they are of.
  const fatal = faults[0] ?? faultAmong(file, body, Infinity, delimiter);
  if (fatal) throw fatal;
  const table: Table = {
    file,
    header,
    rows: body.map((line) => line.cells),
    placeOf: (row) => `line ${String(body[row]?.number)}`,
    delimiter,
    footnotes,
    above: above.map(({ cells }) => cells.map((cell) => cell.trim())),
    asides: [...above, ...below.filter(isComment)]
      .map((line) => filled(line).join(' ').trim())
      .filter((aside) => !/^sep=/i.test(aside)),
  };
  const { stack } = withStack(table, sections, 'line');
  return stack ? { ...table, stack: stack.map((each, at) => ({ ...each, fault: faults[at] })) } : table;
}
