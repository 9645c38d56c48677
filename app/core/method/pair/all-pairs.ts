import { LIMITS } from '../../base';
import type { PerTask, Row } from '../../model/board';
import { holm, marginP, mcnemar } from '../../stats';
import { type Bits, countCommon, countWins, packOutcomes } from './bits';
import { sumDifferences } from './differences';

export interface TestedPair {
  /** Row keys, in the order of the rows. */
  a: string;
  b: string;
  /** Tasks that only A passed, and only B; null where tasks were attempted several times. */
  won: number | null;
  lost: number | null;
  p: number;
  /** `p`, adjusted for all these pairs. */
  holm: number;
}

interface Packed {
  key: string;
  perTask: PerTask;
  bits: Bits | null;
}

function compare(a: Packed, b: Packed): TestedPair | null {
  if (a.bits && b.bits) {
    const [won, lost] = [countWins(a.bits, b.bits), countWins(b.bits, a.bits)];
    const share =
      won + lost > 0 ||
      countCommon(a.bits.passed, b.bits.passed) + countCommon(a.bits.failed, b.bits.failed) > 0;
    return share ? { a: a.key, b: b.key, won, lost, p: mcnemar(won, lost), holm: 1 } : null;
  }
  const sums = sumDifferences(a.perTask, b.perTask);
  if (sums.count === 0) return null;
  return { a: a.key, b: b.key, won: null, lost: null, p: marginP(sums, sums.attempts), holm: 1 };
}

/** Every pair of rows that share a task. Null where too many rows have per-task results to try them all. */
export function allPairs(rows: readonly Row[]): TestedPair[] | null {
  if (rows.filter((row) => row.perTask).length > LIMITS.pairCandidates) return null;
  const packed = rows.flatMap(({ key, perTask }) =>
    perTask ? [{ key, perTask, bits: packOutcomes(perTask) }] : [],
  );
  const pairs: TestedPair[] = [];
  packed.forEach((a, index) => {
    for (const b of packed.slice(index + 1)) {
      const pair = compare(a, b);
      if (pair) pairs.push(pair);
    }
  });
  const adjusted = holm(pairs.map(({ p }) => p));
  pairs.forEach((pair, index) => (pair.holm = adjusted[index] ?? 1));
  return pairs;
}
