import { setMaxListeners } from 'node:events';
import pLimit from 'p-limit';
import { compareText, InputError, type Progress } from '../../../app/core/base';
import { NEW_RUNNING, type Running } from '../../../app/trial/agents/run-config';
import { isSlow } from '../../../app/trial/grading/suite';
import type { Plan, Task, TaskDetails } from '../../../app/trial/plan/plan';
import { commandsHash, isChecked } from '../../../app/trial/tasks/checked';
import type { CheckedTasks, DroppedTask, Halt } from '../../../app/trial/tasks/findings';
import { holdsBy } from '../../../app/trial/tasks/holds';
import { standInFor } from '../../../app/trial/tasks/propose';
import { CHECK, secondsLeft } from '../../../app/trial/tasks/time-left';
import { haltWords } from '../../../app/trial/words/task-checks';
import { checkProgressWords } from '../../../app/trial/words/time-left';
import { inTempFolder } from '../disk/folders';
import { openSandbox } from '../sandbox/choose';
import type { Sandbox } from '../sandbox/sandbox';
import { EnvironmentFault } from '../workspace/fault';
import { locateTasks, type TaskRepository } from '../workspace/locate';
import { dropShared, prepareTask } from '../workspace/prepared-task';
import { referenceOf } from '../workspace/reference';
import { describeTask } from './describe';

const LOG_END = { lines: 60, characters: 6000 };

const endOf = (log: string) =>
  log.trimEnd().slice(-LOG_END.characters).split('\n').slice(-LOG_END.lines).join('\n');

/** Grades a task as an attempt would be. It gives the task with its check and its prompt, or why it is dropped. */
async function checkOne(
  details: TaskDetails,
  repository: TaskRepository,
  running: Running,
  sandbox: Sandbox,
  signal: AbortSignal,
): Promise<TaskDetails | DroppedTask> {
  // An earlier check's list of tests must have no say in this one.
  const task = { ...details, check: undefined };
  const { diff, solution, source, runnable, otherTests, missing } = await referenceOf(
    repository,
    task,
    signal,
  );
  if (missing.length > 0)
    return { details: task, finding: { reason: 'contentMissing', figures: { paths: missing } }, log: '' };
  try {
    const result = await inTempFolder('check', async (scratch) => {
      const { test, close } = await prepareTask({ repository, task, running, sandbox, scratch, signal });
      return holdsBy(
        (patch) => test(patch === 'empty' ? Buffer.alloc(0) : solution),
        source.map(({ path }) => path),
      ).finally(close);
    });
    if ('finding' in result) return { details: task, finding: result.finding, log: endOf(result.log) };
    const { prompt, ...needed } = await describeTask(
      repository.gitDir,
      task,
      diff.toString(),
      running.timeLimit,
      signal,
    );
    return {
      ...task,
      prompt: task.prompt?.trim() ? task.prompt : prompt,
      check: {
        commands: commandsHash(task.repository, running) ?? '',
        tests: result.tests,
        suite: isSlow(result.seconds, runnable.length, otherTests.length) ? 'related' : 'all',
        ...needed,
      },
    };
  } catch (error) {
    if (!(error instanceof EnvironmentFault)) throw error;
    return { details: task, finding: { reason: 'setupFailed', figures: {} }, log: endOf(error.log) };
  }
}

export interface Checking {
  plan: Plan;
  /** In the order of the draw. */
  spares: TaskDetails[];
  repositories: string[];
  unsealed?: boolean;
  signal: AbortSignal;
  /** Ends early, with what is checked so far. The other tasks stay in the list, unchecked. */
  stop?: AbortSignal;
  onProgress: (progress: Progress) => void;
}

/** No task passed its check, and the commands are the likely cause. */
export class CheckHalted extends InputError {
  constructor(
    readonly halt: Halt,
    readonly dropped: DroppedTask[],
  ) {
    const { problem, remedy } = haltWords(halt);
    const last = halt.log.split('\n').slice(-3).join(' ').replace(/\s+/g, ' ').trim().slice(-300);
    super({
      file: halt.repository,
      problem: last ? `${problem} The last log ends: “${last}”` : problem,
      remedy,
    });
  }
}

/** How many of a repository's first tasks may fail, in setup or in any way, before its commands are blamed. */
const MOST_FAILURES = { inSetup: 4, inAnyWay: 12 };

function haltAfter(drops: DroppedTask[]): Halt | null {
  const inSetup = drops.every(({ finding }) => finding.reason === 'setupFailed');
  const last = drops.at(-1);
  if (!last || drops.length < (inSetup ? MOST_FAILURES.inSetup : MOST_FAILURES.inAnyWay)) return null;
  return { repository: last.details.repository, tried: drops.length, inSetup, log: last.log };
}

/**
 * Checks each task that is not yet checked, and puts the nearest spare in the place of one that fails.
 * Results are taken in the order that the checks were asked for, so which finishes first changes nothing.
 */
export async function checkTasks({
  plan,
  repositories,
  onProgress,
  ...given
}: Checking): Promise<CheckedTasks> {
  const { running = NEW_RUNNING } = plan;
  const canGrade = ({ repository }: TaskDetails) => commandsHash(repository, running) !== null;
  const planned = plan.tasks.flatMap(({ details }) => details ?? []);
  const ungraded = planned.find((details) => !canGrade(details));
  if (ungraded) {
    throw new InputError({
      file: ungraded.repository,
      problem: 'It has no grading command, so its tasks cannot be checked.',
      remedy: 'Give the command that runs its tests.',
    });
  }
  const inPlan = new Set(planned.map(({ reference }) => reference));
  let spares = given.spares.filter((spare) => canGrade(spare) && !inPlan.has(spare.reference));
  const located = await locateTasks(repositories, planned, given.signal);
  const sandbox = await openSandbox(plan, { ...given, repositories });

  const finished = new AbortController();
  const signal = AbortSignal.any([finished.signal, given.signal, ...(given.stop ? [given.stop] : [])]);
  setMaxListeners(0, signal);
  const limit = pLimit(CHECK.atOnce);
  const halted = new Map<string, Halt>();
  const queue: { slot: Task; details: TaskDetails; result: Promise<TaskDetails | DroppedTask | null> }[] = [];
  const filled = new Map<Task, TaskDetails | null>();
  const ask = (slot: Task, details: TaskDetails) => {
    const result = limit(async () => {
      signal.throwIfAborted();
      if (halted.has(details.repository)) return null;
      const find = details === slot.details ? located : await locateTasks(repositories, [details], signal);
      return checkOne(details, find(details), running, sandbox, signal);
    });
    // The loop below throws a failure when it reaches this result.
    result.catch(() => undefined);
    queue.push({ slot, details, result });
    filled.set(slot, details);
  };
  // Neighbours in time mostly share an install, and so its copies.
  const dayOf = ({ details }: Task) => details?.landedOn ?? '';
  for (const slot of plan.tasks.toSorted((a, b) => compareText(dayOf(b), dayOf(a))))
    if (slot.details && !isChecked(slot.details, running)) ask(slot, slot.details);

  const proven = new Set(
    planned.filter((each) => isChecked(each, running)).map(({ repository }) => repository),
  );
  const wanted = queue.length;
  const dropped: DroppedTask[] = [];
  const started = performance.now();
  let [held, settled] = [0, 0];
  try {
    for (const { slot, details, result } of queue) {
      const counts = { held, dropped: dropped.length, open: wanted - settled, spares: spares.length };
      const left = secondsLeft(counts, (performance.now() - started) / 1000);
      onProgress({ label: checkProgressWords(wanted, counts, left), share: settled / wanted });
      const outcome = await result.catch((error: unknown) => {
        if (!given.stop?.aborted) throw error;
        return null;
      });
      given.signal.throwIfAborted();
      if (outcome === null || halted.has(details.repository)) continue;
      if (!('finding' in outcome)) {
        filled.set(slot, outcome);
        proven.add(details.repository);
        [held, settled] = [held + 1, settled + 1];
        continue;
      }
      dropped.push(outcome);
      const own = dropped.filter((drop) => drop.details.repository === details.repository);
      const halt = proven.has(details.repository) ? null : haltAfter(own);
      if (halt) {
        halted.set(details.repository, halt);
        continue;
      }
      // Until a repository's commands have shown that they work, another's task would only hide that they do not.
      const usable = spares.filter(({ repository }) =>
        proven.has(details.repository) ? !halted.has(repository) : repository === details.repository,
      );
      const standIn = standInFor(slot.details ?? details, usable);
      spares = spares.filter((spare) => spare !== standIn);
      if (standIn) ask(slot, standIn);
      else {
        filled.set(slot, null);
        settled += 1;
      }
    }
  } finally {
    finished.abort();
    await Promise.allSettled(queue.map(({ result }) => result));
    await dropShared();
  }

  const [firstHalt] = halted.values();
  if (firstHalt && held === 0) throw new CheckHalted(firstHalt, dropped);
  const tasks = plan.tasks.flatMap((slot) => {
    const details = filled.get(slot);
    if (details === undefined || halted.has(slot.details?.repository ?? '')) return slot;
    return details ? { ...slot, details } : [];
  });
  const gone = dropped.filter(({ details }) => !halted.has(details.repository));
  return { tasks, dropped: gone, ...(firstHalt && { halted: [...halted.values()] }) };
}
