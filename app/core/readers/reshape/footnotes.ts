// A footnote belongs to scores, wherever its mark stands and whichever way round the table is.
import { type Cell, cellText, type Footnote, marksIn, type Table, withoutMarksOf } from '../../tables';
import { roleOfTitle } from '../columns/roles';
import { setupIn } from '../draft/setup';
import { plainText, startsAsFigure } from './cells';

const mayScore = (title: string) => [null, 'score', 'solved', 'passes'].includes(roleOfTitle(title));

const spaced = (text: string) => ` ${(text.toLowerCase().match(/\p{L}+|\d+(?:\.\d+)*/gu) ?? []).join(' ')} `;

/** The labels that a note names. "Alder 2" is not named by a note on "Alder 2 Mini". */
function namedIn({ text }: Footnote, labels: string[]): Set<string> {
  let rest = spaced(text);
  const named = new Set<string>();
  for (const label of labels.toSorted((a, b) => b.length - a.length)) {
    if (!/\p{L}/u.test(label) || roleOfTitle(label) !== null || !rest.includes(spaced(label))) continue;
    named.add(label);
    rest = rest.replaceAll(spaced(label), ' | ');
  }
  return named;
}

/**
 * Moves each mark from a title or a row's name to the scores under or beside it, where it survives reshaping.
 * The notes are numbered afresh, and those that say nothing of attempts or a scaffold are set aside.
 */
export function withMarksOnScores(table: Table): Table {
  const { footnotes: all = [] } = table;
  if (all.length === 0) return table;
  const clean = (cell: Cell) => (typeof cell === 'string' ? withoutMarksOf(cell, all) : cell);
  const header = table.header.map((title) => withoutMarksOf(title, all));
  const isScore = (cell: Cell, at: number) => mayScore(header[at] ?? '') && startsAsFigure(plainText(cell));
  const labelsOf = (row: Cell[]) => row.filter((cell) => !startsAsFigure(plainText(cell))).map(cellText);
  const wordsOf = (label: string) => plainText(clean(label));
  const down = [...new Set(table.rows.flatMap(labelsOf).map(wordsOf))];
  // Where a page uses a mark twice, the nearer note is this table's.
  const own = all.filter((note) => note.mark === '' || note === all.find(({ mark }) => mark === note.mark));
  const telling = own
    .filter(({ text }) => setupIn(text))
    .map((note) => ({ ...note, columns: namedIn(note, header), rows: namedIn(note, down) }));
  const rows = table.rows.map((row) => {
    const labels = labelsOf(row);
    return row.map((cell, at) => {
      if (!isScore(clean(cell), at)) return clean(cell);
      const inherited = ['', ...[table.header[at] ?? '', ...labels].flatMap(marksIn)];
      const marks = telling.flatMap(({ mark, columns, rows: named }, number) => {
        const isMeant =
          (columns.size === 0 || columns.has(header[at] ?? '')) &&
          (named.size === 0 || labels.some((label) => named.has(wordsOf(label))));
        const applies = marksIn(cellText(cell)).includes(mark) || (inherited.includes(mark) && isMeant);
        return applies ? `[^note ${String(number)}]` : [];
      });
      return marks.length > 0 ? cellText(clean(cell)) + marks.join('') : clean(cell);
    });
  });
  return {
    ...table,
    header,
    rows,
    footnotes: telling.map(({ text }, number) => ({ mark: `note ${String(number)}`, text })),
    asides: [...table.asides, ...own.filter(({ text }) => !setupIn(text)).map(({ text }) => text)],
  };
}
