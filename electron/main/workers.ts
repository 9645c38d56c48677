import { basename, join } from 'node:path';
import { app, utilityProcess, type UtilityProcess } from 'electron';
import pLimit from 'p-limit';
import type { Outcome } from '../../app/bridge';
import { userPath } from '../host/git/search-path';
import type { Task, TaskResult } from './tasks';
import type { Controls, FromWorker, Stop, ToWorker } from './worker-messages';

/**
 * How long a cancelled worker has to stop git.
 * A worker that is busy parsing cannot answer, and is ended after this time.
 */
const GRACE_MS = 1000;
/** A check or a run has processes to end and copies to remove. */
const TRIAL_GRACE_MS = 20_000;
/** How long a worker waits for another job before it gives its memory back. */
const IDLE_MS = 5000;

interface Job<T extends Task> extends Partial<Pick<Controls, 'json' | 'onProgress' | 'onStatus'>> {
  id: string;
  task: T;
  path: string;
}

/** These start no program, so they need not wait for the user's PATH. */
const FILES_ONLY: Task[] = [
  'readBoards',
  'readPrices',
  'readRuns',
  'readPlan',
  'openReview',
  'readProfile',
  'readReport',
  'writeReport',
  'workLost',
];

const runsCommands = (task: Task) => task === 'checkTasks' || task === 'runTrial';

// Each running job has a worker to itself, so that ending one harms no other.
const enqueue = pLimit(3);
const jobs = new Set<{ id: string; controller: AbortController; ended: Promise<unknown> }>();
const stoppers = new Map<string, (how: Stop) => void>();
let idle: UtilityProcess | null = null;
let retirement: NodeJS.Timeout | undefined;

function keepIdle(worker: UtilityProcess): void {
  idle = worker;
  retirement = setTimeout(() => {
    idle = null;
    worker.kill();
  }, IDLE_MS);
}

function takeWorker(): UtilityProcess {
  clearTimeout(retirement);
  const waiting = idle;
  idle = null;
  if (waiting) return waiting;
  const worker = utilityProcess.fork(join(import.meta.dirname, 'worker.js'), [], {
    serviceName: 'Carryover worker',
  });
  worker.once('exit', () => {
    if (idle === worker) idle = null;
  });
  return worker;
}

const died = (task: Task, path: string): Outcome<never> => ({
  status: 'failed',
  message: runsCommands(task)
    ? `${basename(path)}: It stopped unexpectedly, perhaps for lack of memory. Finished attempts are kept. Start it again.`
    : `${basename(path)}: ${task === 'writeReport' ? 'Saving' : 'Reading'} stopped unexpectedly, perhaps for lack of memory. Nothing was changed. Try again.`,
});

function runInWorker<T extends Task>(job: Job<T>, searchPath: string | null, signal: AbortSignal) {
  const { id, task, path, json = '', onProgress, onStatus } = job;
  return new Promise<Outcome<TaskResult<T>>>((resolve) => {
    const worker = takeWorker();
    const send = (message: ToWorker<Task>) => worker.postMessage(message);
    let grace: NodeJS.Timeout | undefined;

    function onAbort() {
      send({ type: 'cancel' });
      grace = setTimeout(() => worker.kill(), runsCommands(task) ? TRIAL_GRACE_MS : GRACE_MS);
    }
    function end(outcome: Outcome<TaskResult<T>>) {
      clearTimeout(grace);
      stoppers.delete(id);
      signal.removeEventListener('abort', onAbort);
      worker.off('message', onMessage).off('exit', onExit);
      resolve(outcome);
    }
    function onExit() {
      end(died(task, path));
    }
    function onMessage(message: FromWorker<TaskResult<T>>) {
      if (message.type !== 'end') {
        if (signal.aborted) return;
        if (message.type === 'progress') onProgress?.(message.progress);
        else onStatus?.(message.status);
        return;
      }
      if (idle || signal.aborted) worker.kill();
      else keepIdle(worker);
      end(message.outcome);
    }

    signal.addEventListener('abort', onAbort);
    stoppers.set(id, (how) => send({ type: 'stop', how }));
    worker.on('message', onMessage).on('exit', onExit);
    send({ type: 'run', task, path, json, searchPath });
  });
}

/** Runs work that can be cancelled by its id. A cancelled job answers at once, while its work winds down. */
export function trackJob<T>(
  id: string,
  work: (signal: AbortSignal) => Promise<Outcome<T>>,
): Promise<Outcome<T>> {
  const controller = new AbortController();
  const cancelled = new Promise<Outcome<never>>((resolve) => {
    controller.signal.addEventListener('abort', () => resolve({ status: 'cancelled' }));
  });
  const ended = work(controller.signal).finally(() => {
    jobs.delete(entry);
  });
  const entry = { id, controller, ended: ended as Promise<unknown> };
  jobs.add(entry);
  return Promise.race([cancelled, ended]);
}

export function runJob<T extends Task>(job: Job<T>): Promise<Outcome<TaskResult<T>>> {
  return trackJob(job.id, (signal) => {
    const start = async (): Promise<Outcome<TaskResult<T>>> => {
      const searchPath = FILES_ONLY.includes(job.task) ? null : await userPath();
      return signal.aborted ? { status: 'cancelled' } : runInWorker(job, searchPath, signal);
    };
    // A save never waits behind long scans, and no scan waits behind a trial.
    return job.task === 'writeReport' || runsCommands(job.task) ? start() : enqueue(start);
  });
}

export const stopJob = (id: string, how: Stop): void => stoppers.get(id)?.(how);

export function cancelJob(id: string): void {
  for (const job of jobs) if (job.id === id) job.controller.abort();
}

export async function cancelAllJobs(): Promise<void> {
  for (const job of jobs) job.controller.abort();
  await Promise.allSettled([...jobs].map((job) => job.ended));
}

/** Cancels the jobs before quitting, which would otherwise end the workers but leave their git processes running. */
export function stopJobsOnQuit(): void {
  app.on('will-quit', (event) => {
    if (jobs.size === 0) return;
    event.preventDefault();
    void cancelAllJobs().then(() => setImmediate(() => app.quit()));
  });
}
