import { z } from 'zod';
import { formatCount, InputError, isFields, listOf, plural } from '../../core/base';
import type { AttemptOutcome } from '../../core/model/outcome';
import { decodeText, isParquet, isZip, parseFile, type SourceFile } from '../../core/tables';
import type { Attempt } from '../attempts/attempt';
import type { ReadRuns } from './format';
import { nameAfterFile } from './harness-json';
import { readExperiment } from './swe-bench-experiments';

/** The lists overlap, and the first that holds a task classes it. */
const LISTS: [list: string, outcome: AttemptOutcome, cause?: string][] = [
  ['resolved_ids', 'pass'],
  ['infra_failure_ids', 'fault', 'Infrastructure failure'],
  ['ambiguous_failure_ids', 'undetermined', 'Ambiguous failure'],
  ['error_ids', 'undetermined', 'No readable report'],
  ['failed_ids', 'undetermined', 'The evaluation failed'],
  ['pending_ids', 'undetermined', 'The evaluation was still pending'],
  ['empty_patch_ids', 'fail', 'Empty patch'],
  ['unresolved_ids', 'fail', 'Unresolved'],
  ['completed_ids', 'undetermined', 'Completed with no verdict'],
  ['incomplete_ids', 'not-run', 'No prediction'],
];

const Ids = z.array(z.string().min(1)).default([]);

const refuse = (file: string, place: string, problem: string) =>
  new InputError({ file, place, problem, remedy: 'Use the report as the harness wrote it.' });

function idsIn(file: string, data: Record<string, unknown>, list: string): string[] {
  const { data: ids } = Ids.safeParse(data[list]);
  if (!ids) throw refuse(file, list, 'This is not a list of task names.');
  // A list that was cut or removed would move the rate.
  const stated = data[list.replace(/_ids$/, '_instances')];
  if (typeof stated === 'number' && stated !== ids.length)
    throw refuse(
      file,
      list,
      `The report counts ${plural(stated, 'task')} here, but lists ${formatCount(ids.length)}.`,
    );
  return ids;
}

function readReport(file: string, data: Record<string, unknown>): ReadRuns {
  const candidate = nameAfterFile(file);
  const reasons = new Map(Object.entries(isFields(data.failure_reasons) ? data.failure_reasons : {}));
  const attempts = new Map<string, Attempt>();
  for (const [list, outcome, usual] of LISTS)
    for (const task of idsIn(file, data, list)) {
      const first = attempts.get(task);
      if (first?.outcome === 'pass' && outcome === 'fail')
        throw refuse(file, list, `${task} is listed both here and as resolved.`);
      const reason = reasons.get(task);
      const cause = usual && typeof reason === 'string' && /^[\w -]{1,60}$/.test(reason) ? reason : usual;
      if (!first) attempts.set(task, { candidate, task, outcome, ...(cause && { cause }) });
    }
  const total = typeof data.total_instances === 'number' ? data.total_instances : attempts.size;
  const outside = (Ids.safeParse(data.submitted_ids).data ?? []).filter((task) => !attempts.has(task));
  const notes = [
    'A SWE-bench report names no model, so the candidate is named after the file, with its run id. Give repeats one name to group them.',
    total !== attempts.size &&
      `The report counts ${plural(total, 'task')}, but gives the status of ${formatCount(attempts.size)}.`,
    outside.length > 0 &&
      `${plural(outside.length, 'prediction was', 'predictions were')} submitted but not evaluated, and not counted: ${listOf(outside, 3)}.`,
  ];
  return {
    candidates: [candidate],
    attempts: [...attempts.values()],
    notes: notes.filter((note) => note !== false),
  };
}

/** A run report of the harness or of sb-cli, or a submission's results in the experiments layout. */
export async function readSweBenchRuns([file, other]: SourceFile[]): Promise<ReadRuns | null> {
  if (!file || other || isZip(file) || isParquet(file)) return null;
  if (!/"((un)?resolved_ids|no_generation|no_logs)"\s*:/.test(await decodeText(file))) return null;
  const { data } = await parseFile(file);
  if (!isFields(data)) return null;
  if ('resolved_ids' in data) {
    if ('unresolved_ids' in data) return readReport(file.name, data);
    const problem = 'The report lists passes but no failures, so it cannot give a rate.';
    throw refuse(file.name, 'unresolved_ids', problem);
  }
  if ('unresolved_ids' in data && Array.isArray(data.resolved))
    return readReport(file.name, { ...data, resolved_ids: data.resolved });
  return Array.isArray(data.resolved)
    ? readExperiment(file.name, (list) => idsIn(file.name, data, list))
    : null;
}
