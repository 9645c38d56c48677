import { hasTrialColumn } from '../../core/decision/own-trial';
import { suiteFor } from '../../trial/results/suite';
import type { Report } from '../model/report';
import type { ShownReport } from './saved';

/** Whether a closed round holds the trial's results. */
export const isTrialRecorded = ({ rounds, trial }: Report): boolean =>
  rounds.some((round) => round.trial !== null && round.trial === trial.lock?.hash);

/** The standing suite with the runs of today's option. There is none while a switch waits to be made or declined. */
export function suiteOf({ report, results: { decision, trial } }: ShownReport) {
  const isTried = (decision.action !== 'switch' || isTrialRecorded(report)) && hasTrialColumn(decision);
  const candidate = isTried ? decision.options[0]?.cells[0]?.row : undefined;
  return candidate === undefined ? null : suiteFor(report.trial, trial, candidate);
}
