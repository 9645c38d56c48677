import { z } from 'zod';
import type { SourceFile } from '../../core/tables';
import type { ReadRuns } from './format';
import { hasKeys, nameAfterFile, readHarnessFile } from './harness-json';

const Status = z.enum(['pass', 'fail', 'timeout']);
const Results = z.object({
  eval: z.record(z.string(), z.array(z.object({ base_status: Status, plus_status: Status.nullish() }))),
});

/** EvalPlus's results, with a list of samples under each task. */
export async function readEvalPlus([file, other]: SourceFile[]): Promise<ReadRuns | null> {
  if (!file || other || !(await hasKeys(file, 'eval', 'base_status'))) return null;
  const results = await readHarnessFile(file, 'EvalPlus', Results);
  const candidate = nameAfterFile(file.name);
  return {
    candidates: [candidate],
    attempts: Object.entries(results.eval).flatMap(([task, samples]) =>
      samples.map(({ base_status: base, plus_status: plus }) => ({
        candidate,
        task,
        outcome: base === 'pass' && (plus ?? 'pass') === 'pass' ? ('pass' as const) : ('fail' as const),
      })),
    ),
    notes: [
      'EvalPlus’s results name no model, so the candidate is named after the file. A sample passes only if it passes the base tests and any extra tests that were run.',
    ],
  };
}
