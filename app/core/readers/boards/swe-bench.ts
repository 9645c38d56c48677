import { InputError, isFields } from '../../base';
import type { PerTask, Row } from '../../model/board';
import type { Doubt } from '../../model/doubt';
import { columnNamed, decimalsOf, isBlank, tableOfRecords, tryDays } from '../../tables';
import { countBehind, detailsAgree } from '../draft/counts';
import { costPerTask, type DraftBoard, draftRow, type DraftRow, type Format } from '../draft/draft';
import { tidyName } from '../draft/finish';
import { listAt } from '../draft/nested';
import { tasksInCatalog } from '../draft/options';
import { readPercents } from './agents/cells';
import { doubtOlderVersions, miniRunOf, type PublishedBoard, withBashOnly } from './swe-bench-mini';
import { systemOf } from './swe-bench-system';

type Entry = Record<string, unknown>;

const NOTHING: Entry = {};
const MAIN = 'swe-bench-bash-only';
const KNOWN = new Map([
  ['bash-only', { title: 'bash-only', id: MAIN }],
  ['verified', { title: 'Verified', id: 'swe-bench-verified' }],
  ['lite', { title: 'Lite', id: 'swe-bench-lite' }],
  ['test', { title: 'Full', id: 'swe-bench-full' }],
  ['full', { title: 'Full', id: 'swe-bench-full' }],
  ['multimodal', { title: 'Multimodal', id: 'swe-bench-multimodal' }],
  ['multilingual', { title: 'Multilingual', id: 'swe-bench-multilingual' }],
]);

const knownAs = (name: string) => KNOWN.get(name.trim().toLowerCase());

const textOf = (value: unknown): string | null =>
  typeof value === 'string' && !isBlank(value) ? tidyName(value) : null;
const flagOf = (value: unknown): boolean | null => (typeof value === 'boolean' ? value : null);
function amountOf(value: unknown): number | null {
  const amount = typeof value === 'string' ? Number(value) : value;
  return typeof amount === 'number' && Number.isFinite(amount) && amount > 0 ? amount : null;
}
const detailsOf = (entry: Entry): Entry =>
  isFields(entry.per_instance_details) ? entry.per_instance_details : NOTHING;

function tagged(entry: Entry, pattern: RegExp): string[] {
  const tags: unknown[] = Array.isArray(entry.tags) ? entry.tags : [];
  return tags.flatMap((tag) => pattern.exec(textOf(tag) ?? '')?.[1] ?? []);
}

function perTaskOf(entry: Entry, taskIds: string[]): PerTask | null {
  const details = detailsOf(entry);
  if (details === NOTHING) return null;
  const [rates, costs]: [PerTask['rates'], PerTask['rates']] = [[], []];
  for (const id of taskIds) {
    const result = details[id];
    const { resolved, cost } = isFields(result) ? result : NOTHING;
    rates.push(typeof resolved === 'boolean' ? Number(resolved) : null);
    costs.push(amountOf(cost));
  }
  return rates.some((rate) => rate !== null)
    ? { rates, attempts: null, costs: costs.some(Boolean) ? costs : null }
    : null;
}

interface BoardContext {
  id: string | undefined;
  tasks: number | null;
  taskIds: string[];
}

function resultsOf(entry: Entry, score: number | null, { tasks, taskIds }: BoardContext, doubts: Doubt[]) {
  if (score === null) return {};
  const passes = tasks === null ? null : countBehind(score, tasks, Math.max(1, decimalsOf(score)));
  if (tasks !== null && passes === null) doubts.push({ reason: 'noCount', figures: { score } });
  const perTask = perTaskOf(entry, taskIds);
  if (!perTask) return { passes };
  const passed = perTask.rates.filter(Boolean).length;
  const listed = perTask.rates.filter((rate) => rate !== null).length;
  if (detailsAgree(passed, listed, score)) return { passes, perTask };
  doubts.push({ reason: 'detailsDisagree', figures: { score, passes: passed, tasks: listed } });
  return { passes };
}

function readEntry(
  entry: Entry,
  { name, score, date, released }: Pick<Row, 'name' | 'score' | 'date' | 'released'>,
  context: BoardContext,
): DraftRow {
  const doubts: Doubt[] = entry.warning
    ? [{ reason: 'warned', figures: { written: textOf(entry.warning) ?? '' } }]
    : [];
  const mini = miniRunOf(entry) ?? (context.id === MAIN ? { version: null } : null);
  const system = systemOf(name, tagged(entry, /^Model: ?(.+)/i), mini, textOf(entry.model_display));
  const written = textOf(entry.date);
  if (written !== null && date === null) doubts.push({ reason: 'noDate', figures: { written } });
  return draftRow(
    {
      key: textOf(entry.folder) ?? '',
      name,
      ...system,
      effort: textOf(entry.reasoning_effort)?.toLowerCase() ?? system.effort,
      score,
      tasks: context.tasks,
      ...resultsOf(entry, score, context, doubts),
      attempts: tagged(entry, /^System: Attempts [-–—] ([1-9]\d*\+?)$/i)[0],
      // Some rows hold a sentence that begins "false".
      verified: typeof entry.checked === 'string' ? false : flagOf(entry.checked),
      openWeights: flagOf(entry.os_model),
      date,
      released,
      costPerTask: amountOf(entry.instance_cost) ?? costPerTask(amountOf(entry.cost), context.tasks),
    },
    doubts,
  );
}

function readBoard(file: string, { name, results }: PublishedBoard): DraftBoard {
  const known = knownAs(name);
  const brief = results.map((entry) =>
    isFields(entry)
      ? { resolved: entry.resolved, date: entry.date, released: entry.model_release_date }
      : entry,
  );
  const table = tableOfRecords(file, brief, `${name}, `);
  const scores = readPercents(columnNamed(table, 'resolved'), 'Download the file again.');
  const dates = tryDays(columnNamed(table, 'date'));
  const releases = tryDays(columnNamed(table, 'released'));
  const entries = results.filter(isFields);
  const listed = new Set<string>();
  for (const entry of entries) for (const id in detailsOf(entry)) listed.add(id);
  const taskIds = [...listed].sort();
  const context = { id: known?.id, tasks: tasksInCatalog(known?.id), taskIds };
  const rows = entries.map((entry, at) => {
    const rowName = textOf(entry.name) ?? textOf(entry.folder);
    const draft = readEntry(
      entry,
      {
        name: rowName ?? `Unnamed (${table.placeOf(at)})`,
        score: scores[at]?.value ?? null,
        date: dates[at] ?? null,
        released: releases[at] ?? null,
      },
      context,
    );
    if (rowName === null) draft.doubts.push({ reason: 'unnamed' });
    return draft;
  });
  doubtOlderVersions(rows);
  return {
    name: `SWE-bench ${known?.title ?? name}`,
    publishedName: name,
    benchmark: known?.id,
    main: known?.id === MAIN,
    unit: 'percent',
    taskIds: rows.some(({ row }) => row.perTask) ? taskIds : [],
    rows,
    notes: known
      ? []
      : [`The catalog does not know a SWE-bench board called "${name}", nor how many tasks it has.`],
  };
}

const isPublished = (board: unknown): board is PublishedBoard =>
  isFields(board) && typeof board.name === 'string' && Array.isArray(board.results);

export const readSweBench: Format = ({ name: file, data }, _options, wanted) => {
  if (!isFields(data) || !Array.isArray(data.leaderboards)) return null;
  const boards: unknown[] = data.leaderboards;
  const entries = boards.flatMap((board) => listAt(board, 'results'));
  // Other benchmarks copied this layout and its board names, so only the rows show that the file is SWE-bench's.
  if (
    entries.length > 0 &&
    !entries.some((entry) => isFields(entry) && 'folder' in entry && 'resolved' in entry)
  )
    return null;
  const refuse = (problem: string, remedy: string) => new InputError({ file, problem, remedy });
  if (!boards.every(isPublished))
    throw refuse('One of the leaderboards has no name or no results.', 'Download the file again.');
  if (new Set(boards.map((board) => board.name.toLowerCase())).size < boards.length)
    throw refuse('Two of the leaderboards have the same name.', 'Rename one, or download the file again.');
  const all = withBashOnly(boards);
  const main = all.find(({ name, results }) => knownAs(name)?.id === MAIN && results.length > 0);
  return (wanted === 'main' && main ? [main] : all).map((board) => readBoard(file, board));
};
