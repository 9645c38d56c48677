import { readReportFile } from '../../app/report/file/report';
import type { OpenedReport } from '../../app/report/results/saved';
import { readText } from './files';

/** A .carryover file, or an exported HTML page. */
export async function readReport(path: string): Promise<OpenedReport> {
  return readReportFile(path, await readText(path));
}
