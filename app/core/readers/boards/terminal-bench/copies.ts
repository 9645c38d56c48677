// Copies of Terminal-Bench's page. They hold no version, so the file's name must give it, or the scores show it.
import { compareText, groupBy } from '../../../base';
import { findBenchmark, valueOf } from '../../../catalog';
import { mean } from '../../../stats';
import { cellError, columnNamed, readCounts, type Table, titleKey } from '../../../tables';
import { countBehind } from '../../draft/counts';
import { readDollarCosts } from '../../draft/currency';
import { costPerTask, draftRow, type Format, missingLeftOut } from '../../draft/draft';
import { dayInName, withoutFolders } from '../../draft/nested';
import { tasksInCatalog, TERMINAL_BENCHES } from '../../draft/options';
import { formatOf, type Mapping, type MappingContext } from '../../mapping/mapping';
import { hasColumns, readPercents, textsOf } from '../agents/cells';
import { agentRunning, runsIn, terminalBenchIn } from './shared';

const SYSTEM = ['Agent', 'Model', 'Effort'];
const ON_PAGE = ['Accuracy', 'ci95', 'n_trials', 'Rank', 'Date', 'Release date', 'Cost'];
const ON_PAGE_OF_2_1 = ['Agent Org', 'Model Org', 'PR', 'Hacks'];
const BY_TASK = ['task', 'passes', 'trials'];

/** A table with columns of its own is somebody's own, and is left to the reader of plain tables. */
const hasOnly = ({ header }: Table, titles: string[]): boolean =>
  header.every((title) => titles.map(titleKey).includes(titleKey(title)));

function systemsOf(table: Table) {
  const [agents, models, efforts] = SYSTEM.map((title) => textsOf(table, title));
  return table.rows.map((_, at) => agentRunning(agents?.[at], models?.[at], efforts?.[at]));
}

function trialsInCatalog(id: string | undefined): number | null {
  const [tasks, runs] = [tasksInCatalog(id), valueOf(findBenchmark(id ?? '')?.runs ?? null)];
  return tasks && runs && tasks * runs;
}

function versionOf({ file, table, column }: MappingContext): ReturnType<typeof terminalBenchIn> {
  const named = terminalBenchIn(withoutFolders(file.name));
  if (named || !hasColumns(table, ...ON_PAGE_OF_2_1)) return named;
  const likely = terminalBenchIn('Terminal-Bench 2.1');
  const trials = trialsInCatalog(likely?.id) ?? 0;
  const scores = readPercents(column('Accuracy')).filter((score) => score !== null);
  const whole = scores.filter(({ value }) => countBehind(value, trials, 1) !== null);
  return whole.length > 0.8 * scores.length ? likely : null;
}

const idOf = (context: MappingContext) => versionOf(context)?.id ?? context.options.benchmark;

const PAGE: Mapping = {
  identifiedBy: ['Agent', 'Model', 'Accuracy'],
  when: (context) =>
    hasOnly(context.table, [...SYSTEM, ...ON_PAGE, ...ON_PAGE_OF_2_1]) &&
    (hasColumns(context.table, ...ON_PAGE_OF_2_1) || versionOf(context)?.id !== undefined),
  columns: { model: 'Model', score: 'Accuracy', interval: 'ci95', date: 'Date', released: 'Release date' },
  unit: 'percent',
  board: (context) => {
    const version = versionOf(context);
    const stated = valueOf(findBenchmark(idOf(context) ?? '')?.spread ?? null)?.meaning;
    return {
      name: version?.name ?? 'Terminal-Bench',
      benchmark: version?.id,
      ask: version ? undefined : TERMINAL_BENCHES,
      spreadMeaning: context.column('ci95') ? '95' : stated,
      date: dayInName(context.file.name),
    };
  },
  amend: (context) => {
    const [id, systems] = [idOf(context), systemsOf(context.table)];
    const [tasks, trials] = [tasksInCatalog(id), readCounts(context.column('n_trials'))];
    const costs = readDollarCosts(context.column('Cost')).dollars;
    return ({ row }, at) => {
      const attempts = trials[at] ?? trialsInCatalog(id);
      const system = systems[at]?.name ? systems[at] : {};
      Object.assign(row, system, { tasks, runs: runsIn(attempts, tasks) });
      row.costPerTask = costPerTask(costs[at], attempts);
    };
  },
  notes: ({ column }) =>
    column('Cost') ? ['The published cost is that of the whole run, so it is divided by the attempts.'] : [],
};

function readTallies(table: Table) {
  const [task, passes, trials] = BY_TASK.map((title) => columnNamed(table, title));
  if (!task || !passes || !trials) return [];
  const [ids, passed, tried] = [textsOf(table, 'task'), readCounts(passes), readCounts(trials)];
  const seen = new Set<string>();
  return systemsOf(table).map((system, at) => {
    const [id, passCount = null, attempts] = [ids[at], passed[at], tried[at]];
    if (!id) throw cellError(task, at, 'names no task.', 'Fill in the task on every row.');
    if (seen.size === seen.add(`${system.name}\n${id}`).size)
      throw cellError(task, at, 'is given twice for this agent and model.', 'Remove one of the rows.');
    if (!attempts || passCount === null || passCount > attempts)
      throw cellError(passes, at, 'is not a count of this row’s trials.', 'Correct one of the two.');
    return { system, id, attempts, rate: passCount / attempts };
  });
}

const readResultsByTask: Format = (file) => {
  const version = terminalBenchIn(withoutFolders(file.name));
  const titles = [...SYSTEM, ...BY_TASK];
  const table = version && file.tables().find((each) => hasColumns(each, ...titles) && hasOnly(each, titles));
  if (!version?.id || !table) return null;
  const tallies = readTallies(table);
  const taskIds = [...new Set(tallies.map(({ id }) => id))].sort(compareText);
  const rows = [...groupBy(tallies, ({ system }) => system.name).values()].map((own) => {
    const byId = new Map(own.map((tally) => [tally.id, tally]));
    const rates = taskIds.map((id) => byId.get(id)?.rate ?? null);
    const [runs, otherRuns] = new Set(own.map(({ attempts }) => attempts));
    return draftRow(
      {
        ...own[0]?.system,
        score: 100 * mean(rates.filter((rate) => rate !== null)),
        tasks: own.length,
        runs: otherRuns ? null : runs,
        perTask: { rates, attempts: taskIds.map((id) => byId.get(id)?.attempts ?? 0), costs: null },
      },
      missingLeftOut(own.length, taskIds.length),
    );
  });
  const notes = ['Each score is worked out from the results by task, and may differ from the published one.'];
  const date = dayInName(file.name);
  return [{ name: version.name, benchmark: version.id, unit: 'percent', date, taskIds, rows, notes }];
};

const readPage = formatOf([PAGE]);

export const readTerminalBenchCopy: Format = (file, options) =>
  options.columns ? null : (readPage(file, options) ?? readResultsByTask(file, options));
