/** A task's tests run once without its change, and twice with it. */
export const CHECK = { atOnce: 2, runsOfTests: 3 };

/** How far a check of tasks has come. */
export interface CheckCounts {
  held: number;
  dropped: number;
  /** The places in the list that have no result yet. */
  open: number;
  /** The changes that could still stand in for a dropped one. */
  spares: number;
}

/** Two checks run at once, so the first result alone says little about the pace. */
const LEAST_RESULTS = 2;

/** At the pace so far, and with stand-ins needed as often as so far. Null while too little is known. */
export function secondsLeft({ held, dropped, open, spares }: CheckCounts, seconds: number): number | null {
  const results = held + dropped;
  if (results < LEAST_RESULTS) return null;
  // One more that held keeps a bad start from promising a check without end.
  const checksLeft = Math.min((open * (results + 1)) / (held + 1), open + spares);
  return (checksLeft * seconds) / results;
}
