import { z } from 'zod';
import { twoNames } from '../../core/base';
import { Source } from '../../core/model/board';
import { AttemptOutcome } from '../../core/model/outcome';
import { AttemptPlace, NumberedAttempt, Runs } from '../attempts/attempt';
import { Lock, Plan } from './plan';

/** The user's word on how some attempts ended. */
const Reclassified = z.object({
  attempts: z.array(AttemptPlace),
  to: AttemptOutcome,
  note: z.string(),
});
export type Reclassified = z.infer<typeof Reclassified>;

const RemovedRuns = Source.extend({
  /** Its graded attempts at a locked plan's held-out tasks. Older reports did not keep them. */
  seen: z.array(NumberedAttempt).optional(),
});
export type RemovedRuns = z.infer<typeof RemovedRuns>;

/** The team's own evaluation: a plan, if there is one, and what was run. */
export const Trial = z.object({
  plan: Plan.nullable(),
  /** Null while the plan is a draft. */
  lock: Lock.nullable(),
  /** The locks that a change of plan has undone, oldest first. */
  earlierLocks: z.array(Lock),
  runs: z.array(Runs),
  /** Results that were added and taken out again. */
  removedRuns: z.array(RemovedRuns),
  /** Each is a name in the results, then its candidate. Names that stand for one candidate are its repeats. */
  names: z.array(twoNames),
  reclassified: z.array(Reclassified),
  /** The user says that undated results were made after the lock. */
  attested: z.boolean(),
  /** Whether an export or a copy to share may hold the tasks' titles, commits, files and prompts, and the plan's commands. */
  shareTasks: z.boolean(),
  /** How far the race had come when a decision was recorded on it. One that goes on has a new answer to decide on. */
  recordedAtLook: z.int().optional(),
});
export type Trial = z.infer<typeof Trial>;

export const NO_TRIAL: Trial = {
  plan: null,
  lock: null,
  earlierLocks: [],
  runs: [],
  removedRuns: [],
  names: [],
  reclassified: [],
  attested: false,
  shareTasks: false,
};

/** The repository of each task whose details give it. */
export const plannedRepositories = (plan: Plan | null): Map<string, string> =>
  new Map(plan?.tasks.flatMap(({ id, details }) => (details ? [[id, details.repository] as const] : [])));

/** Results by repository must outlive the tasks' details. With one repository, there are none to keep. */
export function withRepositories(files: Runs[], plan: Plan): Runs[] {
  const planned = plannedRepositories(plan);
  const own = files.flatMap(({ attempts }) => attempts.flatMap(({ repository }) => repository ?? []));
  if (new Set([...planned.values(), ...own]).size < 2) return files;
  return files.map((runs) => ({
    ...runs,
    attempts: runs.attempts.map((attempt) => {
      const repository = planned.get(attempt.task);
      return repository === undefined ? attempt : { ...attempt, repository };
    }),
  }));
}

/** The tasks that were proposed from history, and have lost their commits to sharing. */
export const bareTasks = ({ tasks }: Plan): Plan['tasks'] =>
  tasks.filter(({ id, details }) => details === null && /^task-\d+$/.test(id));
