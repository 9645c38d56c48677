import { compareText, listOf } from '../../../base';
import { type ParsedFile, parseFile, type SourceFile, type Table } from '../../../tables';
import type { FolderFormat, Format } from '../../draft/draft';
import { dayInName } from '../../draft/nested';
import { withNotes } from '../../draft/notes';
import { findColumn } from '../../mapping/mapping';
import { boardsOfRelease } from './boards';
import { categoriesIn, holdsCosts, notTheTable, refuseCosts } from './release';

const TITLES = [
  'model',
  ['code_generation', 'LCB_generation'],
  ['code_completion', 'coding_completion'],
  ['AMPS_Hard', 'zebra_puzzle', 'tablejoin', 'typescript'],
];

const tableIn = (file: ParsedFile): Table | undefined =>
  file.tables().find((table) => TITLES.every((titles) => findColumn(table, titles)));

export const readLiveBench: Format = (file) => {
  if (categoriesIn(file.data))
    throw notTheTable(file.name, "This is LiveBench's list of categories, not a board: it has no scores.");
  const table = tableIn(file);
  if (!table) return null;
  refuseCosts(table);
  return boardsOfRelease({ table });
};

/** A quick look at the text, so that other files in a folder need not be parsed. Zero bytes are dropped for UTF-16. */
const mayBeLiveBench = ({ bytes }: SourceFile): boolean =>
  /(code|lcb)_generation/i.test(String.fromCharCode(...bytes.subarray(0, 4096).filter(Boolean)));

/** The newest table in a folder, with the categories and cost files of the same release. */
export const readLiveBenchFolder: FolderFormat = async (files) => {
  const parsed = await Promise.all(files.filter(mayBeLiveBench).map((file) => parseFile(file)));
  const tables = parsed.flatMap((file) => tableIn(file) ?? []);
  const [table] = tables
    .filter((found) => !holdsCosts(found))
    .sort(
      (a, b) => compareText(dayInName(b.file) ?? '', dayInName(a.file) ?? '') || compareText(a.file, b.file),
    );
  if (!table || parsed.length < 2) return null;
  const belongs = (name: string) => dayInName(name) === dayInName(table.file);
  const costs = tables.find((found) => holdsCosts(found) && belongs(found.file));
  const grouping = parsed.find(({ name, data }) => belongs(name) && categoriesIn(data));
  const used = [table.file, costs?.file, grouping?.name];
  const others = files.map(({ name }) => name).filter((name) => !used.includes(name));
  const notes =
    others.length > 0
      ? [`Only the release in ${table.file} is read, and not ${listOf(others.sort(), 8, 'or')}.`]
      : [];
  return withNotes(
    boardsOfRelease({ table, costs, categories: categoriesIn(grouping?.data) ?? undefined }),
    notes,
  );
};
