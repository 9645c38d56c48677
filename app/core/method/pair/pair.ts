import type { BoardAnalysis } from '../../findings/board';
import type { Decision } from '../../findings/decision';
import type { PairResult } from '../../findings/pair';
import type { PairTest } from '../../findings/pair-test';
import type { Standing } from '../../findings/standing';
import type { Row } from '../../model/board';
import type { BoardEntry } from '../../model/board-entry';
import type { PairChoice, PairKeys } from '../../model/pair-choice';
import type { Interval } from '../../stats';
import { comparesModels, failsOn } from '../compare/versus';
import { fillBoard } from '../rule/filled-board';
import { asNamed } from '../rule/option-rows';
import { relation, type Relation } from '../rule/standings';
import { testPair } from './test';

/** A long shortlist is searched at its two ends only, where the gaps are widest. */
const SHORTLIST_END = 6;

/** Why a row cannot be compared task by task. */
export type NoTaskResults = 'first-try' | 'set-aside' | 'unpublished';

/** Two candidates of a board, with all that is known of the gap between them. */
export interface Pair<B extends BoardAnalysis = BoardAnalysis> {
  board: B;
  a: Standing;
  b: Standing;
  test: PairTest | null;
  lacks: { row: Standing; why: NoTaskResults }[];
}

export type PairMaker<B extends BoardAnalysis = BoardAnalysis> = (
  a: Standing,
  b: Standing,
  saved?: PairTest | null,
) => Pair<B>;

function lackOf(standing: Standing, row: Row | undefined): NoTaskResults | null {
  // Per-task results describe the run with its retries.
  if (row?.firstTry && row.attempts !== standing.attempts) return 'first-try';
  if (row?.perTask) return null;
  return row?.doubts?.some(({ reason }) => reason === 'detailsDisagree') ? 'set-aside' : 'unpublished';
}

export function pairsOn<B extends BoardAnalysis>(entry: BoardEntry, board: B): PairMaker<B> {
  const { rows } = fillBoard(entry);
  const byKey = new Map(rows.map((row) => [row.key, row]));
  return (a, b, saved) => {
    const lacks = [a, b].flatMap((row) => {
      const why = lackOf(row, byKey.get(row.key));
      return why ? [{ row, why }] : [];
    });
    const fresh = () => (lacks.length > 0 ? null : testPair(entry.board, rows, a.key, b.key));
    return { board, a, b, lacks, test: saved === undefined ? fresh() : saved };
  };
}

export const rowOf = ({ rows }: BoardAnalysis, key: string | undefined): Standing | undefined =>
  rows.find((row) => row.key === key);

/** Of the options as named: the leader, and the row in use today or else the runner-up. A row that is given takes the second place. */
export function defaultPair({ rows }: BoardAnalysis, given?: Standing): [Standing, Standing] | null {
  const [leader, runnerUp] = new Set([...asNamed(rows), ...rows]);
  const other = [given, rows.find((row) => row.current), runnerUp].find((row) => row && row !== leader);
  return leader && other ? [leader, other] : null;
}

/** The decision's challenger against today's option, on each board that has both, in the decision's order. */
export function decisionPairs({ columns, options, challenger, today }: Decision): PairKeys[] {
  const cellsOf = (wanted: string | null) => options.find(({ name }) => name === wanted)?.cells;
  return columns.flatMap(({ board }, at) => {
    const [a, b] = [cellsOf(challenger)?.[at]?.row, cellsOf(today)?.[at]?.row];
    return board && a && b && a !== b ? { board, a, b } : [];
  });
}

/** The boards with two candidates or more, those that say most about the user's work first. */
export function pairBoards<B extends BoardAnalysis>(boards: readonly B[]): B[] {
  const worth = (board: BoardAnalysis) =>
    8 * Number(asNamed(board.rows).length > 1) +
    4 * Number(board.verdict === 'shortlist') +
    2 * Number(comparesModels(board)) +
    Number(!failsOn(board, 'kind'));
  return boards.filter(({ rows }) => rows.length > 1).sort((a, b) => worth(b) - worth(a));
}

/** The pair for the brief: the chosen one while both are candidates, else the first with per-task results: of `asked`, or of the default pairs where none is asked. */
export function pairForBrief(
  choice: PairChoice,
  entries: readonly BoardEntry[],
  boards: readonly BoardAnalysis[],
  asked: readonly PairKeys[] = [],
): PairResult | null {
  if (choice === 'none') return null;
  const resultOf = (board: BoardAnalysis | undefined, keys: string[]): PairResult | null => {
    const entry = entries.find(({ id }) => id === board?.id);
    const [a, b] = keys.map((key) => board && rowOf(board, key));
    if (!board || !entry || !a || !b || a === b) return null;
    return { board: board.id, a: a.key, b: b.key, test: pairsOn(entry, board)(a, b).test };
  };
  if (choice !== 'default') {
    const chosen = resultOf(
      boards.find(({ id }) => id === choice.board),
      [choice.a, choice.b],
    );
    if (chosen) return chosen;
  }
  for (const board of pairBoards(boards)) {
    if (!entries.some((entry) => entry.id === board.id && entry.board.taskIds.length > 0)) continue;
    const own = asked.find((pair) => pair.board === board.id);
    if (asNamed(board.rows).length < 2 || (!own && asked.length > 0)) continue;
    const result = resultOf(board, own ? [own.a, own.b] : (defaultPair(board)?.map(({ key }) => key) ?? []));
    if (result?.test) return result;
  }
  return null;
}

/** Two shortlisted rows that the task-by-task test tells apart: the highest row that has such a rival, and its lowest. */
export function separatedInShortlist<B extends BoardAnalysis>(entry: BoardEntry, board: B): Pair<B> | null {
  const detailed = new Set(entry.board.rows.filter((row) => row.perTask).map(({ key }) => key));
  const ends = asNamed(board.rows)
    .filter((row) => row.shortlisted && detailed.has(row.key))
    .filter((_, at, all) => at < SHORTLIST_END || at >= all.length - SHORTLIST_END);
  if (ends.length < 2) return null;
  const pairOf = pairsOn(entry, board);
  for (const [at, a] of ends.entries()) {
    for (const b of ends.slice(at + 1).reverse()) {
      const pair = pairOf(a, b);
      if (pair.test?.separated) return pair;
    }
  }
  return null;
}

/** How A stands to B; null where either has no band. */
export const relationByBands = ({ a, b, board }: Pair): Relation | null =>
  a.band && b.band && relation(a.band, b.band, board.scale);

export const excludesZero = ({ low, high }: Interval): boolean => low > 0 || high < 0;

/** How many other rows are ahead of this one, and so on. By the bands, as the verdict counts; null if it has none. */
export function countAgainst(
  { rows, scale }: BoardAnalysis,
  { key, band }: Standing,
): Record<Relation | 'bare', number> | null {
  if (!band) return null;
  const counts = { ahead: 0, tie: 0, behind: 0, bare: 0 };
  for (const row of asNamed(rows))
    if (row.key !== key) counts[row.band ? relation(row.band, band, scale) : 'bare']++;
  return counts;
}

/** A minus B: task by task where that is known, else from the scores and their bands. */
export function pairMargin({ a, b, test }: Pair): { margin: number | null; range: Interval | null } {
  if (test) return { margin: test.margin, range: test.interval };
  return {
    margin: a.score === null || b.score === null ? null : a.score - b.score,
    // Every gap that the two bands allow: it misses zero exactly when they are apart.
    range: a.band && b.band && { low: a.band.low - b.band.high, high: a.band.high - b.band.low },
  };
}
