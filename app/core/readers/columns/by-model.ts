import { InputError } from '../../base';
import type { ReadOptions } from '../../model/read-options';
import { cellText, marksIn, quote, type Table } from '../../tables';
import { budgetAmong } from '../draft/budget';
import { readDollarCosts } from '../draft/currency';
import { costPerTask, type DraftBoard, draftRow } from '../draft/draft';
import { partsOfAgent } from '../draft/model-names';
import { noteIf } from '../draft/notes';
import { tasksInCatalog } from '../draft/options';
import { readRanks } from '../draft/ranks';
import { setupIn } from '../draft/setup';
import { unknownNote } from './doubtful-cells';
import { readLabels } from './labels';
import { readOverRepeats, readRepeats } from './repeats';
import type { ResultColumns } from './results';
import type { Columns, Guess } from './roles';
import { readSpreads } from './spreads';

/** Dollars. Few boards have a task this dear, and few have no run that is dearer. */
const DEAREST_BARE_COST = 10;

function readCosts(
  { costPerTask: each, totalCost, cost }: Columns,
  isChosen: boolean,
  tasks: (number | null)[],
  attempts: (number | null)[],
) {
  const column = each ?? totalCost ?? cost;
  const { dollars, notes } = readDollarCosts(column);
  const isTotal = column !== undefined && column === totalCost;
  const counts = isTotal && /^run|per run/i.test(column.title) ? tasks : attempts;
  const costs = dollars.map((amount, row) => costPerTask(amount, isTotal ? (counts[row] ?? null) : 1));
  if (isTotal && costs.some((amount, row) => amount && (counts[row] ?? 0) > (tasks[row] ?? Infinity)))
    notes.push(
      `The column ${quote(column.title)} is read as covering every repeat of every task, so it is divided by them all. If it covers one run, title it "run cost".`,
    );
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
    notes.push(
      'A total cost with no count of tasks and repeats gives no cost for one task, so it is not used.',
    );
  return { costs, notes };
}

/** A row's own words come before the titles. A cell of figures or a sentence states no budget. */
function budgetOf(table: Table, { score }: Columns, row: number): string | null {
  const words = table.rows[row]?.filter((cell) => typeof cell === 'string' && cell.length <= 60).map(String);
  const budget = budgetAmong(...(words ?? []), score?.title, table.label, ...table.asides.slice(0, 1));
  const title = score?.title ?? '';
  return (
    budget ??
    /^\p{L}{1,3}@([1-9]\d*)$/u.exec(title.replace(/^avg/i, ''))?.[1] ??
    (/multiple attempts/i.test(title) ? '2+' : null)
  );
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

/** Intervals that do not fit the scores are unknown, and the scores stand without them. */
function tryReadSpreads(columns: Columns, { results, figures, scale }: ResultColumns, options: ReadOptions) {
  const scores = results.map(({ score }) => score);
  try {
    return readSpreads(columns, figures, scores, scale, options.spread);
  } catch (error) {
    // Intervals around other figures suggest that the wrong column is read as the score.
    if (!(error instanceof InputError) || error.fault.settledBy === 'columns') throw error;
    return { ...readSpreads({}, [], scores, scale), notes: [unknownNote('The intervals are', error)] };
  }
}

/** A table with one row for each model. */
export function readByModel(guess: Guess, options: ReadOptions): Omit<DraftBoard, 'name'> {
  const { table, columns } = guess;
  const repeated = readRepeats(guess, options);
  const read = readOverRepeats(guess, repeated, options);
  const { results, scale } = read;
  const published = tryReadSpreads(columns, read, options);
  const labelsOf = readLabels(
    repeated.total === columns.attempts ? { ...columns, attempts: undefined } : columns,
  );
  const tasks = results.map((result) => result.tasks ?? tasksInCatalog(options.benchmark));
  // A score such as 372/500 gives the only task count that some tables have.
  const attempts = tasks.map(
    (count, row) =>
      repeated.all[row] ?? ((count ?? 0) * (repeated.each[row] ?? Number(!columns.runs)) || null),
  );
  const { unsure } = repeated;
  const { costs, notes } =
    unsure && columns.totalCost && !columns.costPerTask
      ? {
          costs: [],
          notes: [
            `Costs are left unknown, because the column ${quote(unsure.title)} may count repeats, which divide a total cost, or a budget, which does not. Give it the role "runs" or "attempts".`,
          ],
        }
      : readCosts(columns, Boolean(options.columns?.cost), tasks, attempts);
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
    const repeats = repeated.each[at] ?? 0;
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
