import type { Doubt } from '../../model/doubt';
import {
  columnAt,
  columnNamed,
  type Figure,
  readCounts,
  readDays,
  readDollars,
  readTexts,
  type Table,
} from '../../tables';
import { withoutDoubtful } from '../columns/doubtful-cells';
import { countAgrees, countBehind } from '../draft/counts';
import {
  costPerTask,
  type DraftBoard,
  draftRow,
  type DraftRow,
  type Format,
  nameOfFile,
} from '../draft/draft';
import { tasksInCatalog } from '../draft/options';
import { hasColumns, readPercents } from './agents/cells';

const COLUMNS = ['model', 'test_cases', 'pass_rate_1', 'edit_format'];
const BESIDE_THE_SCORE = {
  total_cost: readDollars,
  date: readDays,
  released: readDays,
  prompt_tokens: readCounts,
  completion_tokens: readCounts,
};
const BOARDS = [
  { id: 'aider-polyglot', name: 'Aider polyglot', tries: 2 },
  { id: 'aider-edit', name: 'Aider edit', tries: 2 },
  { id: 'aider-refactor', name: 'Aider refactor', tries: 1 },
];

/** A run whose size is this close to a benchmark's counts as a run of it with a few tasks missing. */
const NEAR = 0.1;

function readRuns(table: Table) {
  const column = (title: string) => columnNamed(table, title);
  const rates = (title: string) => readPercents(column(title), 'Correct the value.');
  const texts = (title: string) => readTexts(column(title));
  const counts = (title: string) => readCounts(column(title));
  const [dirname, model, format] = [texts('dirname'), texts('model'), texts('edit_format')];
  const [effort, thinking, command] = [texts('reasoning_effort'), texts('thinking_tokens'), texts('command')];
  const [rate1, rate2] = [rates('pass_rate_1'), rates('pass_rate_2')];
  const [passes1, passes2] = [counts('pass_num_1'), counts('pass_num_2')];
  const [ran, total] = [counts('test_cases'), counts('total_tests')];
  const [input, output] = [counts('prompt_tokens'), counts('completion_tokens')];
  const [date, cost] = [readDays(column('date')), readDollars(column('total_cost'))];
  // The publisher keeps a release date off its own chart by writing "_released".
  const released = table.header.flatMap((title, at) =>
    /^_?released$/i.test(title) ? [readDays(columnAt(table, at))] : [],
  );
  const positive = (count: number | null | undefined) => (count ? count : null);
  return table.rows.map((_, at) => ({
    place: table.placeOf(at),
    dirname: dirname[at] ?? null,
    model: model[at] ?? null,
    format: format[at] ?? null,
    effort: effort[at] ?? effortOf(thinking[at] ?? null, command[at] ?? '', model[at] ?? ''),
    first: { rate: rate1[at] ?? null, passes: passes1[at] ?? null },
    second: { rate: rate2[at] ?? null, passes: passes2[at] ?? null },
    ran: positive(ran[at]),
    total: positive(total[at]),
    input: positive(input[at]),
    output: positive(output[at]),
    date: date[at] ?? null,
    released: released.map((days) => days[at]).find(Boolean) ?? null,
    cost: cost[at] ?? null,
  }));
}
type Run = ReturnType<typeof readRuns>[number];

function effortOf(thinking: string | null, command: string, model: string): string | null {
  const budget = thinking ?? /--thinking-tokens[ =](\w+)/.exec(command)?.[1];
  if (budget) return budget === '0' ? 'no thinking' : `${budget} thinking tokens`;
  if (/\bno think/i.test(model)) return 'no thinking';
  return /--reasoning-effort[ =](\w+)/.exec(command)?.[1] ?? /\((low|medium|high)\)/.exec(model)?.[1] ?? null;
}

/** Aider prints one decimal, though a saved copy may drop a final zero. */
const decimals = (rate: Figure): number => Math.max(1, rate.decimals);

const agreeingCount = ({ rate, passes }: Run['first'], tasks: number | null): number | null =>
  rate && passes !== null && tasks && countAgrees(passes, tasks, rate.value, decimals(rate)) ? passes : null;

function sizeDoubts({ ran, total }: Run, tasks: number | null, size: number | null): Doubt[] {
  const whole = size ?? total;
  if (ran === null || tasks === null || whole === null || ran === whole) return [];
  const figures = { ran, tasks: whole };
  if (ran > whole) return [{ reason: 'otherTasks', figures }];
  if (tasks > ran) return [{ reason: 'missingFailed', figures }];
  return [{ reason: ran < whole * (1 - NEAR) ? 'fewTasks' : 'missingLeftOut', figures }];
}

function rowOf(run: Run, tries: number, size: number | null): DraftRow {
  const headline = tries === 2 ? run.second : run.first;
  // Short runs are divided by all the tasks on some rows, and by those that ran on others.
  const tasks =
    [run.total, run.ran].find((count) => agreeingCount(headline, count) !== null) ?? run.total ?? run.ran;
  const passes = agreeingCount(headline, tasks);
  const doubts = sizeDoubts(run, tasks, size);
  const { rate } = headline;
  if (rate && tasks && passes === null) {
    const score = rate.value;
    if (headline.passes !== null)
      doubts.push({ reason: 'countDisagrees', figures: { score, passes: headline.passes, tasks } });
    else if (countBehind(rate.value, tasks, decimals(rate)) === null)
      doubts.push({ reason: 'noCount', figures: { score } });
  }
  const name = run.model ?? run.dirname;
  if (name === null) doubts.push({ reason: 'unnamed' });
  return draftRow(
    {
      key: run.dirname ?? '',
      name: name ?? `Unnamed (${run.place})`,
      model: run.model,
      score: rate?.value,
      tasks,
      passes,
      harness: 'Aider',
      harnessSetting: run.format,
      effort: run.effort,
      attempts: String(tries),
      firstTry:
        tries === 2 && run.first.rate
          ? { score: run.first.rate.value, passes: agreeingCount(run.first, tasks) }
          : null,
      date: run.date,
      released: run.released,
      costPerTask: costPerTask(run.cost, tasks),
      tokensPerTask:
        run.input && run.output && tasks ? { input: run.input / tasks, output: run.output / tasks } : null,
    },
    doubts,
  );
}

/** Nothing in a file names its board, so it is the one whose size most of the runs have. */
function readBoard(written: Table): DraftBoard {
  const { table, notes } = withoutDoubtful(written, BESIDE_THE_SCORE);
  const runs = readRuns(table);
  const tries = runs.some((run) => run.second.rate) ? 2 : 1;
  const known = BOARDS.find((board) => {
    const size = tasksInCatalog(board.id) ?? NaN;
    const near = runs.filter((run) => Math.abs((run.total ?? run.ran ?? 0) - size) <= size * NEAR);
    return board.tries === tries && near.length > runs.length / 2;
  });
  return {
    name: known?.name ?? nameOfFile(table.file),
    benchmark: known?.id,
    unit: 'percent',
    rows: runs.map((run) => rowOf(run, tries, tasksInCatalog(known?.id))),
    notes: known
      ? notes
      : [...notes, 'These are runs of Aider, but their tasks and tries match none of its published boards.'],
  };
}

export const readAider: Format = (file) => {
  const table = file.tables().find((each) => hasColumns(each, ...COLUMNS));
  return table ? [readBoard(table)] : null;
};
