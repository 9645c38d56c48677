// A column of models, tasks or scores with an unknown title is taken where only one column can be it.
import { listOf } from '../../base';
import { type Column, columnAt, isBlank, quote, titleKey } from '../../tables';
import { isBoard } from '../columns/choose-table';
import { isSettingTitle } from '../columns/identity';
import { tryGrades } from '../columns/outcomes';
import { COST_ROLES, type Guess, nameColumn, type Role, roleOfTitle } from '../columns/roles';
import { seemsBenchmark, seemsModel, seemsTask } from '../draft/benchmark-names';
import {
  holdsFigures,
  holdsOutcomes,
  holdsPercents,
  measuresNoScore,
  plainText,
  startsAsFigure,
} from './cells';

const NO_NAMES =
  /\b(org(ani[sz]ation)?|provider|vendor|company|lab|creator|maker|developer|authors?|licen[cs]e|links?|url|site|source|paper|logo|notes?|comments?|description|status|type|kind|lang(uage)?s?|level|difficulty|tier|repo(sitory)?|project|file|domain|topic|skill|metric|measure|test|suite|tasks?|phase|stage|criteri(on|a)|dimension|country|city|student|player|employee)\b/;
const RATE =
  /\b(score|accuracy|acc|success|(re)?solved?|resolution|pass(ed)?|correct(ness)?|fix(ed)?|reward|(win|hit) rate|points|marks)\b|\bpass ?@/;
const NO_PASS =
  /\b(timed|crash|cached|skip|flaky|brok|trunc|refus|compil|buil[dt]|appl|valid|complet|finish|done|ran|use|has|enabled|think|stream|retr|empty|un|not)/;
const OVERALL = /^(overall|average|avg|mean)( %| weighted)?$/;
const SAMPLE = 200;
const MOST_REPEATS = 10;

const textsOf = ({ cells }: Column): string[] =>
  cells
    .slice(0, SAMPLE)
    .map(plainText)
    .filter((text) => !isBlank(text));
const namesModels = (column: Column): boolean => textsOf(column).some(seemsModel);
const lastPart = ({ title }: Column): string => title.replace(/^.*\.(?=[a-z])/i, '');

const unusedIn = ({ table, unused }: Guess): Column[] =>
  unused.map((title) => columnAt(table, table.header.indexOf(title)));

const onlyOf = (...tiers: Column[][]): Column | undefined => {
  const [only, second] = tiers.find(({ length }) => length > 0) ?? [];
  return second ? undefined : only;
};

/** The one column of words that can name the models. */
export function onlyNames(guess: Guess): Column | undefined {
  const { task, board } = guess.columns;
  const tellsRowsApart = (column: Column) => {
    const { cells } = column;
    if (!task) return new Set(cells).size > cells.length / 2 || board !== undefined;
    // Models meet at the same tasks; a task's own description does not change.
    const pairs = new Set(cells.map((cell, row) => `${String(cell)}\n${String(task.cells[row])}`));
    return pairs.size > new Set(task.cells).size && new Set(cells).size <= cells.length / 2;
  };
  const worded = unusedIn(guess).filter((column) => {
    const texts = textsOf(column);
    const isName = (text: string) =>
      /\p{L}/u.test(text) &&
      text.length <= 100 &&
      !/^(https?:|[[{])/.test(text) &&
      !startsAsFigure(text) &&
      !seemsTask(text) &&
      (!seemsBenchmark(text) || seemsModel(text));
    return (
      texts.length > 0 &&
      texts.filter(isName).length >= 0.8 * texts.length &&
      !tryGrades({ ...column, cells: texts }).every(Boolean) &&
      (namesModels(column) || (!NO_NAMES.test(titleKey(column.title)) && tellsRowsApart(column)))
    );
  });
  const named = worded.filter(namesModels);
  // Remarks follow the score, and names come before it.
  const scoreAt = (guess.columns.score ?? guess.columns.solved)?.index ?? 0;
  return onlyOf(
    named.filter(({ title }) => !NO_NAMES.test(titleKey(title))),
    named,
    worded.filter(({ index = 0 }) => index < scoreAt),
    worded,
  );
}

/** Where each model has many rows: the one column by which the models meet at a task. */
export function onlyTasks(guess: Guess): Column | undefined {
  const names = nameColumn(guess.columns)?.cells ?? [];
  const models = new Set(names).size;
  if (guess.columns.board || models === 0 || models > names.length / 2) return undefined;
  const meetings = ({ cells }: Column) =>
    new Set(cells.map((cell, row) => `${String(cell)}\n${String(names[row])}`)).size;
  const shared = unusedIn(guess).filter((column) => {
    const [{ title }, tasks, met] = [column, new Set(column.cells).size, meetings(column)];
    const isId = /\b(id|name|number)$/.test(titleKey(title)) || !measuresNoScore(title);
    return (
      isId &&
      !isSettingTitle(titleKey(title)) &&
      tasks > 1 &&
      met >= 0.8 * tasks * models &&
      met >= names.length / MOST_REPEATS
    );
  });
  // A task's language or level is shared too, but tells fewer rows apart.
  const most = Math.max(...shared.map(meetings));
  return onlyOf(shared.filter((column) => meetings(column) === most));
}

export const taskNote = ({ title }: Column): string =>
  `The column ${quote(title)} is read as the task, since each model has a result for its values.`;

/** The one column of yes and no, unless its title says that a yes is something other than a pass. */
function onlyVerdicts(guess: Guess): Column | undefined {
  const only = onlyOf(
    unusedIn(guess).filter((column) => holdsOutcomes(column) && new Set(textsOf(column)).size > 1),
  );
  return only && !measuresNoScore(only.title) && !NO_PASS.test(titleKey(only.title)) ? only : undefined;
}

/** The one column of figures that can be the score, and the others that might have been. */
function onlyScores(guess: Guess): { score: Column | undefined; others: Column[] } {
  const figures = unusedIn(guess).filter((column) => holdsFigures({ ...column, cells: textsOf(column) }));
  const isOverall = (column: Column) => OVERALL.test(titleKey(lastPart(column)));
  const possible = figures.filter(
    (column) =>
      (isOverall(column) || !measuresNoScore(column.title)) &&
      textsOf(column).every(
        (text) =>
          !text.includes('$') && !(parseFloat(text.replace(/,(?=\d{3})/g, '')) > 100 && !text.includes('/')),
      ),
  );
  const rates = possible.filter(({ title }) => RATE.test(titleKey(title)));
  const score = onlyOf(
    possible.filter(
      (column) => isOverall(column) || (rates.includes(column) && /^overall/i.test(column.title)),
    ),
    rates.filter((column) => roleOfTitle(lastPart(column)) === 'score'),
    rates,
    possible,
  );
  return { score, others: possible.filter((column) => column !== score) };
}

/** The guess with the columns that it lacked, if that makes it a board, and a note on each. */
export function withOnlyColumns(written: Guess): { guess: Guess; notes: string[] } {
  let guess = written;
  const notes: string[] = [];
  const take = (role: Role, column: Column) => {
    const unused = guess.unused.filter((title) => title !== column.title);
    guess = { ...guess, columns: { ...guess.columns, [role]: column }, unused };
  };
  const model = (nameColumn(guess.columns) ?? guess.settled.has('model')) ? undefined : onlyNames(guess);
  if (model) {
    take('model', model);
    notes.push(`The column ${quote(model.title)} is read as the model, since no other column can be.`);
  }
  const grade = guess.columns.solved ?? guess.columns.outcome ?? guess.columns.score;
  const lacksTask = !guess.columns.task && !guess.settled.has('task');
  const task = lacksTask && grade && holdsOutcomes(grade) ? onlyTasks(guess) : undefined;
  if (task) {
    take('task', task);
    notes.push(taskNote(task));
  }
  const outcome =
    guess.columns.task && !isBoard(guess) && !guess.settled.has('outcome') ? onlyVerdicts(guess) : undefined;
  if (outcome) {
    take('outcome', outcome);
    notes.push(
      `The column ${quote(outcome.title)} is read as each task’s outcome, since no other column can be.`,
    );
  }
  const lacksScore = !isBoard(guess) && !guess.settled.has('score') && !guess.columns.task;
  const { score, others = [] } = lacksScore ? onlyScores(guess) : {};
  // With neither title known, any list of names and numbers would pass for a board.
  const isSure =
    !model || namesModels(model) || (score && (holdsPercents(score) || RATE.test(titleKey(score.title))));
  if (score && isSure) {
    take('score', score);
    const rest = listOf(
      others.map(({ title }) => quote(title)),
      4,
      'or',
    );
    notes.push(
      `The column ${quote(score.title)} is read as the score, ${rest ? `and not ${rest}` : 'since no other column can be'}.`,
    );
  }
  const cost = onlyOf(unusedIn(guess).filter((column) => roleOfTitle(lastPart(column)) === 'costPerTask'));
  if (cost && !COST_ROLES.some((role) => guess.columns[role] ?? guess.settled.has(role)))
    take('costPerTask', cost);
  return isBoard(guess) ? { guess, notes } : { guess: written, notes: [] };
}
