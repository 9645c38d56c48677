import type { RaceResult } from '../../../app/core/findings/race';
import { leadersSaving } from '../../../app/core/words/race-figures';
import type { Counted } from '../../../app/trial/results/attempts';
import type { TrialDetail } from '../../../app/trial/results/detail-findings';
import { ledgerOf } from '../../../app/trial/results/ledger';
import { causeWords } from '../../../app/trial/words/results';
import type { WordedCandidate, WordedTrial } from '../../../app/trial/words/worded-trial';

// This JSON is a public contract: fields may be added, and none may change.

export const candidateJson = (result: WordedCandidate) => ({
  name: result.name,
  valid: result.valid,
  reason: result.reason,
  tasks: result.tasks,
  passed: result.passed,
  failed: result.failed,
  faults: result.faults,
  undetermined: result.undetermined,
  notRun: result.notRun,
  rate: result.rate,
  allRunsRate: result.allRunsRate,
  cost: result.cost,
  uncosted: result.uncosted,
  costPerSuccess: result.costPerSuccess,
  seconds: result.seconds,
  tokens: result.tokens,
  reviewMinutes: result.reviewMinutes,
  newDependencies: result.newDependencies,
  low: result.band?.low ?? null,
  high: result.band?.high ?? null,
  ifUngradedFailed: result.extremes?.low ?? null,
  ifUngradedPassed: result.extremes?.high ?? null,
});

const raceJson = (race: RaceResult) => ({
  ending: race.ending,
  leader: race.leader,
  attempts: race.attempts,
  stoppedAt: Object.fromEntries(
    race.options.flatMap(({ name, stopped }) => (stopped ? [[name, stopped.at]] : [])),
  ),
  saving: leadersSaving(race),
});

export const trialJson = (trial: WordedTrial) => ({
  candidates: trial.candidates.map(candidateJson),
  contests: trial.contests.map(({ baseline, challenger, sharedTasks, margin, interval, verdict, text }) => ({
    baseline,
    challenger,
    sharedTasks,
    margin,
    interval,
    verdict,
    text,
  })),
  verdict: trial.verdict,
  race: trial.race ? raceJson(trial.race) : null,
  margin: trial.margin,
  confidence: trial.confidence,
  grade: trial.grade,
  departures: trial.departures,
  headline: trial.headline,
  review: trial.review ?? null,
  notes: trial.notes,
});

export const detailJson = ({ cautions }: WordedTrial, { repositories, patches }: TrialDetail) => ({
  repositories,
  patches,
  cautions,
});

export const ledgerJson = (attempts: readonly Counted[]) =>
  ledgerOf(attempts).map((line) => ({
    candidate: line.candidate,
    outcome: line.outcome,
    cause: causeWords({ ...line, failedTests: [] }),
    failedTests: line.failedTests,
    attempts: line.attempts.length,
  }));
