import { LIMITS } from '../../base';
import type { PerTask, Row } from '../../model/board';
import { holm, marginP, mcnemar } from '../../stats';
import { sumDifferences } from './differences';

/** A row's outcomes, 32 tasks a word. A task that it did not run is in neither. */
export interface Bits {
  passed: Int32Array;
  failed: Int32Array;
}

/** Null unless every task had one attempt, which passed or failed. */
export function packOutcomes({ rates, attempts }: PerTask): Bits | null {
  if (attempts?.some((count) => count > 1)) return null;
  const words = Math.ceil(rates.length / 32);
  const [passed, failed] = [new Int32Array(words), new Int32Array(words)];
  for (let word = 0; word < words; word++) {
    let ran = 0;
    let passes = 0;
    const end = Math.min(rates.length, 32 * word + 32);
    for (let task = 32 * word; task < end; task++) {
      const rate = rates[task] ?? null;
      if (rate === null) continue;
      if ((rate | 0) !== rate) return null;
      // A shift counts modulo 32.
      ran |= 1 << task;
      passes |= rate << task;
    }
    passed[word] = passes;
    failed[word] = ran & ~passes;
  }
  return { passed, failed };
}

/** How many tasks are in both sets (the population count of Warren's Hacker's Delight, 5-1). */
export function countCommon(a: Int32Array, b: Int32Array): number {
  let count = 0;
  for (let word = 0; word < a.length; word++) {
    let bits = (a[word] ?? 0) & (b[word] ?? 0);
    bits = (bits - ((bits >>> 1) & 0x55555555)) | 0;
    bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
    count += Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
  }
  return count;
}

/** The tasks that `a` passed and `b` failed. */
export const countWins = (a: Bits, b: Bits): number => countCommon(a.passed, b.failed);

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
