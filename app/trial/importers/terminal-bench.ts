import { z } from 'zod';
import type { AttemptOutcome } from '../../core/model/outcome';
import type { SourceFile } from '../../core/tables';
import type { ReadRuns } from './format';
import {
  HarnessId,
  hasKeys,
  Measure,
  nameAfterFile,
  readHarnessFile,
  type Status,
  timestampOf,
  totalOf,
} from './harness-json';

const TaskResult = z.object({
  id: HarnessId,
  task_id: z.string().min(1),
  is_resolved: z.boolean().nullish(),
  failure_mode: z.string().nullish(),
  total_input_tokens: Measure,
  total_output_tokens: Measure,
  trial_started_at: z.string().nullish(),
});
const RunResults = z.object({ results: z.array(TaskResult) });

/** After these the tests say nothing of the candidate, though the harness may record a failure. */
const NOT_ITS_DOING = new Map<string, AttemptOutcome>([
  ['agent_installation_failed', 'fault'],
  ['unknown_agent_error', 'undetermined'],
  ['test_timeout', 'undetermined'],
  ['parse_error', 'undetermined'],
]);
const OUT_OF_BUDGET = /^(agent_timeout|(context|output)_length_exceeded)$/;

function statusOf({ is_resolved: resolved, failure_mode: mode }: z.infer<typeof TaskResult>): Status {
  const cause = mode && /^(?!unset$|none$)\w{1,60}$/.test(mode) ? mode : undefined;
  if (resolved) return { outcome: 'pass', cause };
  const failed = resolved === false || OUT_OF_BUDGET.test(cause ?? '');
  return { outcome: NOT_ITS_DOING.get(cause ?? '') ?? (failed ? 'fail' : 'undetermined'), cause };
}

/** A run's results from Terminal-Bench 1. Its own lists count an ungraded trial as unresolved, so they are not used. */
export async function readTerminalBenchRun([file, other]: SourceFile[]): Promise<ReadRuns | null> {
  if (!file || other || !(await hasKeys(file, 'results', 'task_id', 'is_resolved', 'failure_mode')))
    return null;
  const { results } = await readHarnessFile(file, 'Terminal-Bench', RunResults);
  const candidate = nameAfterFile(file.name);
  return {
    candidates: [candidate],
    attempts: results.map((result) => ({
      candidate,
      task: result.task_id,
      harnessId: result.id,
      ...statusOf(result),
      tokens: totalOf([result.total_input_tokens, result.total_output_tokens]),
      at: timestampOf(result.trial_started_at),
    })),
    notes: [
      'Terminal-Bench’s results name no model, so the candidate is named after the file or its folder.',
    ],
  };
}
