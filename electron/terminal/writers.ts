// A module of its own, so that this code loads only when a command has a file to write.
import { reportCsv } from '../../app/report/brief/csv';
import { reportMarkdown } from '../../app/report/brief/markdown';
import type { MemoChoices } from '../../app/report/brief/memo';
import { stamped } from '../../app/report/file/markdown-stamp';
import { writeSharedCopy } from '../../app/report/file/report';
import type { ShownReport } from '../../app/report/results/saved';

export const WRITERS = {
  report: writeSharedCopy,
  md: (saved: ShownReport, choices: MemoChoices) => stamped(reportMarkdown(saved, choices)),
  csv: reportCsv,
};
