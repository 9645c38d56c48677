import { InputError, plural } from '../../core/base';
import type { SourceFile } from '../../core/tables';
import type { Attempt } from '../attempts/attempt';
import type { ReadRuns } from './format';
import { countCause, hasKeys, readHarnessFile, type Status, timestampOf, totalOf } from './harness-json';
import { candidateNames, taskNames } from './promptfoo-names';
import { Output, type PromptfooRow } from './promptfoo-output';

const CRASHED = 'An assertion crashed';
const UNCHECKED = 'No assertions';
const REASON = { assertion: 1, error: 2 };

/** A model that grades can be out of reach too. That excuses a row only if no other assertion failed. */
function graderBroke({ metadata, gradingResult }: PromptfooRow): boolean {
  const failed = gradingResult?.componentResults?.filter(({ pass }) => pass === false) ?? [];
  const broke = failed.filter((each) => each.metadata?.graderError);
  if (broke.length > 0) return broke.length === failed.length;
  return Boolean(gradingResult?.metadata?.graderError ?? metadata?.graderError);
}

function statusOf(row: PromptfooRow): Status {
  const { success, failureReason, error, gradingResult } = row;
  if (success)
    return gradingResult?.reason === UNCHECKED
      ? { outcome: 'undetermined', cause: UNCHECKED }
      : { outcome: 'pass' };
  const message = error ?? gradingResult?.reason ?? '';
  if (graderBroke(row)) return { outcome: 'fault', cause: 'The grader failed' };
  if (/^(\w*Error: )?Evaluation timed out/.test(message))
    return { outcome: 'fail', cause: 'Ran out of time' };
  // Version 2 gives no reason, but only a graded row has a grading result.
  const reason = failureReason ?? (gradingResult ? REASON.assertion : REASON.error);
  if (reason === REASON.assertion) {
    const crashed = /^(Custom function threw error|Python code execution failed)/.test(message);
    return { outcome: 'fail', cause: crashed ? CRASHED : 'An assertion failed' };
  }
  if (message === 'No output') return { outcome: 'undetermined', cause: message };
  if (reason !== REASON.error || !message) return { outcome: 'undetermined', cause: 'No reason given' };
  return /^(\w*Error: )?(AbortError|(Evaluation|Operation|Th(e|is) operation) (was )?(aborted|cancelled))/i.test(
    message,
  )
    ? { outcome: 'not-run', cause: 'Aborted' }
    : { outcome: 'fault', cause: 'Provider or grader error' };
}

/** The JSON that `promptfoo eval --output` writes, in versions 2 and 3. */
export async function readPromptfoo([file, second]: SourceFile[]): Promise<ReadRuns | null> {
  if (!file || second || !(await hasKeys(file, 'results', 'version', 'stats', 'successes'))) return null;
  const whole = await readHarnessFile(file, 'promptfoo', Output);
  const output = whole.results;
  if (output.results.length === 0)
    throw new InputError({
      file: file.name,
      problem: 'This promptfoo output holds no results.',
      remedy: 'Run the evaluation again, and add its output.',
    });
  const { candidates, setups } = candidateNames(whole);
  const { tasks, merged } = taskNames(output);
  const at = timestampOf(output.timestamp);
  const attempts = output.results.map((row, index): Attempt => ({
    candidate: candidates[index] ?? '',
    task: tasks[index] ?? '',
    harnessId: row.id,
    ...statusOf(row),
    cost: totalOf([row.cost ?? row.response?.cost]),
    tokens: totalOf([row.response?.tokenUsage?.total]),
    // A cached answer was made at some earlier time, and took longer than its look-up.
    ...(row.response?.cached ? {} : { seconds: totalOf([(row.latencyMs ?? 0) / 1000]), at }),
  }));
  const [crashed, unchecked] = [countCause(attempts, CRASHED), countCause(attempts, UNCHECKED)];
  const cached = output.results.filter(({ response }) => response?.cached).length;
  const notes = [
    crashed > 0 &&
      `In ${plural(crashed, 'attempt')} an assertion crashed, which counts as the candidate’s failure. If the assertion is at fault, reclassify ${crashed === 1 ? 'it' : 'them'} before quoting a rate.`,
    unchecked > 0 && `${plural(unchecked, 'attempt')} had no assertions, so nothing was graded there.`,
    cached > 0 &&
      `${plural(cached, 'answer')} came from promptfoo’s cache: a cached answer has no date and is not a fresh attempt. Run with --no-cache for a trial.`,
    merged && 'Tests with the same variables cannot be told apart in this version, and count as one task.',
  ];
  return {
    candidates: [...new Set(candidates)].sort(),
    setups,
    attempts,
    notes: notes.filter((note) => note !== false),
  };
}
