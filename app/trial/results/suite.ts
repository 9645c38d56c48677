// A decided trial's tasks can be reused as a suite, on which only a new challenger has to run.
import { hashOf } from '../../core/base';
import { attemptPlace, type AttemptPlace, placeKey, wasStarted, withNumbers } from '../attempts/attempt';
import type { TrialAnalysis } from '../findings/analysis';
import { lacksDetails } from '../plan/lock';
import { heldOut, type KeptRuns, type Plan } from '../plan/plan';
import { type Reclassified, type Trial, withRepositories } from '../plan/trial';
import { countedAttempts, runsApart } from './attempts';
import { decidingAttempts } from './judge';

/** All that must stay the same for the baseline's old runs to stand beside new ones. In a race, it may make more. */
export const termsOf = (plan: Plan): string =>
  hashOf({
    kind: plan.kind,
    baseline: plan.baseline,
    ...(!plan.race && { attempts: plan.attempts }),
    tasks: heldOut(plan),
    how: plan.running
      ? {
          ...plan.running,
          agents: plan.running.agents.filter(({ candidate }) => candidate === plan.baseline),
        }
      : [plan.harness, plan.grading],
  });

/** Whether a candidate's runs may be kept for a later trial. */
export const mayBeKept = (judged: TrialAnalysis | null, candidate: string): boolean =>
  judged?.grade === 'decision-grade' &&
  judged.candidates.some(({ name, valid }) => name === candidate && valid);

/** A draft of the same trial with this candidate's runs kept, and no challenger yet. Null if they cannot be kept. */
export function suiteFor(
  trial: Trial,
  judged: TrialAnalysis | null,
  candidate: string,
): { plan: Plan; reclassified: Reclassified[] } | null {
  const { plan: last, lock } = trial;
  if (!last || !lock || !mayBeKept(judged, candidate) || lacksDetails({ plan: last, lock })) return null;
  const earlier = last.baseline === candidate ? last.kept : undefined;
  const origin = earlier ?? { lock: lock.hash, lockedOn: lock.at.slice(0, 10) };
  // They are kept as they were read, so that what was reclassified by hand stays in view.
  const counted = decidingAttempts(trial, countedAttempts(trial)).filter(
    (attempt) => attempt.candidate === candidate && wasStarted(attempt),
  );
  const wanted = new Set(counted.map(({ place }) => placeKey(place)));
  const read = runsApart(trial)
    .flatMap(({ attempts }) => attempts)
    .filter(({ place }) => wanted.has(placeKey(place)));
  const source = { name: '', sha256: origin.lock, importedAt: lock.at };
  const own = withNumbers(
    read.map(({ place: _, ...attempt }) => ({ ...attempt, candidate, plan: origin.lock })),
  );
  const [file] = withRepositories([{ source, candidates: [], attempts: own, notes: [] }], last);
  const moved = new Map<string, AttemptPlace>(
    read.flatMap(({ place }, at) => (own[at] ? [[placeKey(place), attemptPlace(source, own[at])]] : [])),
  );
  const plan = { ...last, baseline: candidate, challengers: [], hypothesis: '' };
  const kept: KeptRuns = {
    lock: origin.lock,
    lockedOn: origin.lockedOn,
    terms: termsOf(plan),
    limits: lock.limits,
    attempts: file?.attempts ?? own,
    judged: [...(last.kept?.judged ?? []), ...last.challengers],
  };
  const reclassified = trial.reclassified
    .map((change) => ({
      ...change,
      attempts: change.attempts.map((place) => moved.get(placeKey(place))).filter((place) => !!place),
    }))
    .filter(({ attempts }) => attempts.length > 0);
  return { plan: { ...plan, kept }, reclassified };
}
