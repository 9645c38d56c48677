import { memoizeLast } from '../../core/base';
import {
  type Attempt,
  attemptPlace,
  type AttemptPlace,
  type NumberedAttempt,
  placeKey,
  type Runs,
  outcomeOf,
} from '../attempts/attempt';
import { overlapAmong } from '../attempts/same-attempts';
import { namesApart } from '../attempts/setups';
import { candidatesOf, type Plan } from '../plan/plan';
import type { Trial } from '../plan/trial';

/** An attempt as it counts: under its candidate's name, disqualified or reclassified. */
export interface Counted extends Attempt {
  place: AttemptPlace;
  /** The user's note, where they reclassified it. */
  note?: string;
  /** What disqualified it, where that turned a pass into a failure. */
  barredFor?: string;
}

const plain = (name: string) => name.trim().toLowerCase();

/** A name in the results stands for what the user says, else for the plan's candidate in any letter case. */
export function candidateNamer({ names, plan }: Trial): (name: string) => string {
  const given = new Map(names);
  const planned = new Map((plan ? candidatesOf(plan) : []).map((name) => [plain(name), name]));
  return (read) => {
    const name = given.get(read) ?? read;
    return planned.get(plain(name)) ?? name;
  };
}

/** A file's results, with each candidate under the name that tells it from the other files' setups. */
export interface RunsApart extends Omit<Runs, 'attempts'> {
  attempts: (NumberedAttempt & { place: AttemptPlace })[];
}

/** The plan's kept runs, as if they were a file. */
function keptFile(plan: Plan | null): Runs[] {
  if (!plan?.kept) return [];
  const { lock, lockedOn, attempts } = plan.kept;
  const source = { name: 'The kept runs', sha256: lock, importedAt: `${lockedOn}T00:00:00.000Z` };
  return [{ source, candidates: [plan.baseline], attempts, notes: [] }];
}

export const isKept = ({ plan, candidate }: Attempt, { kept, baseline }: Plan): boolean =>
  kept !== undefined && plan === kept.lock && candidate === baseline;

/** All the trial's results, the kept runs first. */
export const runsApart = memoizeLast(
  ({ runs, plan }: Trial) => [runs, plan?.kept && plan],
  (trial): RunsApart[] => {
    const runs = [...keptFile(trial.plan), ...trial.runs];
    const namers = namesApart(runs);
    return runs.map((each, at) => {
      const nameOf = namers[at] ?? String;
      return {
        ...each,
        candidates: each.candidates.map((name) => nameOf(name)),
        attempts: each.attempts.map((attempt) => ({
          ...attempt,
          candidate: nameOf(attempt.candidate),
          place: attemptPlace(each.source, attempt),
        })),
      };
    });
  },
);

export const overlapIn = memoizeLast(
  (runs: RunsApart[]) => [runs],
  (runs) => overlapAmong(runs.map(({ attempts }) => attempts)),
);

/** Lists each attempt once, even if several files hold it. */
export function countedAttempts(trial: Trial): Counted[] {
  const nameOf = candidateNamer(trial);
  const runs = runsApart(trial);
  const { replaced, disputes } = overlapIn(runs);
  const all = runs.flatMap(({ attempts }) => attempts);
  const byPlace = new Map(
    trial.reclassified.flatMap((change) =>
      change.attempts.map((place) => [placeKey(place), change] as const),
    ),
  );
  // A reclassification still applies when a more complete file replaces the attempt.
  const changes = new Map(
    (byPlace.size > 0 ? all : []).flatMap((attempt) => {
      const change = byPlace.get(placeKey(attempt.place));
      return change ? [[replaced.get(attempt) ?? attempt, change] as const] : [];
    }),
  );
  return all
    .filter((attempt) => !replaced.has(attempt))
    .map((attempt): Counted => {
      const change = changes.get(attempt);
      const isDisqualified = outcomeOf(attempt) !== attempt.outcome;
      return {
        ...attempt,
        candidate: nameOf(attempt.candidate),
        ...(isDisqualified && { outcome: 'fail', cause: undefined, barredFor: attempt.disqualified }),
        ...disputes.get(attempt),
        ...(change && { outcome: change.to, note: change.note }),
      };
    });
}

/** These places, with those of the same attempts in other files. */
export function withTwins(trial: Trial, places: readonly AttemptPlace[]): Set<string> {
  const keys = new Set(places.map(placeKey));
  const files = runsApart(trial);
  const { replaced } = overlapIn(files);
  if (replaced.size === 0) return keys;
  const all = files.flatMap(({ attempts }) => attempts);
  const chosen = new Set<Attempt | undefined>(all.filter(({ place }) => keys.has(placeKey(place))));
  for (const attempt of all) if (chosen.has(replaced.get(attempt))) keys.add(placeKey(attempt.place));
  return keys;
}
