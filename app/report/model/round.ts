/** What was decided, why, by whom and when, in the author's own words. Any may be empty. */
export interface DecisionRecord {
  decision: string;
  notes: string;
  decidedBy: string;
  decidedOn: string | null;
}

/** A closed round of the decision. It is never changed again. */
export interface Round extends DecisionRecord {
  /** The day that its boards were judged as of, and the title of its Decision. */
  asOf: string;
  answer: string;
  /** The hash of its trial's lock, if it had results. */
  trial: string | null;
  /** The report as it stood, without its own rounds, as the text of a report's file. So it opens as any old report does. */
  file: string;
}
