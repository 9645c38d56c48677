import { reportCsv } from '../brief/csv';
import { reportMarkdown } from '../brief/markdown';
import { stamped } from '../file/markdown-stamp';
import { writeReportFile } from '../file/report';
import type { ShownReport } from '../results/saved';
import { NOTHING_MORE, type Sharing } from './choices';
import { copyFor, pageFor } from './share';

/** A copy opens in the window, where the appendix is always at hand. */
export const writeSharedCopy = (saved: ShownReport, sharing = NOTHING_MORE): string =>
  writeReportFile(copyFor(saved, { ...sharing, appendix: true }));

export const sharedMarkdown = (saved: ShownReport, sharing: Sharing): string =>
  stamped(reportMarkdown(pageFor(saved, sharing), sharing));

export const sharedCsv = (saved: ShownReport, sharing: Sharing): string => reportCsv(pageFor(saved, sharing));
