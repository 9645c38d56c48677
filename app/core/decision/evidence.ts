// The decision's table: the boards that count, and each option's row on them.
import { compareText, groupBy } from '../base';
import { valueOf } from '../catalog';
import type { Decision, EvidenceColumn, OptionCell, Uncounted } from '../findings/decision';
import type { Standing } from '../findings/standing';
import { countsSuccesses } from '../method/cost/cost';
import { pairsOn } from '../method/pair/pair';
import { harnessesOf, sameHarness } from '../method/rule/candidates';
import type { Context } from '../method/rule/context';
import { relation } from '../method/rule/standings';
import { isSelfReported, weaknessesOf } from './board-trust';
import { dateOf, hasFirmBands, isOfCode, type JudgedBoard, nearnessOf } from './boards-in-order';
import { countedGroups, type Matchup, type MatchupsOf, wereRunAlike } from './matchups';
import { type OptionList, rowOfOption } from './options';

/** A column with each option's cell, in the order of the options. */
export interface FilledColumn {
  column: EvidenceColumn;
  judged: JudgedBoard | null;
  cells: (OptionCell | null)[];
  /** Whether the scores are shares of tasks passed, so that a failure has a price. */
  isRate: boolean;
}

const rowsOn = ({ board }: JudgedBoard, list: OptionList, { intent }: Context) =>
  list.options.map((option) => rowOfOption(option, board, list, intent));

function whyUncounted(
  judged: JudgedBoard,
  own: readonly Matchup[],
  rows: (Standing | undefined)[],
  hasToday: boolean,
): Uncounted {
  if (!isOfCode(judged)) return 'not-coding';
  if (new Set(rows.filter(Boolean)).size < 2 || (hasToday && !rows[0])) return 'lacks-options';
  if (own.length === 0) return 'run-differently';
  const banded = own.filter(({ clearness }) => clearness !== null);
  if (banded.length === 0 || !hasFirmBands(judged)) return 'no-bands';
  return banded.every(({ group }) => group === 'weak') ? 'same-source' : 'same-tasks';
}

/** The boards that decide some pair come first, and then those that are context; in each, the nearest to the user's work. */
export function countBoards(
  boards: readonly JudgedBoard[],
  list: OptionList,
  matchupsOf: MatchupsOf,
  context: Context,
) {
  const { options, today } = list;
  const pairs = today
    ? options.slice(1).map((option) => matchupsOf(option, today))
    : options.flatMap((a, at) => options.slice(at + 1).map((b) => matchupsOf(a, b)));
  const groups = pairs.map(countedGroups);
  const idsOf = (matchups: Matchup[]) => new Set(matchups.map(({ board }) => board.id));
  const [deciding, counted] = [idsOf(groups.flatMap(([first = []]) => first)), idsOf(groups.flat(2))];
  const decides = ({ board }: JudgedBoard) => deciding.has(board.id);
  const ordered = boards.toSorted(
    (a, b) =>
      Number(decides(b)) - Number(decides(a)) ||
      nearnessOf(a) - nearnessOf(b) ||
      (b.board.extent?.tasks ?? 0) - (a.board.extent?.tasks ?? 0) ||
      compareText(a.board.name, b.board.name),
  );
  const byBoard = groupBy(pairs.flat(), ({ board }) => board.id);
  const columns: FilledColumn[] = [];
  const uncounted: Decision['uncounted'] = [];
  for (const judged of ordered) {
    const { id, name } = judged.board;
    const own = byBoard.get(id) ?? [];
    const rows = rowsOn(judged, list, context);
    const why = counted.has(id) ? null : whyUncounted(judged, own, rows, today !== null);
    if (why) uncounted.push({ board: name, why });
    else {
      const carriesOver =
        judged.board.verdict === 'shortlist' || own.some(({ board }) => board.verdict === 'shortlist');
      const isMatched = (at: number) => !today || !!pairs[at - 1]?.some(({ board }) => board.id === id);
      columns.push(
        boardColumn(judged, rows, list, context, { decides: decides(judged), carriesOver, isMatched }),
      );
    }
  }
  return { columns, uncounted };
}

function boardColumn(
  judged: JudgedBoard,
  rows: (Standing | undefined)[],
  { options, today }: OptionList,
  { thresholds }: Context,
  role: { decides: boolean; carriesOver: boolean; isMatched: (option: number) => boolean },
): FilledColumn {
  const { entry, board } = judged;
  const shown = rows.filter((row) => !!row);
  const base = today ? rows[0] : undefined;
  const usualAgent = base?.harness ?? harnessesOf(shown)[0]?.value ?? null;
  const pairOf = entry.board.taskIds.length > 0 ? pairsOn(entry, board) : null;
  const standsTo = (row: Standing, other: Standing) =>
    row !== other && row.band && other.band && wereRunAlike(row, other, judged, thresholds.taskSetGap)
      ? relation(row.band, other.band, board.scale)
      : null;
  const attemptsDiffer = new Set(shown.map(({ attempts }) => attempts ?? '1')).size > 1;
  const cells = options.map((option, at): OptionCell | null => {
    const row = rows[at];
    // An option at another effort is not judged by today's own row.
    if (typeof row?.score !== 'number' || (row === base && option !== today)) return null;
    const stands = base && role.isMatched(at) ? standsTo(row, base) : null;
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
      trails: shown.some((other) => standsTo(row, other) === 'behind'),
      otherEffort: row.effort === option.effort ? null : row.effort,
      otherAgent: agent === null || sameHarness(row.harness, agent) ? null : row.harness,
      otherAttempts: attemptsDiffer && row.attempts !== '1' ? row.attempts : null,
      selfReported: isSelfReported(entry, row),
    };
  });
  const column = {
    board: board.id,
    name: board.name,
    date: dateOf(judged),
    carriesOver: role.carriesOver,
    decides: role.decides,
    tasks: board.extent?.tasks ?? null,
    isPrivate: valueOf(entry.facts.heldOut),
    weaknesses: weaknessesOf(judged, shown),
  };
  return { column, judged, cells, isRate: countsSuccesses(board) };
}
