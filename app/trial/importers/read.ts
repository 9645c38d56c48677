import {
  InputError,
  isFields,
  LIMITS,
  listOf,
  plural,
  type ReadChoice,
  tooManyRecords,
} from '../../core/base';
import type { ReadOptions } from '../../core/model/read-options';
import { refusedTable } from '../../core/readers/columns/preview';
import { parseFile, type SourceFile, titleKey, unpack } from '../../core/tables';
import { countedOnceNote, overlapAmong, repeatingFiles, repeatsNote } from '../attempts/same-attempts';
import { namesApart } from '../attempts/setups';
import { readEvalPlus } from './evalplus';
import type { ReadRuns, RunsFormat } from './format';
import { readHarbor } from './harbor';
import { readInspect } from './inspect';
import { readJournalRuns } from './journal';
import { readPromptfoo } from './promptfoo';
import { readSheet } from './sheet';
import { missingColumns, sheetColumns } from './sheet-columns';
import { readSweBenchRuns } from './swe-bench';
import { readTerminalBenchRun } from './terminal-bench';

const FORMATS =
  'Choose a sheet with the columns candidate, task and outcome, a SWE-bench run report, a Harbor job folder, an Inspect log or promptfoo output.';
/** A results sheet needs three columns: candidate, task and outcome. */
const NEEDED = 3;
const SCORE = /\b(score|rating|elo|rank|accuracy|resolved|rate|pass@\d+)\b|%/;

/** The error for a file that holds no results. It says what the file appears to be. */
async function notResults(file: SourceFile, options: ReadOptions): Promise<InputError> {
  const refuse = (problem: string, remedy = FORMATS, settledBy?: ReadChoice) =>
    new InputError({ file: file.name, problem, remedy, settledBy });
  const { data, tables } = await parseFile(file);
  if (isFields(data) && data.format === 'carryover-plan')
    return refuse('This is a trial’s plan, not its results.', 'Run its tasks, then add the filled sheet.');
  if (isFields(data) && 'leaderboards' in data)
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

/** Tried in order. The sheet comes last, since almost any file holds a table. */
const RUNS_FORMATS: RunsFormat[] = [
  readJournalRuns,
  readHarbor,
  readInspect,
  readPromptfoo,
  readTerminalBenchRun,
  readSweBenchRuns,
  readEvalPlus,
  readSheet,
];

const MOST_NAMED = 10;

async function offer(files: SourceFile[], options: ReadOptions): Promise<ReadRuns | null> {
  for (const format of RUNS_FORMATS) {
    const runs = await format(files, options);
    if (runs) return runs;
  }
  return null;
}

async function readOne(file: SourceFile, options: ReadOptions): Promise<ReadRuns> {
  const runs = await offer([file], options);
  if (runs) return runs;
  throw await notResults(file, options);
}

const sameBytes = ({ bytes: a }: SourceFile, { bytes: b }: SourceFile) =>
  a.length === b.length && a.every((byte, at) => byte === b[at]);

/** A folder's files as one: each setup a candidate of its own, and each attempt once. */
function joined(read: { file: SourceFile; runs: ReadRuns }[]): ReadRuns {
  const namers = namesApart(read.map(({ runs }) => runs));
  const renamed = <T extends { candidate: string }>(at: number, items: readonly T[] = []) =>
    items.map((item) => ({ ...item, candidate: namers[at]?.(item.candidate) ?? item.candidate }));
  const lists = read.map(({ runs }, at) => renamed(at, runs.attempts));
  const setups = read.flatMap(({ runs }, at) => renamed(at, runs.setups));
  const overlap = overlapAmong(lists);
  const nameAt = (at: number) => read[at]?.file.name ?? '';
  const repeats = repeatingFiles(lists, overlap).map(nameAt);
  return {
    candidates: [
      ...new Set(read.flatMap(({ runs }, at) => runs.candidates.map((name) => namers[at]?.(name) ?? name))),
    ],
    ...(setups.length > 0 && {
      setups: [...new Map(setups.map((each) => [JSON.stringify(each), each])).values()],
    }),
    attempts: lists
      .flat()
      .filter((attempt) => !overlap.replaced.has(attempt))
      .map((attempt) => ({ ...attempt, ...overlap.disputes.get(attempt) })),
    notes: [
      ...overlap.between.map(({ earlier, later, same }) =>
        countedOnceNote([nameAt(earlier), nameAt(later)], same),
      ),
      ...(repeats.length > 0 ? [repeatsNote(repeats)] : []),
    ],
  };
}

async function readEach(files: SourceFile[], options: ReadOptions): Promise<ReadRuns> {
  const read: { file: SourceFile; runs: ReadRuns }[] = [];
  const refusals: InputError[] = [];
  const notes: string[] = [];
  for (const file of files) {
    try {
      const runs = await readOne(file, options);
      // Two runs of a harness can write the same bytes, but then their names differ.
      const twin = read.find(
        (other) => sameBytes(other.file, file) && other.runs.candidates.join() === runs.candidates.join(),
      );
      if (twin) notes.push(`${file.name} is a copy of ${twin.file.name}, and is counted once.`);
      else read.push({ file, runs });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refusals.push(error);
    }
  }
  // An error that names a place comes from a file that was recognised, so it is the most useful one.
  const telling = refusals.find(({ fault }) => fault.place) ?? refusals[0];
  if (read.length === 0 && telling) throw telling;
  const unnamed = refusals.length - MOST_NAMED;
  const whole = joined(read);
  if (whole.attempts.length > LIMITS.records) throw tooManyRecords(files[0]?.name ?? '');
  return {
    ...whole,
    notes: [
      ...refusals.slice(0, MOST_NAMED).map(({ message }) => `Not read: ${message}`),
      ...(unnamed > 0 ? [`${plural(unnamed, 'more file was', 'more files were')} not read.`] : []),
      ...notes,
      ...whole.notes,
      ...read.flatMap(({ file, runs }) => runs.notes.map((note) => `${file.name}: ${note}`)),
    ],
  };
}

/** The attempts in a file, an archive or a folder's files. A harness's folder is read as one; else file by file. */
export async function readRuns(given: SourceFile[], options: ReadOptions = {}): Promise<ReadRuns> {
  // An Inspect log is an archive that its own format opens.
  const isLog = given.length === 1 && given.every(({ name }) => /\.eval$/i.test(name));
  const files = isLog ? given : await unpack(given);
  const [first, second] = files;
  if (!first)
    throw new InputError({
      file: given[0]?.name ?? 'The folder',
      problem: 'It holds no files.',
      remedy: 'Choose a results sheet, or what your harness wrote.',
    });
  return second ? ((await offer(files, options)) ?? readEach(files, options)) : readOne(first, options);
}
