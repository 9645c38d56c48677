// Results that grow while Carryover runs a trial.
import { hashOf } from '../../core/base';
import {
  type Attempt,
  attemptPlace,
  type NumberedAttempt,
  placeKey,
  type Runs,
} from '../../trial/attempts/attempt';
import type { Report } from '../model/report';
import { keepReview } from './review';

const lineOf = ({ plan, candidate, task, number }: Attempt) =>
  JSON.stringify([plan, candidate, task, number]);

/** A resumed run starts what was not run, and may try a fault again. */
const isSettled = ({ outcome }: Attempt) => outcome !== 'not-run' && outcome !== 'fault';

const endOf = ({ outcome, disqualified, harnessId, at }: Attempt) =>
  JSON.stringify([outcome, disqualified, harnessId, at]);

/** Each attempt of `earlier` that `later` holds unchanged, with its twin there. */
function twinsIn(later: Runs, earlier: Runs): Map<NumberedAttempt, NumberedAttempt> {
  const lines = new Map(later.attempts.map((attempt) => [lineOf(attempt), attempt]));
  return new Map(
    earlier.attempts.flatMap((attempt) => {
      const twin = lines.get(lineOf(attempt));
      return twin && endOf(twin) === endOf(attempt) ? [[attempt, twin] as const] : [];
    }),
  );
}

/** Compares the attempts themselves, so that a second run of a plan cannot replace a first run that went worse. */
function continues(later: Runs, earlier: Runs): boolean {
  const plans = new Set(later.attempts.flatMap(({ plan }) => plan ?? []));
  if (!earlier.attempts.every(({ plan }) => plan !== undefined && plans.has(plan))) return false;
  const twins = twinsIn(later, earlier);
  const settled = earlier.attempts.filter(isSettled);
  return settled.length > 0
    ? settled.every((attempt) => twins.has(attempt))
    : earlier.source.name === later.source.name;
}

/** Puts a runs folder's later state in the place of its earlier ones. Nothing is lost by that, so no removal is recorded. */
export function keepRun(report: Report, runs: Runs): Report {
  const { trial } = report;
  const isAhead = (held: Runs) =>
    hashOf(held.attempts) === hashOf(runs.attempts) || (continues(held, runs) && !continues(runs, held));
  if (trial.runs.some(isAhead)) return keepReview(report, runs);
  const earlier = trial.runs.filter((held) => continues(runs, held));
  const moved = new Map(
    earlier.flatMap((held) =>
      [...twinsIn(runs, held)].map(
        ([from, to]) => [placeKey(attemptPlace(held.source, from)), attemptPlace(runs.source, to)] as const,
      ),
    ),
  );
  const replaced = new Set(earlier.map(({ source }) => source.sha256));
  const reclassified = trial.reclassified
    .map((change) => ({
      ...change,
      // The user's reclassification of a fault does not apply to the retry that replaced it.
      attempts: change.attempts.flatMap((place) => {
        const now = replaced.has(place[0]) ? moved.get(placeKey(place)) : place;
        return now ? [now] : [];
      }),
    }))
    .filter(({ attempts }) => attempts.length > 0);
  const others = trial.runs.filter((held) => !earlier.includes(held));
  const at = earlier[0] ? trial.runs.indexOf(earlier[0]) : others.length;
  return { ...report, trial: { ...trial, runs: others.toSpliced(at, 0, runs), reclassified } };
}
