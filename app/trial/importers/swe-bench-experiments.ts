import { formatCount, InputError, plural } from '../../core/base';
import type { AttemptOutcome } from '../../core/model/outcome';
import { noteIf } from '../../core/readers/draft/notes';
import type { Attempt } from '../attempts/attempt';
import type { ReadRuns } from './format';

const SPLITS = new Map([
  ['lite', 300],
  ['verified', 500],
  ['test', 2294],
]);

/** The part of a path that names the split and the submission. */
export const EXPERIMENT_PATH = /(?:^|\/)(evaluation\/([^/]+)\/([^/]+)\/results\/results\.json)$/;

const LISTS: [list: string, outcome: AttemptOutcome, cause?: string][] = [
  ['resolved', 'pass'],
  ['no_logs', 'undetermined', 'No test output'],
  ['no_generation', 'undetermined', 'No patch, or not run'],
];

/** Ordinary failures are not listed and there is no total, so only the split can give the denominator. */
export function readExperiment(file: string, idsIn: (list: string) => string[]): ReadRuns {
  const [, , split = '', candidate = ''] = EXPERIMENT_PATH.exec(file) ?? [];
  const total = SPLITS.get(split.toLowerCase());
  // Failures have no names, so candidates would share only the tasks that both solved, and always seem tied.
  const unshared = (task: string) => `${task} (${candidate})`;
  const listed = new Map<string, Attempt>();
  for (const [list, outcome, cause] of LISTS)
    for (const task of idsIn(list))
      if (!listed.has(task))
        listed.set(task, { candidate, task: unshared(task), outcome, ...(cause && { cause }) });
  if (total === undefined || listed.size > total)
    throw new InputError({
      file,
      place: 'resolved',
      problem:
        total === undefined
          ? 'These SWE-bench results list neither the failures nor a total, so they cannot give a rate.'
          : `It lists ${plural(listed.size, 'task')}, but the ${split} split has ${formatCount(total)}.`,
      remedy:
        'Add the harness’s run report instead, or keep the file as evaluation/SPLIT/NAME/results/results.json, where SPLIT is lite, verified or test.',
    });
  const failures = Array.from({ length: total - listed.size }, (_, at): Attempt => ({
    candidate,
    task: unshared(`unlisted task ${String(at + 1)}`),
    outcome: 'fail',
    cause: 'Not listed as resolved',
  }));
  const ungraded = [...listed.values()].filter(({ outcome }) => outcome !== 'pass').length;
  return {
    candidates: [candidate],
    attempts: [...listed.values(), ...failures],
    notes: [
      `The file lists no ordinary failures. The ${split} split has ${plural(total, 'task')}, so the ${formatCount(failures.length)} that it leaves out count as failures. They have no names, so this candidate cannot be compared with another task by task, nor grouped with a repeat.`,
      ...noteIf(
        ungraded > 0,
        `${plural(ungraded, 'task has', 'tasks have')} no patch or no test output, and no part in the rate. The public board counts those as failures.`,
      ),
    ],
  };
}
