import { z } from 'zod';
import { isFigure } from './header';
import { withoutSuperscripts } from './raised';

/** A note under a table. Its mark is empty where it starts with "Note:". */
export const Footnote = z.object({ mark: z.string(), text: z.string() });
export type Footnote = z.infer<typeof Footnote>;

const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹';
const MARK = String.raw`\[\^[^[\]]{1,40}\]|\[(?:\d{1,2}|[a-z])\]|\*{1,3}|†{1,2}|‡|§|¶|[${RAISED}]{1,2}`;
const MARKS = new RegExp(MARK, 'gu');
const OPENING = new RegExp(String.raw`^(${MARK}|\(\d{1,2}\)|\d{1,2}[.)](?= ))[:.]? ?(?=.*\p{L})(.+)`, 'u');
/** Several notes may share a line: "* best of 8. † custom scaffold". */
const NEXT_NOTE = new RegExp(String.raw`(?<=[.;,] |\S  )(?=(?:${MARK}):? ?\p{L})`, 'u');
const MOST_NOTES = 40;
const LONGEST_NOTE = 2000;

const keyOf = (mark: string): string =>
  mark.replace(/[[\]^().]/g, '').replace(/[⁰¹²³⁴-⁹]/gu, (digit) => String(RAISED.indexOf(digit)));

/** Without the stars that only make text bold or italic. */
const withPlainMarks = (text: string): string =>
  withoutSuperscripts(text)
    .replace(/(?:\\\*)+/g, (stars) => `[^${stars.replaceAll('\\', '')}]`)
    .replace(/&dagger;/g, '†')
    .replace(/&Dagger;/g, '‡')
    .replace(/<\/?[a-z][^<>]*>/gi, '')
    .trim()
    .replace(/^(\*\*|\*(?![* ])|__?)(.+?)(?<![ ^])\1/, '$2');

/** The footnote marks in a cell, each in one spelling: "¹", "[1]" and "<sup>1</sup>" are all "1". */
export const marksIn = (cell: string): string[] => (withPlainMarks(cell).match(MARKS) ?? []).map(keyOf);

export const withoutMarksOf = (cell: string, notes: readonly Footnote[]): string =>
  withPlainMarks(cell)
    .replace(MARKS, (mark) => (notes.some((note) => note.mark === keyOf(mark)) ? '' : mark))
    .trim();

/** A cell's words, followed by those of its marks that have a note. */
export const withMarksOf = (words: string, marks: string[], notes: readonly Footnote[]): string =>
  withoutMarksOf(words, notes) +
  marks
    .filter((mark) => notes.some((note) => note.mark === mark))
    .map((mark) => (/^[*†‡]$/.test(mark) ? mark : `[^${mark}]`))
    .join('');

/** The notes in a line of text that stands under a table. */
export function footnotesIn(line: string): Footnote[] {
  if (line.length > LONGEST_NOTE) return [];
  // In small type, a note's number needs no point after it.
  const plain = withPlainMarks(
    line.replace(/^\s*(?:>|-(?= ))/, '').replace(/^(\s*<su[pb]>\d{1,2}) /, '$1. '),
  );
  const text = plain.replace(/^(?:foot)?notes?\b[:.]? */i, '');
  return text.split(NEXT_NOTE).flatMap((part) => {
    const [, mark, words] = OPENING.exec(part.trim()) ?? [];
    if (mark && words) return { mark: keyOf(mark), text: words.trim() };
    return text !== plain && part.trim() ? { mark: '', text: part.trim() } : [];
  });
}

/** The notes in the lines at the foot of a table. A note may have been cut into cells at its commas. */
export function footOf<Line extends { cells: string[] }>(
  lines: readonly Line[],
): { body: Line[]; footnotes: Footnote[] } {
  const marked = (mark: string) =>
    lines.some(({ cells }) => cells.some((cell) => marksIn(cell).includes(mark)));
  const notesOf = ({ cells }: Line) => {
    const [first = '', ...rest] = cells.map((cell) => cell.trim()).filter(Boolean);
    if (
      !/^[^\p{L}]|^(foot)?note/iu.test(first) ||
      isFigure(first) ||
      rest.some((cell) => !/\p{L}{2}/u.test(cell))
    )
      return [];
    // "1. Alder" may be a ranked row with no score.
    return footnotesIn([...new Set([first, ...rest])].join(', ')).filter(
      ({ mark }) => !/^[\d(]/.test(first) || marked(mark),
    );
  };
  const last = lines.findLastIndex(({ cells }) => cells.filter(Boolean).length > 1 && cells.some(isFigure));
  const foot = new Map(
    lines.slice(last + 1, last < 0 ? 0 : last + 1 + MOST_NOTES).map((line) => [line, notesOf(line)]),
  );
  return { body: lines.filter((line) => !foot.get(line)?.length), footnotes: [...foot.values()].flat() };
}

/** A table's notes, given those under each table of a page: its own, then the marked ones further down. */
export const notesFrom = (underEach: readonly Footnote[][], table: number): Footnote[] =>
  [
    ...(underEach[table] ?? []),
    ...underEach
      .slice(table + 1, table + MOST_NOTES)
      .flat()
      .filter(({ mark }) => mark !== ''),
  ].slice(0, MOST_NOTES);
