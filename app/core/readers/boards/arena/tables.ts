import { formatCount, isFields, plural } from '../../../base';
import {
  type Cell,
  cellText,
  type Column,
  type ParsedFile,
  readTexts,
  type Table,
  tableOfRecords,
  tryDays,
  withRows,
} from '../../../tables';
import { fieldAt, listAt, namedValuesOf } from '../../draft/nested';
import { findColumn } from '../../mapping/mapping';
import { missingSignsError, tableOfPaste } from './paste';

export const PUBLISHED = 'leaderboard_publish_date';
export const SITE_SCORE = ['arena score', 'arena elo', 'score', 'rating'];
export const SIGNAL = ['net improvement', 'net improvement (%)'];

function catalogRecords(data: unknown): unknown[] {
  const isCatalog = namedValuesOf(data).some(
    ([, models]) => fieldAt(namedValuesOf(models)[0]?.[1], 'rating_q975') !== undefined,
  );
  if (!isCatalog) return [];
  return namedValuesOf(data).flatMap(([category, models]) =>
    namedValuesOf(models).map(([model, entry]) => ({ ...(isFields(entry) ? entry : {}), category, model })),
  );
}

function signalRecords(data: unknown): unknown[] {
  const models = listAt(data, 'models');
  const signal = (model: unknown, field: string) => fieldAt(model, 'signals', 'net_improvement', field);
  if (!models.some((model) => signal(model, 'value') !== undefined)) return [];
  return models.map((model) => ({
    rank: fieldAt(model, 'rank'),
    model: fieldAt(model, 'model'),
    signed_net_improvement: signal(model, 'value'),
    ci: signal(model, 'ci'),
  }));
}

function pageRecords(data: unknown): unknown[] {
  const rows = listAt(data, 'rows').map((row) => fieldAt(row, 'row'));
  return rows.some((row) => fieldAt(row, 'model_name') !== undefined) ? rows : [];
}

/** Three of Arena's layouts nest their rows; the others are tables as they stand. */
export function arenaTables(file: ParsedFile): Table[] {
  const pasted = tableOfPaste(file.name, file.text ?? '');
  if (pasted) return [pasted];
  const records = [pageRecords, signalRecords, catalogRecords]
    .map((find) => find(file.data))
    .find((found) => found.length > 0);
  return records ? [tableOfRecords(file.name, records)] : file.tables();
}

function withCells(table: Table, column: Column | undefined, change: (text: string) => Cell): Table {
  const index = column ? table.header.indexOf(column.title) : -1;
  const rows = table.rows.map((row) =>
    row.map((cell, place) => (place === index && typeof cell === 'string' ? change(cell) : cell)),
  );
  return { ...table, rows };
}

/** The titles of the site's logos, which some ways of copying run into the model's name. */
const LOGO =
  /^(Anthropic|Azure|Cohere|HuggingFace|InternLM|Meta|Minimax|MoonshotAI|Nvidia|OpenChat|RWKV|Snowflake|Stability|Stepfun|Tencent|01\.AI)\s*(?=[a-z]\S*[-\d]|RWKV)/;

/** On the site, a score may carry a badge and a name a logo. */
export function withoutBadges(table: Table): Table {
  const bare = withCells(table, findColumn(table, SITE_SCORE), (text) =>
    text.replace(/preliminary/i, '').trim(),
  );
  return withCells(bare, findColumn(table, 'model'), (text) => text.replace(LOGO, ''));
}

/** The agent page shows a loss by colour and a drawn arrow, neither of which survives copying. */
export function withSigns(table: Table): Table {
  const column = findColumn(table, SIGNAL);
  if (!column?.cells.some((cell) => /^[-−–+▲▼↑↓]\s*\d/.test(cellText(cell))))
    throw missingSignsError(table.file);
  return withCells(table, column, (text) => text.replace(/^\s*[▲↑]\s*/, '').replace(/^\s*[▼↓]\s*[-−]?/, '-'));
}

/** The full dataset holds every past edition of the board. */
export function latestEdition(table: Table): { table: Table; notes: string[] } {
  const days = tryDays(findColumn(table, PUBLISHED));
  const categories = readTexts(findColumn(table, 'category'));
  const latest = new Map<unknown, string>();
  for (const [at, day] of days.entries())
    if (day && day > (latest.get(categories[at]) ?? '')) latest.set(categories[at], day);
  const kept = [...table.rows.keys()].filter((at) => !days[at] || days[at] === latest.get(categories[at]));
  const older = table.rows.length - kept.length;
  return older > 0
    ? {
        table: withRows(table, kept),
        notes: [
          `Only the latest edition is read, which leaves out ${plural(older, 'row')} of earlier dates.`,
        ],
      }
    : { table, notes: [] };
}

/** Hugging Face's row service says `partial: false` even for one page of many, so the row counts are compared. */
export function pagingNotes({ data }: ParsedFile, { rows }: Table): string[] {
  const total = Number(
    fieldAt(data, 'num_rows_total') ??
      fieldAt(data, 'meta', 'n_rows') ??
      fieldAt(data, 'meta', 'model_count'),
  );
  return total > rows.length
    ? [`This board is incomplete: the file holds ${formatCount(rows.length)} of ${plural(total, 'row')}.`]
    : [];
}
