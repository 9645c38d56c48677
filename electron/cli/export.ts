import { InputError } from '../../app/core/base';
import { setShareTasks } from '../../app/report/edits/trial';
import { workedOutNotes } from '../../app/report/results/saved';
import { readReport } from '../host/reports';
import { type OutputFlags, outputsFor, writeOutputs } from '../terminal/outputs';
import { warn } from '../terminal/terminal';

export interface ExportFlags extends OutputFlags {
  out: string[];
  shareTasks?: boolean;
}

export async function runExport(path: string, flags: ExportFlags): Promise<void> {
  const outputs = await outputsFor(flags.out, [path]);
  const opened = await readReport(path);
  const { status, differences } = opened.integrity;
  if (status === 'edited') warn(`Warning: ${path} fails its check.`);
  for (const difference of differences)
    warn(status === 'edited' ? `  - ${difference}` : `Note: ${difference}`);
  for (const note of workedOutNotes(opened)) warn(`Note: ${note}`);
  const hashed = outputs.find((output) => output.hashed);
  if (status === 'edited' && hashed) {
    throw new InputError({
      file: hashed.path,
      place: '--out',
      problem:
        'A report that fails its check is not written in this format, whose new hashes would hide the edit.',
      remedy: 'Export it as .pptx, .md or .csv, or use an unedited copy.',
    });
  }
  const report = flags.shareTasks ? setShareTasks(opened.report, true) : opened.report;
  await writeOutputs(outputs, { ...opened, report }, flags);
}
