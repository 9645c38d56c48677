import { type Moments, padded } from './margin-interval';
import { tTails } from './student';
import { sum } from './summary';

/** A mean with its standard error. */
export interface Estimate {
  value: number;
  error: number;
  degrees: number;
}

/** The mean of per-task differences, with the error of `marginInterval`. */
export const marginEstimate = (moments: Moments, attempts: number): Estimate => ({
  ...padded(moments, attempts),
  value: moments.total / moments.count,
});

/** A 0–1 rate. Its error counts one more pass and one more failure (Agresti and Caffo, 2000). */
export function rateEstimate(rate: number, tasks: number): Estimate {
  const eased = (rate * tasks + 1) / (tasks + 2);
  return { value: rate, error: Math.sqrt((eased * (1 - eased)) / (tasks + 2)), degrees: tasks + 1 };
}

/** One estimate minus another that is independent of it, with Welch's degrees of freedom. */
export function minus(a: Estimate, b: Estimate): Estimate {
  const variance = a.error ** 2 + b.error ** 2;
  const degrees = variance ** 2 / sum([a, b].map(({ error, degrees: own }) => error ** 4 / own));
  return { value: a.value - b.value, error: Math.sqrt(variance), degrees };
}

/** The two-sided p-value against a true value of zero. */
export const pAgainstZero = ({ value, error, degrees }: Estimate): number => tTails(value / error, degrees);
