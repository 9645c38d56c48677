import type { Outcome, ReportFile } from '../../bridge';
import { localDay, memoizeLast, messageOf } from '../../core/base';
import { newReport, type Report } from '../../report/model/report';
import { resultsOf } from '../../report/results/results-of';
import {
  freshlyJudged,
  type OpenedReport,
  type ShownReport,
  type TypedText,
} from '../../report/results/saved';
import type { Slice } from './slice';
import type { StatusSlice } from './status';

export const today = (): string => localDay(new Date());

export interface Document {
  report: Report;
  /** What the file held when it was opened; null for a new report. */
  opened: OpenedReport | null;
  /** The report as last opened, saved or created. Null for recovered work, which is unsaved as it stands. */
  kept: { report: Report; savedOn: string | null } | null;
  file: ReportFile | null;
}

export const newDocument = (report: Report): Document => ({
  report,
  opened: null,
  kept: { report, savedOn: null },
  file: null,
});

// Reports are never changed in place, so undoing brings back the very object that was kept.
export const isUnsaved = ({ report, kept }: Document): boolean => report !== kept?.report;

export const documentName = ({ file, report }: Document): string =>
  file?.name ?? (report.title || 'Untitled');

const WORDS: readonly string[] = [
  'title',
  'notes',
  'decision',
  'decidedBy',
  'decidedOn',
  'bestFor',
] satisfies (keyof Report)[];

/** The file as it was opened, or null once anything but the author's words has changed. */
export function asSaved({ report, opened }: Document): OpenedReport | null {
  const parts = Object.keys(report) as (keyof Report)[];
  return opened && parts.every((part) => WORDS.includes(part) || report[part] === opened.report[part])
    ? opened
    : null;
}

// Every part of a screen asks for the results, and all get the same object.
const latestResults = memoizeLast((report: Report) => [report], resultsOf);

export function snapshotOf(document: Document): ShownReport {
  const { report, opened, kept } = document;
  const saved = asSaved(document);
  const savedOn = (isUnsaved(document) ? null : kept?.savedOn) ?? today();
  // A report that was edited outside Carryover keeps that warning, even after its results are worked out again.
  const integrity = saved || opened?.integrity.status === 'edited' ? opened?.integrity : undefined;
  return {
    ...(saved ? { ...saved, report, savedOn } : freshlyJudged(report, latestResults(report), savedOn)),
    ...(integrity && { integrity }),
  };
}

/** Hands the report's text to `write`. Some results are worked out only now, so this can fail too. */
export async function writeAsJson<T>(
  saved: ShownReport & { typing?: TypedText },
  write: (json: string) => Promise<Outcome<T>>,
): Promise<Outcome<T>> {
  let json: string;
  try {
    json = JSON.stringify(saved);
  } catch (error) {
    const message = `A recent change cannot be saved, because of a bug in Carryover. Undo it, then save. For a bug report: ${messageOf(error)}`;
    return { status: 'failed', message };
  }
  return write(json);
}

export interface DocumentSlice extends Document {
  /** Applies one of the edits in report/edits to the report, as one step that can be undone. */
  edit: <Args extends unknown[]>(change: (report: Report, ...args: Args) => Report, ...args: Args) => void;
}

export const documentSlice: Slice<DocumentSlice, StatusSlice> = (set, get) => ({
  ...newDocument(newReport(today())),
  edit: (change, ...args) => {
    const report = change(get().report, ...args);
    try {
      snapshotOf({ ...get(), report });
    } catch (error) {
      // The edit is refused, because a report that cannot be judged could not be drawn or saved either.
      get().sayFault(
        `That change was not made, because of a bug in Carryover. The report is as it was. For a bug report: ${messageOf(error)}`,
      );
      return;
    }
    set({ report });
  },
});
