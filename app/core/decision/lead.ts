// How clearly one option leads another, on one board and over several.
import type { LeadGrade } from '../findings/decision';
import { type Interval, sum } from '../stats';

interface Banded {
  score: number;
  band: Interval;
}

const CLEAR = 1;
const LEANS = 1 / 3;

/** The gap over the two half-bands that face each other, so it passes 1 exactly when the bands part. Positive where `a` is better. */
export function clearness(a: Banded, b: Banded, higherIsBetter: boolean): number {
  const [upper, lower] = a.score >= b.score ? [a, b] : [b, a];
  const facing = upper.score - upper.band.low + (lower.band.high - lower.score);
  const gap = higherIsBetter ? a.score - b.score : b.score - a.score;
  return facing > 0 ? gap / facing : 2 * CLEAR * Math.sign(gap);
}

/** Dividing by √n lets boards that agree add up, while being listed on more boards earns nothing by itself. */
export const combinedLead = (clearnesses: readonly number[]): number =>
  sum(clearnesses) / Math.sqrt(clearnesses.length);

/** Weak evidence never gives more than a lean. */
export function gradeOf(lead: number, isWeak = false): LeadGrade {
  const size = Math.abs(lead);
  if (size <= LEANS) return 'level';
  if (size > CLEAR && !isWeak) return lead > 0 ? 'better' : 'worse';
  return lead > 0 ? 'leans-better' : 'leans-worse';
}
