import { addDays, formatCount, formatDay, groupBy, InputError, listOf, plural } from '../../base';
import type { DateWindow } from '../../model/board';
import type { ReadOptions } from '../../model/read-options';
import { mean } from '../../stats';
import { cellError, cellText, columnNamed, readDays, type Table } from '../../tables';
import { draftRow, type DraftRow, type Format, missingLeftOut } from '../draft/draft';
import { hasColumns, readPercents, textsOf } from './agents/cells';
import { splitEffort } from './agents/names';

/** Recent problems are the least likely to have been trained on; half a year still holds a few hundred. */
const DEFAULT_DAYS = 182;
const MOST_SAMPLES = 20;

interface Result {
  model: string;
  task: string;
  day: string;
  rate: number | null;
}

function daysOf(table: Table): (string | null)[] {
  const column = columnNamed(table, 'date');
  const cells = column?.cells.map((cell) =>
    /^\d{12,13}$/.test(cellText(cell)) ? new Date(Number(cell)).toISOString().slice(0, 10) : cell,
  );
  return readDays(column && cells && { ...column, cells });
}

function resultsOf(table: Table): Result[] {
  const [models, ids] = [textsOf(table, 'model'), textsOf(table, 'question_id')];
  const [platforms, days] = [textsOf(table, 'platform'), daysOf(table)];
  const column = columnNamed(table, 'pass@1');
  const figures = readPercents(column);
  const whole = figures.some((figure) => figure && figure.value > 1) ? 100 : 1;
  const seen = new Map<string, Result>();
  for (const [at, figure] of figures.entries()) {
    const [model, id, day] = [models[at], ids[at], days[at]];
    if (!model || !id || !day)
      throw new InputError({
        file: table.file,
        place: table.placeOf(at),
        problem: 'This result lacks its model, its question or its date.',
        remedy: 'Fill it in, or download the file again.',
      });
    const task = `${platforms[at] ?? ''}/${id}`;
    const [key, rate] = [`${model}\n${task}`, figure && figure.value / whole];
    if (column && seen.has(key) && seen.get(key)?.rate !== rate)
      throw cellError(
        column,
        at,
        `is a second, different result of ${model} on ${id}.`,
        'Remove one of them.',
      );
    seen.set(key, { model, task, day, rate });
  }
  return [...seen.values()];
}

function windowOf(results: Result[], options: ReadOptions): DateWindow {
  const days = [...new Set(results.map(({ day }) => day))].sort();
  const [earliest = '', latest = ''] = [days[0], days.at(-1)];
  const to = options.to ?? latest;
  const recent = addDays(to < latest ? to : latest, -DEFAULT_DAYS);
  return { from: options.from ?? (recent > earliest ? recent : earliest), to, earliest, latest };
}

/** The smallest number of samples for each problem that explains a model's rates. Rates in steps of 10% need ten. */
function samplesOf(results: Result[]): number | null {
  const rates = [...new Set(results.map(({ rate }) => rate ?? 0))];
  for (let samples = 1; samples <= MOST_SAMPLES; samples++)
    if (rates.every((rate) => Math.abs(rate * samples - Math.round(rate * samples)) < 0.01)) return samples;
  return null;
}

function rowOf(name: string, results: Result[], taskIds: string[]): DraftRow {
  const byTask = new Map(results.map(({ task, rate }) => [task, rate]));
  const rates = taskIds.map((id) => byTask.get(id) ?? null);
  const run = rates.filter((rate) => rate !== null);
  const identity = { key: name, name, ...splitEffort(name), attempts: '1' };
  if (run.length === 0) return draftRow(identity);
  const runs = samplesOf(results);
  const attempts = runs !== null && runs > 1 ? rates.map((rate) => (rate === null ? 0 : runs)) : null;
  return draftRow(
    {
      ...identity,
      score: 100 * mean(run),
      tasks: run.length,
      passes: runs === 1 ? run.filter(Boolean).length : null,
      runs,
      perTask: { rates, attempts, costs: null },
    },
    missingLeftOut(run.length, rates.length),
  );
}

export const readLiveCodeBench: Format = ({ name: file, tables }, options) => {
  const table = tables().find((one) => hasColumns(one, 'question_id', 'model', 'date', 'pass@1', 'platform'));
  if (!table || table.rows.length === 0) return null;
  const results = resultsOf(table);
  const window = windowOf(results, options);
  const span = `from ${formatDay(window.from)} to ${formatDay(window.to)}`;
  const within = results.filter(({ day }) => day >= window.from && day <= window.to);
  if (within.length === 0)
    throw new InputError({
      file,
      problem: `No problem is dated ${span}.`,
      remedy: `Choose dates between ${window.earliest} and ${window.latest}.`,
    });
  const taskIds = [...new Set(within.map(({ task }) => task))].sort();
  const rows = [...groupBy(results, ({ model }) => model)].map(([name, own]) => rowOf(name, own, taskIds));
  const sampled = rows.filter(({ row }) => (row.runs ?? 1) > 1).map(({ row }) => row.name);
  const all = new Set(results.map(({ task }) => task)).size;
  const notes = [
    `Scored on the ${plural(taskIds.length, 'problem')} dated ${span}, of ${formatCount(all)} in the file.` +
      (options.from ? '' : ' Unless you choose a first date, at most six months are counted.'),
    'The file’s release dates are not real ones and are not used, so a model may have been trained on these problems.',
    `The file does not date its runs, so the board takes the date of its newest problem, ${formatDay(window.latest)}.`,
    sampled.length > 0 &&
      `The file does not say how many samples were drawn, so that is worked out from the steps between the rates. These rows have more than one a problem: ${listOf(sampled.sort(), 8)}.`,
  ].filter((note) => note !== false);
  const [name, benchmark] = ['LiveCodeBench', 'livecodebench'];
  return [{ name, benchmark, unit: 'percent', date: window.latest, taskIds, rows, window, notes }];
};
