import type { Report } from '../model/report';
import type { Results } from './results';

/** Raise a part's version whenever it could give another figure, finding or name for the same report, and say in file/parts.ts which reports it reaches. */
export const METHOD_VERSIONS = { rule: 2, pair: 1, cost: 1, compare: 1, trial: 2, decision: 1 };
export type MethodPart = keyof typeof METHOD_VERSIONS;

/** One number for the whole method. It rises whenever a part's version does. */
const METHOD_VERSION = Object.values(METHOD_VERSIONS).reduce((sum, version) => sum + version - 1, 1);

/** A report with its results as they were: what a file holds, and what every export is made from. */
export interface SavedReport {
  report: Report;
  results: Results;
  /** The version of the method that gave the results, as a whole and part by part. */
  method: number;
  methods: Record<MethodPart, number>;
  /** What the author's file did not hold, and so is not as the author presented it. */
  workedOut: 'decision'[];
  /** The author's own calendar day. */
  savedOn: string;
  /** Only in a recovery copy. */
  typing?: TypedText;
}

/** Text that was in a box and not yet in the report. The box is the `nth` with this label on its screen. */
export interface TypedText {
  screen: string;
  label: string;
  nth: number;
  text: string;
}

/** A report with results that this version of the method has just given. */
export const freshlyJudged = (report: Report, results: Results, savedOn: string): SavedReport => ({
  report,
  results,
  method: METHOD_VERSION,
  methods: METHOD_VERSIONS,
  workedOut: [],
  savedOn,
});

export interface Integrity {
  /** `other-method`: no edit was found, but some results come from a method that this version need not repeat. */
  status: 'intact' | 'edited' | 'other-method';
  /** Each names a place, as a whole sentence. */
  differences: string[];
  /** The parts of the method whose results were not worked out again. */
  notRecomputed: MethodPart[];
}

export interface OpenedReport extends SavedReport {
  integrity: Integrity;
  /** For an exported page: how its visible text was checked. */
  pageText?: 'hashed' | 'figures-only';
}

/** Says what the check of a page's visible text leaves out. */
export const pageTextNotes = ({ pageText }: OpenedReport): string[] =>
  pageText === 'figures-only'
    ? [
        'An older Carryover exported this page, so its visible text was not checked, beyond looking for each percentage in the report inside it.',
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
