import { z } from 'zod';
import type { Report } from '../model/report';
import { METHOD, METHOD_PARTS } from './method';
import type { Results } from './results';

/** Text that was in a box and not yet in the report. The box is the `nth` with this label on its screen. */
const TypedText = z.object({ screen: z.string(), label: z.string(), nth: z.int(), text: z.string() });
export type TypedText = z.infer<typeof TypedText>;

/** What a file holds beside the report and its results. */
export const Header = z.object({
  /** The method that gave the results, as a whole and part by part. */
  method: z.int().nonnegative(),
  methods: z.record(z.string(), z.int()),
  /** What the author's file did not hold, and so is not as the author presented it. */
  workedOut: z.array(z.enum(['decision'])).default([]),
  /** The author's own calendar day. */
  savedOn: z.iso.date(),
  /** Only in a recovery copy. */
  typing: TypedText.optional(),
});

/** A report with its results as they were: what a file holds, and what every export is made from. */
export type SavedReport = z.infer<typeof Header> & { report: Report; results: Results };

/** A report with results that this method has just given. */
export const freshlyJudged = (report: Report, results: Results, savedOn: string): SavedReport => ({
  report,
  results,
  method: METHOD,
  methods: Object.fromEntries(Object.keys(METHOD_PARTS).map((part) => [part, METHOD])),
  workedOut: [],
  savedOn,
});

export interface Integrity {
  /** `other-method`: the hashes hold, but another method wrote the file and this one gives other results. */
  status: 'intact' | 'edited' | 'other-method';
  /** Each names a place, as a whole sentence. */
  differences: string[];
  /** The parts of the method whose results this one could not repeat. */
  notRecomputed: string[];
}

export interface OpenedReport extends SavedReport {
  integrity: Integrity;
  /** For an exported page: whether its visible text was checked. */
  pageText?: 'hashed' | 'unchecked';
}

/** Says what the check of a page's visible text leaves out. */
export const pageTextNotes = ({ pageText }: OpenedReport): string[] =>
  pageText === 'unchecked'
    ? [
        'An older Carryover exported this page, so only the report inside it was checked, and not its visible text.',
      ]
    : [];

export const NO_SIGNATURE =
  'This check detects accidents and casual edits. It is no signature: anyone can change a report and work out its hash again.';

const WORKED_OUT = {
  decision:
    'The recommendation was worked out on opening, from the saved results: an older Carryover did not save it.',
};

/** Says what is shown that the author did not save. */
export const workedOutNotes = ({ workedOut }: SavedReport): string[] =>
  workedOut.map((part) => WORKED_OUT[part]);

/** A report to be shown or saved, with the result of its check where it came from a file. */
export type ShownReport = SavedReport & { integrity?: Integrity };
