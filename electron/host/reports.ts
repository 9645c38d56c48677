import { readReportFile } from '../../app/report/file/report';
import type { OpenedReport } from '../../app/report/results/saved';
import { decodeText, readFileBytes } from './files';

/** A .carryover file, or an exported HTML page. */
export async function readReport(path: string): Promise<OpenedReport> {
  return readReportFile(path, decodeText(await readFileBytes(path)));
}
