import { z } from 'zod';
import { isFields, listOf } from '../../../base';
import { columnNamed, type ParsedFile, parseFile, readCounts, readDollars } from '../../../tables';
import { withoutDoubtful } from '../../columns/doubtful-cells';
import type { DraftBoard, FolderFormat, Format } from '../../draft/draft';
import {
  dayOfStamp,
  inLayout,
  listsRecords,
  Share,
  StatedAmount,
  StatedCount,
  StatedText,
} from '../../draft/layout';
import { withoutFolders } from '../../draft/nested';
import { meanKnown, perTaskFrom, talliedTasks, talliedTotals } from '../../draft/task-results';
import { hasColumns, readPercents, textsOf } from '../agents/cells';
import { DEEPSWE_TASKS, deepSweBoard, deepSweKey, deepSweRow, deepSweVersionIn } from './board';
import { deepSweResults, type DeepSweResults } from './by-task';

const Entry = z.object({
  model: z.string(),
  harness: StatedText,
  reasoning_effort: StatedText,
  /** Version 1's name for the effort. */
  reasoning_efforts: StatedText,
  pass_at_1: Share.nullable(),
  n_passed: StatedCount,
  /** Attempts, not tasks. */
  n_attempted: StatedCount,
  n_tasks_attempted: z.int().positive(),
  n_runs: z.int().positive().nullish(),
  ci_half: Share.nullish(),
  mean_cost_usd: StatedAmount,
  mean_input_tokens: StatedAmount,
  mean_output_tokens: StatedAmount,
});
type Entry = z.infer<typeof Entry>;

const Leaderboard = z.object({
  n_tasks_in_set: StatedCount,
  generated_at: StatedText,
  latest_job: z.object({ finished_at: StatedText }).nullish(),
  selection_source: StatedText,
  rows: z.array(Entry),
});

const isLeaderboard = ({ data }: ParsedFile): boolean =>
  isFields(data) && 'n_tasks_in_set' in data && listsRecords(data.rows, 'pass_at_1', 'n_tasks_attempted');

const setupOf = (entry: Entry) => ({
  ...entry,
  reasoning_effort: entry.reasoning_effort ?? entry.reasoning_efforts,
});

/** A grid names only the model, so the counts must show that these results are this row's. */
function talliesFor(entry: Entry, results: DeepSweResults | null) {
  return results?.setups.find(({ setup, tallies }) => {
    const { passed, attempts } = talliedTotals(tallies);
    const isNamed = [deepSweKey(setupOf(entry)), entry.model].includes(deepSweKey(setup));
    return isNamed && passed === entry.n_passed && attempts === entry.n_attempted;
  })?.tallies;
}

function leaderboard({ name, data }: ParsedFile, results: DeepSweResults | null = null): DraftBoard {
  const file = inLayout(name, Leaderboard, data);
  const tallies = file.rows.map((entry) => talliesFor(entry, results));
  const taskIds = talliedTasks(tallies.filter((own) => own !== undefined));
  const rows = file.rows.map((entry, at) => {
    const { pass_at_1: rate, ci_half: half, mean_input_tokens: input, mean_output_tokens: output } = entry;
    const own = tallies[at];
    const stated = {
      score: rate === null ? null : 100 * rate,
      tasks: entry.n_tasks_attempted,
      spread: half ? { minus: 100 * half, plus: 100 * half } : null,
      runs: entry.n_runs,
      costPerTask: meanKnown([entry.mean_cost_usd]),
      tokensPerTask: input && output ? { input, output } : null,
      perTask: own && perTaskFrom(own, taskIds),
    };
    return deepSweRow(setupOf(entry), stated, file.n_tasks_in_set);
  });
  const board = deepSweBoard(
    deepSweVersionIn(name) ?? (file.selection_source ? '1' : '1.1'),
    file.n_tasks_in_set,
  );
  const bare = rows.filter(({ row }) => results && !row.perTask).map(({ row }) => row.name);
  const notes = [
    bare.length > 0 &&
      `The results by task do not give these rows’ counts, and are not used for them: ${listOf(bare.sort(), 8)}.`,
    rows.some(({ row }) => row.tokensPerTask) &&
      'The input tokens include those read from a cache, so a cost worked out from list prices would be far too high.',
  ].filter((note) => note !== false);
  const date = dayOfStamp(file.generated_at ?? file.latest_job?.finished_at);
  return { ...board, date, taskIds, rows, notes: [...(board.notes ?? []), ...notes] };
}

function boardByTask({ version, date, notes, setups }: DeepSweResults): DraftBoard {
  const taskIds = talliedTasks(setups.map(({ tallies }) => tallies));
  const rows = setups.map(({ setup, tallies, tokensPerTask }) => {
    const { passed, attempts } = talliedTotals(tallies);
    const stated = {
      score: (100 * passed) / attempts,
      tasks: tallies.size,
      runs: Math.round(attempts / tallies.size),
      costPerTask: meanKnown(Array.from(tallies.values(), ({ cost }) => cost)),
      tokensPerTask,
      perTask: perTaskFrom(tallies, taskIds),
    };
    return deepSweRow(setup, stated, taskIds.length);
  });
  const board = deepSweBoard(version, taskIds.length);
  return { ...board, date, taskIds, rows, notes: [...(board.notes ?? []), ...notes] };
}

/** Rows typed from the publisher's page. Only the file's name says whose they are, and of which day. */
function transcribed(file: ParsedFile): DraftBoard | null {
  const name = withoutFolders(file.name);
  const [written] = /deep-?swe/i.test(name) ? file.tables() : [];
  if (!written || !hasColumns(written, 'model', 'effort', 'score', 'ci_lo', 'ci_hi', 'n_attempted'))
    return null;
  const { table, notes } = withoutDoubtful(written, { mean_cost_usd: readDollars, runs: readCounts });
  const percents = (title: string) => readPercents(columnNamed(table, title)).map((figure) => figure?.value);
  const [scores, lows, highs] = [percents('score'), percents('ci_lo'), percents('ci_hi')];
  const [efforts, runs] = [textsOf(table, 'effort'), readCounts(columnNamed(table, 'runs'))];
  const costs = readDollars(columnNamed(table, 'mean_cost_usd'));
  const rows = textsOf(table, 'model').map((model, at) => {
    const [score, low, high] = [scores[at], lows[at], highs[at]];
    const isBand =
      score !== undefined && low !== undefined && high !== undefined && low <= score && score <= high;
    const spread = isBand ? { minus: score - low, plus: high - score } : null;
    return deepSweRow(
      { model: model ?? `Unnamed (${table.placeOf(at)})`, reasoning_effort: efforts[at] },
      { score, spread, tasks: DEEPSWE_TASKS, runs: runs[at], costPerTask: meanKnown([costs[at]]) },
      DEEPSWE_TASKS,
    );
  });
  return {
    ...deepSweBoard(deepSweVersionIn(name) ?? '1.1', DEEPSWE_TASKS),
    date: dayOfStamp(/\d{4}-\d\d-\d\d/.exec(name)?.[0]),
    rows,
    notes: ['Second-hand: these rows were transcribed, and may be only part of the board.', ...notes],
  };
}

export const readDeepSwe: Format = (file) => {
  const results = deepSweResults(file);
  const board = results ? boardByTask(results) : isLeaderboard(file) ? leaderboard(file) : transcribed(file);
  return board && [board];
};

/** One snapshot's board with its results by task. Several snapshots in a folder are read one by one. */
export const readDeepSweFolder: FolderFormat = async (files) => {
  const called = (pattern: RegExp) => files.filter(({ name }) => pattern.test(withoutFolders(name)));
  const [board, rival] = called(/^leaderboard(-live)?\.json$/);
  const [byTask] = [...called(/^trials\.json$/), ...called(/^heatmap\.json$/)];
  if (!board || rival || !byTask || called(/^(tasks|trials|heatmap)\.json$/).length < files.length - 1)
    return null;
  const parsed = await parseFile(board);
  const results = isLeaderboard(parsed) && deepSweResults(await parseFile(byTask));
  return results ? [leaderboard(parsed, results)] : null;
};
