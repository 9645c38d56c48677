import type { Running } from '../../../app/trial/agents/run-config';
import type { TaskDetails } from '../../../app/trial/plan/plan';
import { commandsHash } from '../../../app/trial/tasks/checked';
import type { DroppedTask } from '../../../app/trial/tasks/findings';
import { holdsBy } from '../../../app/trial/tasks/holds';
import { EnvironmentFault } from '../workspace/fault';
import { inTempFolder } from '../workspace/folders';
import type { TaskRepository } from '../workspace/locate';
import { prepareTask } from '../workspace/prepared-task';
import { referenceOf } from '../workspace/reference';
import { describeTask } from './describe';

const LOG_END = { lines: 60, characters: 6000 };

const endOf = (log: string) =>
  log.trimEnd().slice(-LOG_END.characters).split('\n').slice(-LOG_END.lines).join('\n');

/** Grades a task as an attempt would be. It gives the task with its check and its prompt, or why it is dropped. */
export async function checkOne(
  details: TaskDetails,
  repository: TaskRepository,
  running: Running,
  signal: AbortSignal,
): Promise<TaskDetails | DroppedTask> {
  // An earlier check's list of tests must have no say in this one.
  const task = { ...details, check: undefined };
  const { diff, solution } = await referenceOf(repository, task, signal);
  try {
    const result = await inTempFolder('check', async (scratch) => {
      const { grade, close } = await prepareTask({ repository, task, running, scratch, signal });
      return holdsBy((patch) => grade(patch === 'empty' ? Buffer.alloc(0) : solution)).finally(close);
    });
    if ('finding' in result) return { details: task, finding: result.finding, log: endOf(result.log) };
    const { newNames, prompt } = await describeTask(repository.gitDir, task, diff.toString(), signal);
    return {
      ...task,
      prompt: task.prompt?.trim() ? task.prompt : prompt,
      check: { commands: commandsHash(task.repository, running) ?? '', tests: result.tests, newNames },
    };
  } catch (error) {
    if (!(error instanceof EnvironmentFault)) throw error;
    return { details: task, finding: { reason: 'setupFailed', figures: {} }, log: endOf(error.log) };
  }
}
