import { reportCsv } from '../../report/brief/csv';
import { reportMarkdown } from '../../report/brief/markdown';
import type { MemoChoices } from '../../report/brief/memo';
import { stamped } from '../../report/file/markdown-stamp';
import { writeSharedCopy } from '../../report/file/report';
import type { ShownReport } from '../../report/results/saved';
import { reportHtml } from './html';

/** Main prints the PDF from the same page. */
export const WRITERS = {
  carryover: writeSharedCopy,
  html: reportHtml,
  pdf: reportHtml,
  md: (saved: ShownReport, choices: MemoChoices) => stamped(reportMarkdown(saved, choices)),
  csv: reportCsv,
};
