import { reportCsv } from '../../report/brief/csv';
import { reportMarkdown } from '../../report/brief/markdown';
import { writeSharedCopy } from '../../report/file/report';
import { reportHtml } from './html';

/** Main prints the PDF from the same page. */
export const WRITERS = {
  carryover: writeSharedCopy,
  html: reportHtml,
  pdf: reportHtml,
  md: reportMarkdown,
  csv: reportCsv,
};
