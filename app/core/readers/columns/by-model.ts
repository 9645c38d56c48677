import type { ReadOptions } from '../../model/read-options';
import { cellText, marksIn, quote, readCounts, type Table, titleKey } from '../../tables';
import { budgetAmong } from '../draft/budget';
import { readDollarCosts } from '../draft/currency';
import { costPerTask, type DraftBoard, draftRow } from '../draft/draft';
import { partsOfAgent } from '../draft/model-names';
import { noteIf } from '../draft/notes';
import { tasksInCatalog } from '../draft/options';
import { readRanks } from '../draft/ranks';
import { setupIn } from '../draft/setup';
import { readLabels } from './labels';
import { readResults, type ResultColumns } from './results';
import type { Columns } from './roles';
import { readSpreads } from './spreads';

/** Dollars. Few boards have a task this dear, and few have no run that is dearer. */
const DEAREST_BARE_COST = 10;
const COUNTS_ATTEMPTS = /\b(trials?|attempt(s|ed)|rollouts|episodes|runs)\b/;

function readCosts(
  { costPerTask: each, totalCost, cost }: Columns,
  isChosen: boolean,
  tasksOf: (row: number) => number | null,
) {
  const column = each ?? totalCost ?? cost;
  const { dollars, notes } = readDollarCosts(column);
  const costs = dollars.map((amount, row) => costPerTask(amount, column === totalCost ? tasksOf(row) : 1));
  if (column && column === cost && costs.some(Boolean)) {
    if (!isChosen && costs.some((amount) => amount !== null && amount > DEAREST_BARE_COST)) {
      const note = `Costs are left unknown, because the column ${quote(column.title)} has amounts over $${String(DEAREST_BARE_COST)} and does not say if they are for one task or a whole run. Give it the role "cost per task" or "total cost".`;
      return { costs: [], notes: [...notes, note] };
    }
    notes.push(
      `The column ${quote(column.title)} is read as dollars for one task; if it covers the whole run, give it the role "total cost".`,
    );
  }
  if (dollars.some((amount, row) => amount && costs[row] === null))
    notes.push('A total cost with no task count gives no cost for one task, so it is not used.');
  return { costs, notes };
}

/** Five tries at each of 89 tasks are 89 tasks. Counted as 445, they would give less than half the true band. */
function readOverTasks(
  file: string,
  columns: Columns,
  runs: (number | null)[],
  options: ReadOptions,
): ResultColumns {
  const read = readResults(file, columns, options);
  const title = columns.tasks?.title ?? '';
  if (!COUNTS_ATTEMPTS.test(titleKey(title)) || /task|instance|problem/i.test(title)) return read;
  const results = read.results.map(({ score, tasks: trials }, row) => {
    const tasks = (trials ?? NaN) / (runs[row] ?? NaN);
    return {
      score,
      tasks: Number.isInteger(tasks) ? tasks : (options.tasks ?? null),
      passes: null,
      doubts: [],
    };
  });
  const note = `The column ${quote(title)} counts attempts, not tasks, so it gives a task count only where the runs divide it.`;
  return { ...read, results, scale: { ...read.scale, notes: [...read.scale.notes, note] } };
}

/** A row's own words come before the titles. A cell of figures or a sentence states no budget. */
function budgetOf(table: Table, { score }: Columns, row: number): string | null {
  const words = table.rows[row]?.filter((cell) => typeof cell === 'string' && cell.length <= 60).map(String);
  return budgetAmong(...(words ?? []), score?.title, table.label, ...table.asides.slice(0, 1));
}

/** What the footnotes on a row's score say of its attempts and its scaffold. */
function footnotedSetup({ footnotes = [] }: Table, { score, solved, passes }: Columns, row: number) {
  const marks =
    footnotes.length > 0 ? marksIn(cellText((score ?? solved ?? passes)?.cells[row] ?? null)) : [];
  const texts = footnotes.filter(({ mark }) => marks.includes(mark)).map(({ text }) => text);
  const written = texts.join('; ');
  const setup = texts.length > 0 ? setupIn(written) : null;
  return setup && { ...setup, written };
}

/** A table with one row for each model. */
export function readByModel(table: Table, columns: Columns, options: ReadOptions): Omit<DraftBoard, 'name'> {
  const runs = readCounts(columns.runs);
  const { results, figures, scale } = readOverTasks(table.file, columns, runs, options);
  const scores = results.map(({ score }) => score);
  const published = readSpreads(columns, figures, scores, scale, options.spread);
  const labelsOf = readLabels(columns);
  const { costs, notes } = readCosts(
    columns,
    Boolean(options.columns?.cost),
    (row) => results[row]?.tasks ?? tasksInCatalog(options.benchmark),
  );
  // Ranks may start again in each category.
  const ranks =
    new Set(columns.board?.cells).size > 1
      ? []
      : readRanks(table, columns.rank, columns.score ?? columns.solved ?? columns.passes);
  // A "system" is an agent with its model.
  const namesAgents =
    !columns.model && (!columns.name || (!columns.harness && /^system/i.test(columns.name.title)));
  const setups = results.map((_, at) => footnotedSetup(table, columns, at));
  // A footnote marks the exception. Left unknown, the other rows would be compared with it as its like.
  const hasException = setups.some((setup) => (setup?.attempts ?? '1') !== '1');
  const budgets = results.map(
    (_, at) => setups[at]?.attempts ?? labelsOf(at).attempts ?? budgetOf(table, columns, at),
  );
  const rows = results.map(({ doubts, ...result }, at) => {
    const { name, ...labels } = labelsOf(at);
    const setup = setups[at];
    if (setup) doubts.push({ reason: 'footnote', figures: { written: setup.written } });
    const repeats = runs[at] ?? 0;
    if (name === null) doubts.push({ reason: 'unnamed' });
    if (published.halves.has(at) && !published.spreads[at]) doubts.push({ reason: 'halfInterval' });
    const draft = draftRow(
      {
        name: name ?? `Unnamed (${table.placeOf(at)})`,
        ...labels,
        ...(name !== null && namesAgents && partsOfAgent(name)),
        ...result,
        ...(setup?.harness && { harness: setup.harness }),
        attempts: budgets[at] ?? (hasException ? '1' : null),
        spread: published.spreads[at],
        runs: repeats > 0 ? repeats : null,
        costPerTask: costs[at],
      },
      // The mean of several runs need not be a whole number of tasks.
      doubts.filter(({ reason }) => reason !== 'noCount' || repeats < 2),
    );
    return { ...draft, rank: ranks[at] };
  });
  return {
    unit: scale.unit,
    spreadMeaning: published.meaning,
    rows,
    notes: [
      ...scale.notes,
      ...published.notes,
      ...notes,
      ...noteIf(
        hasException && budgets.includes(null),
        'A footnote gives some scores several attempts, so the others are read as single attempts.',
      ),
    ],
  };
}
