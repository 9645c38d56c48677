import type { AttemptOutcome } from '../../core/model/outcome';
import { exceeds } from '../../core/model/thresholds';
import { effectiveTasks, mean, sum, wilson } from '../../core/stats';
import { type Attempt, wasStarted } from '../attempts/attempt';
import { asGraded, ratesOf, tallyTasks } from '../attempts/tally';
import type { CandidateResult } from '../findings/analysis';

type Measure = 'cost' | 'seconds' | 'tokens' | 'reviewMinutes' | 'newDependencies';

const given = (attempts: readonly Attempt[], measure: Measure) =>
  attempts.flatMap((attempt) => attempt[measure] ?? []);

function whyNotValid(graded: number, started: number, allowed: number): CandidateResult['finding'] {
  if (started === 0) return { reason: 'notRun', figures: {} };
  if (graded === 0) return { reason: 'noneGraded', figures: { started } };
  if (!exceeds(1 - graded / started, allowed)) return null;
  return { reason: 'tooManyUngraded', figures: { started, ungraded: started - graded, allowed } };
}

/** The task is the unit: the rate is the mean of the tasks' rates, however often each was tried. */
function ratesFor(attempts: readonly Attempt[], graded: number, started: number) {
  const tallies = tallyTasks(attempts, asGraded);
  const rates = ratesOf(tallies);
  const { low, high } = wilson(mean(rates), effectiveTasks(rates, graded));
  const assuming = (ungraded: boolean) =>
    100 *
    mean(ratesOf(tallyTasks(attempts, (each) => (wasStarted(each) ? (asGraded(each) ?? ungraded) : null))));
  const repeated = [...tallies.values()].filter((tally) => tally.attempts > 1);
  return {
    rate: 100 * mean(rates),
    band: { low: 100 * low, high: 100 * high },
    extremes: graded < started ? { low: assuming(false), high: assuming(true) } : null,
    allRunsRate:
      repeated.length > 0
        ? 100 * mean(repeated.map((tally) => Number(tally.passes === tally.attempts)))
        : null,
  };
}

/** Computes a candidate's figures from its attempts, and never trusts a file's own mean. */
export function summarise(name: string, attempts: readonly Attempt[], mostUngraded: number): CandidateResult {
  const count = (wanted: AttemptOutcome) => attempts.filter(({ outcome }) => outcome === wanted).length;
  const [passed, failed, notRun] = [count('pass'), count('fail'), count('not-run')];
  const started = attempts.length - notRun;
  const finding = whyNotValid(passed + failed, started, mostUngraded);
  const spent = sum(given(attempts, 'cost'));
  const average = (measure: Measure) => {
    const values = given(attempts, measure);
    return values.length > 0 ? mean(values) : null;
  };
  return {
    name,
    valid: finding === null,
    finding,
    tasks: tallyTasks(attempts, asGraded).size,
    passed,
    failed,
    faults: count('fault'),
    undetermined: count('undetermined'),
    notRun,
    ...(finding === null
      ? ratesFor(attempts, passed + failed, started)
      : { rate: null, band: null, extremes: null, allRunsRate: null }),
    cost: spent > 0 ? spent : null,
    uncosted: attempts.filter((attempt) => wasStarted(attempt) && !attempt.cost).length,
    costPerSuccess: finding === null && spent > 0 && passed > 0 ? spent / passed : null,
    seconds: average('seconds'),
    tokens: average('tokens'),
    reviewMinutes: average('reviewMinutes'),
    newDependencies: average('newDependencies'),
  };
}
