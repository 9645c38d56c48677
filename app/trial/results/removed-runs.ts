import type { Source } from '../../core/model/board';
import { type Attempt, isGraded } from '../attempts/attempt';
import { overlapAmong } from '../attempts/same-attempts';
import { carriesLock } from '../plan/lock';
import { candidatesOf, heldOut, type Plan } from '../plan/plan';
import type { RemovedRuns, Trial } from '../plan/trial';
import { candidateNamer } from './attempts';
import { plainlyNamed } from './given-names';

/** What stays on record of a file that is taken out: the attempts that could have decided a locked plan. */
export function removalOf(trial: Trial, source: Source): RemovedRuns {
  const locks = [...trial.earlierLocks, ...(trial.lock ? [trial.lock] : [])];
  if (!trial.plan || !locks.some(({ at }) => at <= source.importedAt)) return { ...source, seen: [] };
  const tasks = new Set(heldOut(trial.plan).map(({ id }) => id));
  const seen = (trial.runs.find((each) => each.source.sha256 === source.sha256)?.attempts ?? []).filter(
    (attempt) =>
      isGraded(attempt) &&
      tasks.has(attempt.task) &&
      (attempt.plan === undefined || locks.some((lock) => carriesLock(attempt, lock))),
  );
  return { ...source, seen };
}

/** Whether a removed file held graded attempts of this plan that the files still here do not hold. */
function hidesAttempts(trial: Trial, plan: Plan, seen: readonly Attempt[]): boolean {
  const tasks = new Set(heldOut(plan).map(({ id }) => id));
  const nameOf = candidateNamer(trial);
  // Where results need names given to them, a file under any name may have been a candidate's.
  const isPlanned = (name: string) =>
    trial.names.length > 0 || candidatesOf(plan).includes(nameOf(name)) || plainlyNamed(name, plan) !== null;
  const { replaced, disputes } = overlapAmong([...trial.runs.map(({ attempts }) => attempts), seen]);
  // Either of two records of one attempt may be the fuller one.
  const outdone = new Set([...replaced].filter(([dropped]) => isGraded(dropped)).map(([, kept]) => kept));
  const isStillHere = (attempt: Attempt) =>
    (replaced.has(attempt) || outdone.has(attempt)) && !disputes.has(replaced.get(attempt) ?? attempt);
  return seen.some(
    (attempt) => tasks.has(attempt.task) && isPlanned(attempt.candidate) && !isStillHere(attempt),
  );
}

/** The files that were taken out and have not come back. Under a lock, only those that bear on its verdict. */
export function missingRuns(trial: Trial): string[] {
  const { plan, lock, runs, removedRuns } = trial;
  const missing = removedRuns
    .filter(({ sha256 }) => !runs.some(({ source }) => source.sha256 === sha256))
    .filter(
      ({ seen, importedAt }) =>
        !plan || !lock || (seen ? hidesAttempts(trial, plan, seen) : importedAt >= lock.at),
    );
  return [...new Set(missing.map(({ name }) => name))];
}
