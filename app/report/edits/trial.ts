// The team's own trial: its plan, its lock and its results.
import type { Decision, TrialPair } from '../../core/findings/decision';
import type { Source } from '../../core/model/board';
import { type AttemptPlace, placeKey, type Runs } from '../../trial/attempts/attempt';
import { type Lock, type Plan, RACE } from '../../trial/plan/plan';
import type { Reclassified, Trial } from '../../trial/plan/trial';
import { withTwins } from '../../trial/results/attempts';
import { removalOf } from '../../trial/results/removed-runs';
import type { Report } from '../model/report';
import { asDraft, lockPlan } from './lock-plan';
import { asRace } from './plan-rule';
import { keepReview } from './review';

const changeTrial = (report: Report, change: Partial<Trial>): Report => ({
  ...report,
  trial: { ...report.trial, ...change },
});

export const setPlan = (report: Report, plan: Plan): Report => changeTrial(report, { plan });

/** Locks the plan at this time. The lock names the one that it replaces, if there was one. */
export const lockTrial = (report: Report, plan: Plan, at: string): Report =>
  changeTrial(report, lockPlan(plan, at, report.trial.earlierLocks.at(-1)?.hash ?? null, report.thresholds));

/** Makes a locked plan a draft again. The old lock stays on record, so a reader can see that the plan changed. */
export function reopenPlan(report: Report): Report {
  const { plan, lock, earlierLocks } = report.trial;
  if (!plan || !lock) return report;
  return changeTrial(report, {
    plan: asDraft(plan.race ? asRace(plan, report) : plan),
    lock: null,
    earlierLocks: [...earlierLocks, lock],
    attested: false,
  });
}

/** The plan with its baseline to be run again. */
export const withoutKeptRuns = ({ kept: _, ...plan }: Plan): Plan => plan;

export type Candidates = Pick<Plan, 'baseline' | 'challengers'>;

/** Who a trial of this pair runs. The decision's own pair stands for all of its entrants, as the user named them. */
export function candidatesFor({ pair, entrants }: Decision, asked: TrialPair): Candidates {
  const isOwn = asked.baseline === pair?.baseline && asked.challenger === pair.challenger;
  return {
    baseline: asked.baseline,
    challengers: isOwn ? entrants.slice(0, RACE.mostChallengers) : [asked.challenger],
  };
}

export const comparesAll = (plan: Plan, { baseline, challengers }: Candidates): boolean =>
  plan.baseline === baseline && challengers.every((name) => plan.challengers.includes(name));

/** A draft for these candidates, on the plan's tasks. A hypothesis about others is cleared. */
export const planCandidates = (report: Report, plan: Plan, { baseline, challengers }: Candidates): Report =>
  setPlan(reopenPlan(report), {
    ...(baseline === plan.baseline ? plan : withoutKeptRuns(plan)),
    baseline,
    challengers,
    hypothesis: '',
  });

/** Takes a plan from a file, with the limits that it was locked under. If the report held another locked plan, that lock stays on record. */
export function adoptPlan(report: Report, { plan, lock }: { plan: Plan; lock: Lock | null }): Report {
  const isSame = report.trial.lock?.hash === lock?.hash;
  const thresholds = lock ? { ...report.thresholds, ...lock.limits } : report.thresholds;
  return changeTrial({ ...(isSame ? report : reopenPlan(report)), thresholds }, { plan, lock });
}

/** The results in the report that have the same contents as these, if there are any. */
export const sameRunsIn = (report: Report, runs: Runs): Runs | undefined =>
  report.trial.runs.find(({ source }) => source.sha256 === runs.source.sha256);

/** A copy of results that are already here is not a repeat of them, so it can bring only their review. */
export const addRuns = (report: Report, runs: Runs): Report =>
  sameRunsIn(report, runs)
    ? keepReview(report, runs)
    : changeTrial(report, { runs: [...report.trial.runs, runs] });

/** The trial's reclassifications, without those of the attempts that `isDropped` picks. */
const reclassifiedWithout = (
  { reclassified }: Trial,
  isDropped: (place: AttemptPlace) => boolean,
): Reclassified[] =>
  reclassified
    .map((change) => ({ ...change, attempts: change.attempts.filter((place) => !isDropped(place)) }))
    .filter(({ attempts }) => attempts.length > 0);

/** The file's name stays on record, so a reader can see that results were taken out. */
export const removeRuns = (report: Report, { source }: Runs): Report =>
  changeTrial(report, {
    runs: report.trial.runs.filter((each) => each.source.sha256 !== source.sha256),
    removedRuns: [...report.trial.removedRuns, removalOf(report.trial, source)],
    reclassified: reclassifiedWithout(report.trial, ([hash]) => hash === source.sha256),
  });

/**
 * The report that an undo or a redo arrives at, with a record of the locked plan's results that it would lose.
 * Undo must not hide that results were seen. Returns `arrived` itself if none are lost, or a round holds them.
 */
export function withSeenResults({ trial: left }: Report, arrived: Report): Report {
  if (
    arrived.rounds.some(
      ({ trial }) => trial !== null && trial === left.lock?.hash && trial !== arrived.trial.lock?.hash,
    )
  )
    return arrived;
  const { runs, removedRuns } = arrived.trial;
  const known = new Set(
    [...runs.map(({ source }) => source), ...removedRuns.filter(({ seen }) => seen?.length !== 0)].map(
      ({ sha256 }) => sha256,
    ),
  );
  const isNew = ({ sha256 }: Source) => !known.has(sha256);
  const lost = [
    ...left.removedRuns.filter(isNew),
    ...left.runs.filter(({ source }) => isNew(source)).map(({ source }) => removalOf(left, source)),
  ].filter(({ seen = [] }) => seen.length > 0);
  return lost.length > 0 ? changeTrial(arrived, { removedRuns: [...removedRuns, ...lost] }) : arrived;
}

/** Counts the results under `name` as those of `candidate`. Null counts them under their own name again. */
export function countAs(report: Report, name: string, candidate: string | null): Report {
  const others = report.trial.names.filter(([from]) => from !== name);
  return changeTrial(report, {
    names: candidate && candidate !== name ? [...others, [name, candidate]] : others,
  });
}

/** Gives these attempts another outcome, with the user's reason. Null counts them as they were read. */
export function reclassify(
  report: Report,
  attempts: AttemptPlace[],
  change: Omit<Reclassified, 'attempts'> | null,
): Report {
  const chosen = withTwins(report.trial, attempts);
  const others = reclassifiedWithout(report.trial, (place) => chosen.has(placeKey(place)));
  return changeTrial(report, { reclassified: change ? [...others, { attempts, ...change }] : others });
}

/** Records the user's word that undated results were made after the lock. Without a lock there is nothing to attest. */
export const attest = (report: Report, attested: boolean): Report =>
  changeTrial(report, { attested: attested && report.trial.lock !== null });

export const setShareTasks = (report: Report, shareTasks: boolean): Report =>
  changeTrial(report, { shareTasks });
