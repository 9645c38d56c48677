import { formatCount, InputError, LIMITS } from '../../app/core/base';
import { allPairs } from '../../app/core/method/pair/all-pairs';
import { testPair } from '../../app/core/method/pair/test';
import { fillBoard } from '../../app/core/method/rule/filled-board';
import { isJudged, relation } from '../../app/core/method/rule/standings';
import type { Row } from '../../app/core/model/board';
import type { BoardEntry } from '../../app/core/model/board-entry';
import type { Interval } from '../../app/core/stats';
import type { WordedBoard } from '../../app/core/words/worded-board';

const ends = ({ low, high }: Interval) => [low, high];

/** Holm's adjustment depends on a pair only through its p-value. */
const adjustmentsOf = (rows: readonly Row[]) => new Map(allPairs(rows)?.map(({ p, holm }) => [p, holm]));

export function pairsJson({ name, rows, scale }: WordedBoard, entry: BoardEntry) {
  if (rows.length > LIMITS.pairCandidates) {
    throw new InputError({
      file: name,
      place: '--pairs',
      problem: `There are ${formatCount(rows.length)} candidates, and pairs stop at ${formatCount(LIMITS.pairCandidates)}.`,
      remedy: 'Narrow them with --only or a filter.',
    });
  }
  const withTasks = fillBoard(entry).rows.filter((row) => row.perTask);
  const adjusted = adjustmentsOf(entry.board.rows);

  function taskByTask(a: string, b: string) {
    const test = testPair(entry.board, withTasks, a, b);
    if (!test) return null;
    const { outcomes, p, interval, nextRepository } = test;
    return {
      ...(outcomes && { won: outcomes.won, lost: outcomes.lost }),
      p,
      holm: adjusted.get(p) ?? Math.min(1, p * test.boardPairs),
      margin: ends(interval),
      ...(nextRepository && { nextRepository: ends(nextRepository.range) }),
    };
  }

  return rows.flatMap((a, index) =>
    rows.slice(index + 1).map((b) => ({
      a: a.name,
      b: b.name,
      tie: isJudged(a) && isJudged(b) ? relation(a.band, b.band, scale) === 'tie' : null,
      ...taskByTask(a.key, b.key),
    })),
  );
}
