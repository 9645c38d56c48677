import { InputError, listOf, type ReadChoice } from '../../core/base';
import type { ReadOptions } from '../../core/model/read-options';
import { refusedTable } from '../../core/readers/columns/preview';
import { isRecord, parseFile, type SourceFile, titleKey } from '../../core/tables';
import { missingColumns, sheetColumns } from './sheet-columns';

const FORMATS =
  'Choose a sheet with the columns candidate, task and outcome, a SWE-bench run report, a Harbor job folder, an Inspect log or promptfoo output.';
/** A results sheet needs three columns: candidate, task and outcome. */
const NEEDED = 3;
const SCORE = /\b(score|rating|elo|rank|accuracy|resolved|rate|pass@\d+)\b|%/;

/** The error for a file that holds no results. It says what the file appears to be. */
export async function notResults(file: SourceFile, options: ReadOptions): Promise<InputError> {
  const refuse = (problem: string, remedy = FORMATS, settledBy?: ReadChoice) =>
    new InputError({ file: file.name, problem, remedy, settledBy });
  const { data, tables } = await parseFile(file);
  if (isRecord(data) && data.format === 'carryover-plan')
    return refuse('This is a trial’s plan, not its results.', 'Run its tasks, then add the filled sheet.');
  if (isRecord(data) && 'leaderboards' in data)
    return refuse('This is a leaderboard, not a list of attempts.', `Add it as a board. ${FORMATS}`);
  const all = tables();
  const [nearest] = all
    .map((table) => ({ table, missing: missingColumns(table, options.columns) }))
    .sort((a, b) => a.missing.length - b.missing.length);
  const unknown = refuse('These are not results in a format that Carryover reads.');
  if (!nearest || nearest.missing.length === 0) return unknown;
  const { table, missing } = nearest;
  const isLeaderboard =
    !options.columns && missing.includes('task') && table.header.some((title) => SCORE.test(titleKey(title)));
  const error = isLeaderboard
    ? refuse(
        'This looks like a leaderboard: it has scores, but no row for each attempt at a task.',
        `Add it as a board. ${FORMATS}`,
      )
    : missing.length < NEEDED || options.columns
      ? refuse(
          `It has no ${listOf(missing, NEEDED, 'or')} column: its columns are ${listOf(table.header, 8)}.`,
          'A results sheet needs the columns candidate, task and outcome. Choose which column has each role.',
          'columns',
        )
      : unknown;
  if (table.header.length < NEEDED) return error;
  return refusedTable(error, all, table, sheetColumns(table, options.columns).columns, options);
}
