import { sharedCsv, sharedMarkdown, writeSharedCopy } from '../../report/sharing/writers';
import { memoHtml, reportHtml } from './html';

/** Main prints the PDF from the memo's page. */
export const WRITERS = {
  carryover: writeSharedCopy,
  html: reportHtml,
  pdf: memoHtml,
  md: sharedMarkdown,
  csv: sharedCsv,
};
