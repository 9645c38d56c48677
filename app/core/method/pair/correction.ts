import type { Board, Correction, Row } from '../../model/board';
import { greatest } from '../../stats';
import { allPairs } from './all-pairs';

/** The chance allowed that any pair of a board is told apart falsely. */
export const HOLM_LEVEL = 0.05;

function correct(rows: readonly Row[]): Correction {
  const pairs = allPairs(rows);
  if (!pairs) {
    // Too many to try: Bonferroni's cutoff, which never separates a pair that Holm's would not.
    const tested = rows.filter((row) => row.perTask).length;
    const count = (tested * (tested - 1)) / 2;
    return { pairs: count, cutoff: HOLM_LEVEL / count };
  }
  const separated = pairs.filter(({ holm }) => holm <= HOLM_LEVEL).map(({ p }) => p);
  return { pairs: pairs.length, cutoff: separated.length > 0 ? greatest(separated) : null };
}

const computed = new WeakMap<readonly Row[], Correction>();

/** Worked out on first use, since it has to test every pair of the board. */
export function correctionOf({ rows }: Board): Correction {
  const correction = computed.get(rows) ?? correct(rows);
  computed.set(rows, correction);
  return correction;
}

/** The cutoff is some pair's own p, and may have been saved by a machine that rounds its last digits otherwise. */
export const separates = ({ cutoff }: Correction, p: number): boolean =>
  cutoff !== null && p <= cutoff * (1 + 1e-12);
