import { groupBy } from '../../core/base';
import { mean, sum } from '../../core/stats';
import { wasStarted } from '../attempts/attempt';
import type { TrialAnalysis, TrialDeparture } from '../findings/analysis';
import { attemptsEach, baselineTurns, candidatesToRun, type TrialLimits } from '../plan/plan';
import type { Trial } from '../plan/trial';
import { type Counted, countedAttempts, isKept } from './attempts';
import { agentVersionsIn } from './cautions';
import type { PatchSummary, TrialDetail } from './detail-findings';
import { decidingAttempts } from './judge';
import { byRepository } from './repositories';

function patchesOf(candidate: string, attempts: readonly Counted[]): PatchSummary {
  const passes = attempts.filter(({ outcome }) => outcome === 'pass');
  const given = (measure: 'lines' | 'files' | 'farFiles' | 'newDependencies') =>
    passes.flatMap((attempt) => attempt[measure] ?? []);
  const average = (values: number[]) => (values.length > 0 ? mean(values) : null);
  const added = given('newDependencies');
  const reasons = attempts.flatMap(({ outcome, barredFor }) => (outcome === 'fail' ? (barredFor ?? []) : []));
  return {
    candidate,
    lines: average(given('lines')),
    files: average(given('files')),
    farFiles: average(given('farFiles')),
    addingDependencies:
      added.length > 0 ? { passes: added.filter((count) => count > 0).length, of: added.length } : null,
    disqualified: [...groupBy(reasons, (reason) => reason)]
      .map(([reason, { length }]) => ({ reason, passes: length }))
      .sort((a, b) => b.passes - a.passes),
    agentVersions: agentVersionsIn(attempts),
  };
}

const STILL_TO_RUN: TrialDeparture['reason'][] = [
  'noResults',
  'tasksNotRun',
  'fewerAttempts',
  'raceUnfinished',
];

function progressOf(
  { plan }: Trial,
  attempts: readonly Counted[],
  { race, findings: { departures } }: TrialAnalysis,
) {
  if (!plan || departures.length === 0 || !departures.every(({ reason }) => STILL_TO_RUN.includes(reason)))
    return null;
  const run = attempts.filter((each) => wasStarted(each) && !isKept(each, plan)).length;
  if (!race) return { run, planned: attemptsEach(plan) * candidatesToRun(plan).length };
  const kept = attemptsEach(plan) - baselineTurns(plan).length;
  const most = race.options.map(({ stopped }, at) =>
    Math.max(0, (stopped?.at ?? race.mostAttempts) - (at === 0 ? kept : 0)),
  );
  return { run, planned: sum(most), mayStopEarly: true as const };
}

/** What the deciding attempts say beyond the verdict. */
export function trialDetailOf(
  { trial, thresholds }: { trial: Trial; thresholds: TrialLimits },
  judged: TrialAnalysis,
): TrialDetail {
  const attempts = decidingAttempts(trial, countedAttempts(trial));
  const byCandidate = groupBy(attempts, ({ candidate }) => candidate);
  return {
    ...byRepository(attempts, trial.plan, judged, thresholds.fewestTrialTasks),
    patches: judged.candidates.map(({ name }) => patchesOf(name, byCandidate.get(name) ?? [])),
    unfinished: progressOf(trial, attempts, judged),
  };
}
