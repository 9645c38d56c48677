import type { Comparison } from '../findings/analysis';
import type { Arm } from './rule';

/** Under any rule, an arm whose runs give no rate cannot be compared. Null if both are valid. */
export function invalidComparison(baseline: Arm, challenger: Arm): Comparison | null {
  const broken = [challenger.result, baseline.result].flatMap(({ name, finding }) =>
    finding ? [{ name, finding }] : [],
  );
  if (broken.length === 0) return null;
  return {
    baseline: baseline.result.name,
    challenger: challenger.result.name,
    sharedTasks: 0,
    margin: null,
    interval: null,
    verdict: 'invalid',
    finding: { reason: 'notValid', figures: { broken } },
  };
}
