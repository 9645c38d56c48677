import { z } from 'zod';

/** Something that a reader found doubtful about one row. Its sentence is in words/doubts.ts. */
export type Doubt =
  | { reason: 'leaked' | 'noScore' | 'preliminary' | 'halfInterval' }
  | { reason: 'unnamed' | 'noModel' | 'duplicate' | 'sameName' }
  // `written` is the publisher's own text: the warning, the footnote, or the date that could not be read.
  | { reason: 'warned' | 'footnote' | 'noDate'; figures: { written: string } }
  // The row ran `ran` tasks, and the benchmark has `tasks`.
  | {
      reason: 'otherTasks' | 'fewTasks' | 'missingFailed' | 'missingLeftOut';
      figures: { ran: number; tasks: number };
    }
  // The published score, in percent, and the count that does not give it.
  | {
      reason: 'detailsDisagree' | 'countDisagrees';
      figures: { score: number; passes: number; tasks: number };
    }
  // Its publisher says that this version of the harness cannot be compared with the one on newer rows.
  | { reason: 'olderHarness'; figures: { version: string } }
  | { reason: 'noCount'; figures: { score: number } }
  | { reason: 'noGradedAttempt'; figures: { attempts: number } }
  | { reason: 'ungraded'; figures: { ungraded: number; attempts: number } }
  | { reason: 'languageMisfit'; figures: { language: string } };

/** A file may hold any reason and any figures, so that a new reason needs no change of format. */
export const Doubt = z.object({
  reason: z.string(),
  figures: z.unknown().optional(),
}) as z.ZodType as z.ZodType<Doubt>;
