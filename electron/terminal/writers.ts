// A module of its own, so that this code loads only when a command has a file to write.
import { reportCsv } from '../../app/report/brief/csv';
import { reportMarkdown } from '../../app/report/brief/markdown';
import { writeSharedCopy } from '../../app/report/file/report';

export const WRITERS = { report: writeSharedCopy, md: reportMarkdown, csv: reportCsv };
