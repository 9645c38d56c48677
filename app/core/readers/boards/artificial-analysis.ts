import { findBenchmark } from '../../catalog';
import { type ParsedFile, tableOfRecords } from '../../tables';
import type { DraftRow, Format } from '../draft/draft';
import { splitName } from '../draft/model-names';
import { fieldAt, listAt } from '../draft/nested';
import { listingNote } from '../draft/notes';
import { boardsOfTable, type Mapping } from '../mapping/mapping';

const ANY_VERSION = 'artificial-analysis';
const INDEXES = ['intelligence', 'coding', 'agentic'];

const indexOf = (model: unknown, index: string): unknown =>
  fieldAt(model, 'evaluations', `artificial_analysis_${index}_index`);

function pagingNotes(data: unknown): string[] {
  const [page, pages] = [fieldAt(data, 'pagination', 'page'), fieldAt(data, 'pagination', 'total_pages')];
  if (fieldAt(data, 'pagination', 'has_more') !== true && !(Number(pages) > 1)) return [];
  const which =
    Number(page) && Number(pages) ? `page ${String(page)} of ${String(pages)}` : 'one page of several';
  return [`This board is incomplete: the file is ${which}, and the best models may be on another page.`];
}

function indexMapping({ data }: ParsedFile, index: string): Mapping {
  const stated = Number(fieldAt(data, 'intelligence_index_version'));
  const version = stated > 0 ? String(stated).replace(/^\d+$/, '$&.0') : null;
  const main = index === 'intelligence';
  // The catalog's versions describe what goes into the main index only.
  const known = main && version ? findBenchmark(`${ANY_VERSION}-${version}`) : null;
  return {
    identifiedBy: [],
    columns: { key: 'key', model: 'name', score: 'index', released: 'release_date', costPerTask: 'cost' },
    unit: 'points',
    board: {
      name: ['Artificial Analysis', !main && index, 'index', version].filter(Boolean).join(' '),
      publishedName: index,
      benchmark: known?.id ?? ANY_VERSION,
      main,
      notes: [
        ...pagingNotes(data),
        ...(version ? [] : ['The file does not say which version of the index it holds.']),
      ],
    },
    amend: () => splitName,
  };
}

const readModelList: Format = (file, options) => {
  const models = Array.isArray(file.data)
    ? file.data
    : ['data', 'models'].flatMap((field) => listAt(file.data, field));
  const given = INDEXES.filter((index) => models.some((model) => (indexOf(model, index) ?? null) !== null));
  if (given.length === 0) return null;
  return given.flatMap((index) => {
    const records = models.map((model) => ({
      key: fieldAt(model, 'slug') ?? fieldAt(model, 'id'),
      name: fieldAt(model, 'name'),
      index: indexOf(model, index),
      release_date: fieldAt(model, 'release_date'),
      cost: fieldAt(model, `artificial_analysis_${index}_index_cost`, 'cost_per_task', 'total_cost'),
    }));
    return boardsOfTable(
      indexMapping(file, index),
      tableOfRecords(file.name, records, 'data, '),
      file,
      options,
    );
  });
};

function nameAfterAgent({ row }: DraftRow): void {
  row.key = [row.harness, row.model, row.effort].filter(Boolean).join(' / ');
  row.name = [row.harness, row.name].filter(Boolean).join(' + ') + (row.effort ? ` (${row.effort})` : '');
}

const AGENTS: Mapping = {
  identifiedBy: [],
  columns: { model: 'model', harness: 'agent', effort: 'setting', score: 'aaIndex' },
  unit: 'points',
  board: { name: 'Artificial Analysis coding agents', benchmark: ANY_VERSION },
  amend: () => nameAfterAgent,
};

/** The digest's `updates` look like its `records`, but are only the latest changes. */
const readAgentDigest: Format = (file, options) => {
  const runs = listAt(file.data, 'records');
  if (!runs.some((run) => fieldAt(run, 'benchmarks', 'aaIndex') !== undefined)) return null;
  const records = runs.map((run) => ({
    agent: fieldAt(run, 'agent'),
    model: fieldAt(run, 'model'),
    setting: fieldAt(run, 'setting'),
    aaIndex: fieldAt(run, 'benchmarks', 'aaIndex'),
  }));
  return boardsOfTable(AGENTS, tableOfRecords(file.name, records, 'records, '), file, options).map(
    (board) => {
      const partial = board.rows.filter((_, at) => fieldAt(runs[at], 'completeIndex') === false);
      const names = partial.map(({ row }) => row.name);
      for (const { row } of partial) row.score = null;
      const notes = [
        'Only the blended index is read, because the file does not say which versions of its parts were run.',
        ...listingNote('An index that lacks some of its parts is not comparable, and is set aside', names),
      ];
      return { ...board, notes };
    },
  );
};

export const readArtificialAnalysis: Format = (file, options) =>
  readModelList(file, options) ?? readAgentDigest(file, options);
