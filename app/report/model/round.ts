import { z } from 'zod';
import { Day } from '../../core/base';

/** What was decided, why, by whom and when, in the author's own words. Any may be empty. */
export const DecisionRecord = z.object({
  decision: z.string(),
  notes: z.string(),
  decidedBy: z.string().default(''),
  decidedOn: Day.nullable().default(null),
});
export type DecisionRecord = z.infer<typeof DecisionRecord>;

/** A closed round of the decision. It is never changed again. */
export const Round = DecisionRecord.extend({
  /** The day that its boards were judged as of, and the title of its Decision. */
  asOf: Day,
  answer: z.string(),
  /** The hash of its trial's lock, if it had results. */
  trial: z.string().nullable(),
  /** The position in the archive of the report as it stood, without its own rounds. Null in a copy that left it out. */
  file: z.int().nonnegative().nullable(),
});
export type Round = z.infer<typeof Round>;
