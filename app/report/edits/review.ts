import type { Runs } from '../../trial/attempts/attempt';
import type { Report } from '../model/report';

/** Gives the report's copy of these results their review, if that has gone further. It touches no attempt. */
export function keepReview(report: Report, { source, review = [] }: Runs): Report {
  const { trial } = report;
  const at = trial.runs.findIndex((held) => held.source.sha256 === source.sha256);
  const held = trial.runs[at];
  if (!held || review.length <= (held.review?.length ?? 0)) return report;
  return { ...report, trial: { ...trial, runs: trial.runs.with(at, { ...held, review }) } };
}
