import { formatCount, isFields, plural } from '../../../base';
import { columnNamed, readCounts, type Table, tableOfRecords } from '../../../tables';
import { readDollarCosts } from '../../draft/currency';
import { costPerTask, draftRow, type Format, latestDay } from '../../draft/draft';
import { dayOfStamp } from '../../draft/layout';
import { tasksInCatalog, TERMINAL_BENCHES } from '../../draft/options';
import { readRanks } from '../../draft/ranks';
import { datedAndNamed, hasColumns, readPercents, textsOf } from '../agents/cells';
import { agentRunning, runsIn, terminalBenchIn } from './shared';

/** One record of an entry's fields, metadata and metrics, with `{label, url}` cut down to the label. */
function flatten(entry: unknown): unknown {
  if (!isFields(entry)) return entry;
  const { metadata, metrics, ...own } = entry;
  const fields = [metadata, metrics, own].filter(isFields).flatMap((part) => Object.entries(part));
  return Object.fromEntries(fields.map(([field, value]) => [field, isFields(value) ? value.label : value]));
}

/** The feed also serves other benchmarks, so the id must come from what the answer calls itself. */
function identify(leaderboard: unknown, file: string): { name: string; id?: string; ask?: string[] } {
  const words = (
    isFields(leaderboard) ? [leaderboard.package, leaderboard.name, leaderboard.title] : [leaderboard]
  )
    .filter((word) => typeof word === 'string')
    .join(' ');
  const anonymous = /^(main|[\d.-]*)$/.test(words);
  const text = anonymous ? `${file.replace(/\.\w+$/, '')} ${words}` : words;
  const version = terminalBenchIn(text);
  if (version) return version;
  return anonymous || /terminal.?bench( main)?$/i.test(words)
    ? { name: 'Terminal-Bench', ask: TERMINAL_BENCHES }
    : { name: words };
}

const firstOf = (table: Table, ...titles: string[]): string =>
  titles.find((title) => hasColumns(table, title)) ?? titles.join();

/** When the board, or any of its rows, last changed. */
function lastChanged(records: unknown[]): string | undefined {
  const stamps = records.filter(isFields).map(({ updated_at: stamp }) => String(stamp));
  return latestDay(stamps.map(dayOfStamp));
}

export const readTerminalBenchFeed: Format = ({ name: file, data }, options) => {
  if (!isFields(data) || !('leaderboard' in data) || !Array.isArray(data.rows)) return null;
  const entries: unknown[] = data.rows;
  if (!entries.some((entry) => isFields(entry) && isFields(entry.metrics) && 'accuracy' in entry.metrics))
    return null;
  const table = tableOfRecords(file, entries.map(flatten), 'rows, ');
  const { name, id, ask } = identify(data.leaderboard, file);
  const tasks = tasksInCatalog(id ?? (ask && options.benchmark));
  const percents = (title: string) => readPercents(columnNamed(table, title));
  const [scores, halves, errors] = [
    percents('accuracy'),
    percents('accuracy_ci95_half_width'),
    percents('accuracy_stderr'),
  ];
  const isError = !halves.some(Boolean) && errors.some(Boolean);
  const models = textsOf(table, firstOf(table, 'model_display', 'model_name', 'model'));
  const agents = textsOf(table, firstOf(table, 'agent_display', 'agent_name', 'agent'));
  const [ids, efforts, statuses] = [
    textsOf(table, 'id'),
    textsOf(table, 'reasoning_effort'),
    textsOf(table, 'status'),
  ];
  const trials = readCounts(columnNamed(table, 'n_trials'));
  const costs = readDollarCosts(columnNamed(table, 'total_cost_usd')).dollars;
  const rows = table.rows.map((_, at) => {
    const half = (isError ? errors : halves)[at]?.value;
    return draftRow({
      key: ids[at] ?? '',
      ...agentRunning(agents[at], models[at], efforts[at]),
      score: scores[at]?.value,
      spread: half ? { minus: half, plus: half } : null,
      tasks,
      runs: runsIn(trials[at], tasks),
      costPerTask: costPerTask(costs[at], trials[at] ?? null),
    });
  });
  const ranks = readRanks(table, columnNamed(table, 'rank'), columnNamed(table, 'accuracy'));
  const shown = datedAndNamed(table, 'date', rows)
    .map((row, at) => ({ ...row, rank: ranks[at] }))
    .filter((_, at) => statuses[at]?.toLowerCase() !== 'hide');
  // From version 3.0 on, the field called "date" is the day on which the model was released.
  if (/^Terminal-Bench [3-9]/.test(name))
    for (const { row } of shown) Object.assign(row, { released: row.date, date: null });
  const date = lastChanged([data.leaderboard, ...entries]);
  const total = isFields(data.pagination) ? data.pagination.total : null;
  const notes = [
    !id && !ask && `The catalog does not know a benchmark called "${name}".`,
    shown.length < rows.length &&
      `Left out: ${plural(rows.length - shown.length, 'row')} that the publisher hides.`,
    typeof total === 'number' &&
      total > rows.length &&
      `The board is incomplete: this page holds ${formatCount(rows.length)} of ${formatCount(total)} rows.`,
  ].filter((note) => note !== false);
  const spreadMeaning = isError ? 'standard-error' : '95';
  return [{ name, benchmark: id, ask, unit: 'percent', spreadMeaning, date, rows: shown, notes }];
};
