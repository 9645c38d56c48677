import type { BoardAnalysis } from '../findings/board';
import type { Decision, EvidenceColumn, OptionCell, Uncounted } from '../findings/decision';
import type { Standing } from '../findings/standing';
import { failsOn } from '../method/compare/versus';
import { countsSuccesses } from '../method/cost/cost';
import { pairsOn } from '../method/pair/pair';
import { harnessesOf, sameHarness } from '../method/rule/candidates';
import { relation } from '../method/rule/standings';
import type { Intent } from '../profile';
import { dateOf, hasFirmBands, isOfCode, type JudgedBoard, nearnessOf } from './boards-in-order';
import { type OptionList, rowOfOption } from './options';

/** A column with each option's cell, in the order of the options. */
export interface FilledColumn extends EvidenceColumn {
  weighed: JudgedBoard | null;
  cells: (OptionCell | null)[];
  /** Whether the scores are shares of tasks passed, so that a failure has a price. */
  isRate: boolean;
}

interface Placed extends JudgedBoard {
  rows: (Standing | undefined)[];
}

function whyUncounted(placed: Placed, { today }: OptionList): Uncounted | null {
  const { rows } = placed;
  if (!isOfCode(placed)) return 'not-coding';
  const enough = (found: (Standing | undefined)[]) =>
    new Set(found.filter(Boolean)).size > 1 && (!today || found[0] !== undefined);
  if (!enough(rows)) return 'lacks-options';
  return hasFirmBands(placed) && enough(rows.map((row) => (row?.band ? row : undefined))) ? null : 'no-bands';
}

/** The boards that count, nearest to the user's work first. Of those that share their tasks, only the first does. */
export function countBoards(boards: readonly JudgedBoard[], list: OptionList, intent: Intent) {
  const { options, today } = list;
  const atOwnEffort = ({ rows }: Placed) =>
    options.filter((option, at) => {
      const effort = option.effort ?? today?.effort;
      return !!effort && rows[at]?.effort === effort;
    }).length;
  const ordered = boards
    .map((each) => ({
      ...each,
      rows: options.map((option) => rowOfOption(option, each.board, list, intent)),
    }))
    .sort(
      (a, b) =>
        nearnessOf(a) - nearnessOf(b) ||
        atOwnEffort(b) - atOwnEffort(a) ||
        (b.board.extent?.tasks ?? 0) - (a.board.extent?.tasks ?? 0),
    );
  const counted: Placed[] = [];
  const uncounted: Decision['uncounted'] = [];
  for (const placed of ordered) {
    const family = placed.entry.facts.taskFamily;
    const repeats = family !== '' && counted.some(({ entry }) => entry.facts.taskFamily === family);
    const why = whyUncounted(placed, list) ?? (repeats ? 'same-tasks' : null);
    if (why) uncounted.push({ board: placed.board.name, why });
    else counted.push(placed);
  }
  const efforts = options.map((option, at) => {
    const ran = counted.flatMap(({ rows }) => rows[at]?.effort ?? []);
    return option.effort ?? ran.find((effort) => effort === today?.effort) ?? ran[0] ?? null;
  });
  return { columns: counted.map((placed) => boardColumn(placed, list, efforts)), uncounted, efforts };
}

/** More attempts, or other tasks, move a score by themselves, so such rows are not compared. */
function standsTo(row: Standing, other: Standing, board: BoardAnalysis) {
  const unlike = failsOn(board, 'attempts') && (row.attempts !== other.attempts || row.tasks !== other.tasks);
  return row !== other && row.band && other.band && !unlike
    ? relation(row.band, other.band, board.scale)
    : null;
}

function boardColumn(
  placed: Placed,
  { options, today }: OptionList,
  efforts: (string | null)[],
): FilledColumn {
  const { entry, board, rows } = placed;
  const base = today ? rows[0] : undefined;
  const usualAgent = base?.harness ?? harnessesOf(rows.filter((row) => !!row))[0]?.value ?? null;
  const pairOf = entry.board.taskIds.length > 0 ? pairsOn(entry, board) : null;
  const cells = options.map((option, at): OptionCell | null => {
    const row = rows[at];
    // An option at another effort is not judged by today's own row.
    if (typeof row?.score !== 'number' || (row === base && option !== today)) return null;
    const stands = base ? standsTo(row, base, board) : null;
    const test = base && stands === 'tie' ? pairOf?.(row, base).test : null;
    const agent = option.agent ?? usualAgent;
    return {
      row: row.key,
      rowName: row.name,
      score: row.score,
      band: row.band && { low: row.band.low, high: row.band.high },
      costPerTask: row.costPerTask,
      relation: stands,
      byTasks: test?.separated ? (test.margin > 0 ? 'ahead' : 'behind') : null,
      trails: rows.some((other) => other && standsTo(row, other, board) === 'behind'),
      otherEffort: row.effort === efforts[at] ? null : row.effort,
      otherAgent: agent === null || sameHarness(row.harness, agent) ? null : row.harness,
    };
  });
  const carriesOver = board.verdict === 'shortlist';
  return {
    board: board.id,
    name: board.name,
    date: dateOf(placed),
    carriesOver,
    weighed: placed,
    cells,
    isRate: countsSuccesses(board),
  };
}
