// What applies to the whole report.
import type { PairChoice } from '../../core/model/pair-choice';
import type { ThresholdName } from '../../core/model/thresholds';
import type { Report } from '../model/report';

/** Sets the author's own words. Any that are not given stay as they are. */
export function setAuthorsWords(
  report: Report,
  words: Partial<Pick<Report, 'title' | 'notes' | 'decision' | 'decidedBy' | 'decidedOn'>>,
): Report {
  const { title = report.title, notes = report.notes, decision = report.decision } = words;
  const { decidedBy = report.decidedBy, decidedOn = report.decidedOn } = words;
  return { ...report, title, notes, decision, decidedBy, decidedOn };
}

/** Today's date is the default, and so is not listed as the author's choice when the report is saved on a later day. */
export const setAsOf = (report: Report, asOf: string, today: string): Report => ({
  ...report,
  asOf,
  defaults: asOf === today ? { ...report.defaults, asOf } : report.defaults,
});

export const setThreshold = (report: Report, name: ThresholdName, value: number): Report => ({
  ...report,
  thresholds: { ...report.thresholds, [name]: value },
});

/** Chooses the two rows that the brief compares task by task. */
export const choosePair = (report: Report, pair: PairChoice): Report => ({ ...report, pair });

export const askBestFor = (report: Report, bestFor: string | null): Report => ({ ...report, bestFor });
