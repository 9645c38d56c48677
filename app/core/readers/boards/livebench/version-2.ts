// LiveBench 2.0 has one column for each category, and weighs the categories in its overall score.
import { isFields } from '../../../base';
import { sum } from '../../../stats';
import { columnNamed, type ParsedFile, parseFile, type Table } from '../../../tables';
import { type DraftBoard, draftRow, type FolderFormat, type Format } from '../../draft/draft';
import { partsOfName } from '../../draft/model-names';
import { dayInName, namedValuesOf, withoutFolders } from '../../draft/nested';
import { listingNote } from '../../draft/notes';
import { datedAndNamed, hasColumns, readPercents, textsOf } from '../agents/cells';
import { refuseCosts } from './release';

const WEIGHTS = '_overall_weights';
const PARTS = [
  ['long_agentic', 'long agentic', 'livebench-2.0-long-agentic'],
  ['coding', 'coding', 'livebench-2.0-coding'],
] as const;

const tableIn = (file: ParsedFile): Table | undefined =>
  file.tables().find((table) => hasColumns(table, 'model', 'long_agentic', 'coding', 'reasoning'));

/** The weight of each column. A category that the file does not weigh counts once. */
function weightsIn(data: unknown): [string, number][] | null {
  if (!isFields(data) || !isFields(data[WEIGHTS])) return null;
  const stated = new Map(namedValuesOf(data[WEIGHTS]));
  return namedValuesOf(data).flatMap(([category, titles]): [string, number][] =>
    Array.isArray(titles)
      ? titles.map((title) => [String(title), Number(stated.get(category) ?? 1) / titles.length])
      : [],
  );
}

function rowsOf(table: Table, weights: [string, number][]) {
  const columns = weights.map(([title, weight]) => ({
    weight,
    scores: readPercents(columnNamed(table, title)),
  }));
  const partial: string[] = [];
  const rows = textsOf(table, 'model').map((name, at) => {
    const known = columns.filter(({ scores }) => scores[at] !== null);
    const whole = sum(known.map(({ weight }) => weight));
    const score = sum(known.map(({ weight, scores }) => (weight / whole) * (scores[at]?.value ?? NaN)));
    const isScored = whole > 0 && Number.isFinite(score);
    if (name && isScored && known.length < columns.length) partial.push(name);
    return draftRow({ ...(name && { name, ...partsOfName(name) }), score: isScored ? score : null });
  });
  return { rows: datedAndNamed(table, 'date', rows), partial };
}

function boardsOf(table: Table, weights: [string, number][] | null): DraftBoard[] {
  // The release is the name of the table's folder.
  const date = dayInName(table.file.replaceAll('/', '-'));
  const parts = PARTS.map(([title, name, benchmark]): DraftBoard => ({
    name: `LiveBench 2.0 ${name}`,
    publishedName: name,
    benchmark,
    unit: 'points',
    date,
    rows: rowsOf(table, [[title, 1]]).rows,
    notes: weights ? [] : ['For the overall score, add the table in one folder with its categories.json.'],
  }));
  if (!weights) return parts;
  const { rows, partial } = rowsOf(table, weights);
  const notes = [
    'The file has no overall score: each is the mean of the categories, by LiveBench’s weights.',
    ...listingNote(
      'These lack a category, so their score is the mean of the rest, as LiveBench’s site is reported to show it',
      partial,
    ),
  ];
  const overall = { name: 'LiveBench 2.0', publishedName: 'overall', benchmark: 'livebench-2.0', main: true };
  return [{ ...overall, unit: 'points', date, rows, notes }, ...parts];
}

export const readLiveBench2: Format = (file) => {
  const table = tableIn(file);
  if (table) refuseCosts(table);
  return table ? boardsOf(table, null) : null;
};

/** One release: its table and its categories. */
export const readLiveBench2Folder: FolderFormat = async (files) => {
  const named = (pattern: RegExp) => files.filter(({ name }) => pattern.test(withoutFolders(name)));
  const [[scores, another], [categories]] = [named(/^table\.csv$/i), named(/^categories\.json$/i)];
  if (!scores || !categories || another) return null;
  const table = tableIn(await parseFile(scores));
  return table ? boardsOf(table, weightsIn((await parseFile(categories)).data)) : null;
};
