import { formatCount, plural } from '../../../app/core/base';
import { formatBand, formatScore } from '../../../app/core/words/scores';
import { PERCENT } from '../../../app/report/brief/compare-with-boards';
import {
  byRepositoryBlocks,
  reviewBlocks,
  versionBlocks,
} from '../../../app/report/brief/trial-detail-blocks';
import type { Counted } from '../../../app/trial/results/attempts';
import type { TrialDetail } from '../../../app/trial/results/detail-findings';
import { ledgerOf } from '../../../app/trial/results/ledger';
import { perSuccessWords } from '../../../app/trial/words/detail';
import { causeWords } from '../../../app/trial/words/results';
import { type WordedCandidate, type WordedTrial } from '../../../app/trial/words/worded-trial';
import { blocksText } from '../../terminal/blocks-text';
import { wrap } from '../../terminal/terminal';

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
  margin: trial.margin,
  confidence: trial.confidence,
  grade: trial.grade,
  departures: trial.departures,
  headline: trial.headline,
  notes: trial.notes,
});

export const detailJson = ({ cautions }: WordedTrial, { repositories, patches }: TrialDetail) => ({
  repositories,
  patches,
  cautions,
});

export const detailText = (detail: TrialDetail): string[] =>
  [versionBlocks(detail), byRepositoryBlocks(detail), reviewBlocks(detail)].flatMap((part) => {
    const lines = blocksText(part);
    return lines.length === 0 || lines.at(-1) === '' ? lines : [...lines, ''];
  });

export const ledgerJson = (attempts: readonly Counted[]) =>
  ledgerOf(attempts).map((line) => ({
    candidate: line.candidate,
    outcome: line.outcome,
    cause: causeWords(line),
    attempts: line.attempts.length,
  }));

export function candidateText(result: WordedCandidate): string[] {
  const { name, rate, band, tasks, extremes, allRunsRate, costPerSuccess } = result;
  const counts = [
    `${formatCount(result.passed)} passed`,
    `${formatCount(result.failed)} failed`,
    plural(result.faults, 'environment fault'),
    `${formatCount(result.undetermined)} undetermined`,
    ...(result.notRun > 0 ? [`${formatCount(result.notRun)} not run`] : []),
  ];
  const lines = [
    rate === null || band === null
      ? `Not valid, so no rate. ${result.reason ?? ''}`
      : `${formatScore(rate, PERCENT)}, 95% band ${formatBand(band, PERCENT)}, on ${tasks === 1 ? 'this task only' : plural(tasks, 'task')}`,
    `Attempts: ${counts.join(', ')}`,
    extremes &&
      `${formatScore(extremes.low, PERCENT)} if every ungraded attempt had failed, ${formatScore(extremes.high, PERCENT)} if every one had passed`,
    allRunsRate !== null &&
      `Passed every time: ${formatScore(allRunsRate, PERCENT)} of the tasks graded more than once`,
    costPerSuccess !== null && `Cost per success: ${perSuccessWords(result) ?? ''}`,
  ];
  return [name, ...lines.flatMap((line) => (line ? wrap(line, '  ') : [])), ''];
}
