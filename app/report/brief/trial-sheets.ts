import { writeCsv } from '../../core/base';
import { candidatesToRun, type LockedPlan, type Plan } from '../../trial/plan/plan';

const TASK_COLUMNS = 'task,part,repository,base_commit,reference_commit,title,language,lines,test_files';
const TO_FILL_IN =
  'outcome,cost_usd,seconds,tokens,review_minutes,new_dependencies,disqualified,finished_at'.split(',');

/** What the team's harness needs to set each task up. */
export const taskList = ({ tasks }: Plan): string =>
  writeCsv(
    TASK_COLUMNS.split(','),
    tasks.map(({ id, part, details }) => [
      ...[id, part, details?.repository, details?.base, details?.reference],
      ...[details?.title, details?.language, details?.lines, details?.testFiles.join('; ')],
    ]),
  );

/** A row for every planned attempt. The hash has a prefix so that no spreadsheet takes it for a number. */
export function blankSheet({ plan, lock }: LockedPlan): string {
  const blanks = TO_FILL_IN.map(() => null);
  const rows = candidatesToRun(plan).flatMap((candidate) =>
    plan.tasks.flatMap(({ id, part }) =>
      Array.from({ length: plan.attempts }, (_, index) => [
        ...[candidate, id, part, index + 1],
        ...blanks,
        `plan-${lock.hash}`,
      ]),
    ),
  );
  return writeCsv(['candidate', 'task', 'part', 'attempt', ...TO_FILL_IN, 'plan'], rows);
}
