import type { Row } from '../../model/board';
import { cellError, type Column, readCells, readDays, readFlags, readTexts } from '../../tables';
import { type Columns, nameColumn } from './roles';

export type Labels = Pick<
  Row,
  | 'model'
  | 'harness'
  | 'harnessSetting'
  | 'effort'
  | 'attempts'
  | 'verified'
  | 'openWeights'
  | 'date'
  | 'released'
> & { name: string | null };

const NUMBERS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const BUDGET =
  /^(?:best[ -]?of[ -]?|bo|(?:pass|opt|best|maj) ?@ ?|up to )?([1-9]\d*)(?:[.,]0+)?(\+?)(?: (?:attempts?|try|tries))?$/;

export const readAttempts = (column: Column | undefined) =>
  readCells(column, (text, row, source) => {
    const plain = text.toLowerCase().replace('single', '1').replace('multiple', '2+');
    const budget = BUDGET.exec(plain.replace(/[a-z]+/g, (word) => String(NUMBERS.indexOf(word) + 1 || word)));
    if (!budget)
      throw cellError(source, row, 'is not a number of attempts.', 'Write 1, 2, 2+ or "best of 3".');
    return budget.slice(1).join('');
  });

/** Reads the columns that describe a row, such as its model and harness, and not its results. */
export function readLabels(columns: Columns): (row: number) => Labels {
  const [own, fallback] = [readTexts(columns.name), readTexts(nameColumn(columns))];
  const [model, harness] = [readTexts(columns.model), readTexts(columns.harness)];
  const [setting, effort] = [readTexts(columns.harnessSetting), readTexts(columns.effort)];
  const [verified, openWeights] = [readFlags(columns.verified), readFlags(columns.openWeights)];
  const [date, released] = [readDays(columns.date), readDays(columns.released)];
  const attempts = readAttempts(columns.attempts);
  return (row) => ({
    name: own[row] ?? fallback[row] ?? null,
    model: model[row] ?? null,
    harness: harness[row] ?? null,
    harnessSetting: setting[row] ?? null,
    effort: effort[row] ?? null,
    attempts: attempts[row] ?? null,
    verified: verified[row] ?? null,
    openWeights: openWeights[row] ?? null,
    date: date[row] ?? null,
    released: released[row] ?? null,
  });
}
