import { join } from 'node:path';
import { type BrowserWindow, shell } from 'electron';
import { z } from 'zod';
import { KeptPriceList } from '../../app/core/model/price-list';
import { RunLimits } from '../../app/trial/attempts/run-status';
import { LockedPlan, Plan, shortHash, TaskDetails } from '../../app/trial/plan/plan';
import { askForFolder } from './dialogs';
import { sendEvent } from './events';
import { type Handlers, Id, onBranch, progressTo, runOnTicket } from './handler';
import type { Task } from './tasks';
import { issueTicket, NO_TICKET, pathOf } from './tickets';
import { keepingAwake } from './trial-jobs';
import { runJob, stopJob } from './workers';
import { inUserData } from './user-data';

const Tickets = z.array(Id);
const Unsealed = z.boolean().optional();

/** Runs a task whose request names repositories by their tickets. `path` is what an error is about. */
function onRepositories<T extends Task>(
  task: T,
  window: BrowserWindow,
  id: string,
  request: { repositories: string[] } & Record<string, unknown>,
  path: string | undefined,
) {
  const repositories = request.repositories.map(pathOf);
  if (path === undefined || repositories.includes(undefined)) return Promise.resolve(NO_TICKET);
  return runJob({
    id,
    task,
    path,
    json: JSON.stringify({ ...request, repositories }),
    onProgress: progressTo(window, id),
    onStatus: (status) => sendEvent(window, 'run', { job: id, status }),
  });
}

/** A hash comes from a file, which could make it a path. */
const safeHash = (hash: string) => shortHash(hash).replace(/\W/g, '_');

export const TRIAL_OPERATIONS = {
  findAgents: {
    args: z.tuple([Id]),
    run: (_window, id) => runJob({ id, task: 'findAgents', path: 'Looking for agents' }),
  },
  sealProblem: {
    args: z.tuple([Id]),
    run: (_window, id) => runJob({ id, task: 'sealProblem', path: 'Looking for a sandbox' }),
  },
  guessCommands: onBranch('guessCommands'),
  readReference: {
    args: z.tuple([Id, TaskDetails, Tickets]),
    run: (window, id, task, repositories) =>
      onRepositories('readReference', window, id, { task, repositories }, 'Reading the change'),
  },
  checkTasks: {
    args: z.tuple([
      Id,
      z.object({
        plan: Plan,
        spares: z.array(TaskDetails),
        writer: z.string().optional(),
        priceList: KeptPriceList.nullish(),
        listPrices: KeptPriceList.nullish(),
        repositories: Tickets,
        unsealed: Unsealed,
      }),
    ]),
    run: (window, id, request) =>
      keepingAwake(id, onRepositories('checkTasks', window, id, { ...request }, 'Checking the tasks')),
  },
  usualRunsFolder: {
    args: z.tuple([z.string()]),
    run: (_window, hash) => {
      const place = inUserData('Trials', `trial-${safeHash(hash)}`);
      return { ...issueTicket(place, 'runs-folder'), place };
    },
  },
  readRun: {
    args: z.tuple([Id, LockedPlan, Id]),
    run: (window, id, locked, folder) => runOnTicket('readRun', window, id, folder, JSON.stringify(locked)),
  },
  runTrial: {
    args: z.tuple([
      Id,
      z.object({
        locked: LockedPlan,
        folder: Id,
        repositories: Tickets,
        unsealed: Unsealed,
        ...RunLimits.shape,
        priceList: KeptPriceList.nullish(),
        listPrices: KeptPriceList.nullish(),
      }),
    ]),
    run: (window, id, request) =>
      keepingAwake(id, onRepositories('runTrial', window, id, { ...request }, pathOf(request.folder))),
  },
  stopJob: { args: z.tuple([Id, z.enum(['pause', 'cancel'])]), run: (_window, id, how) => stopJob(id, how) },
  readReceipt: {
    args: z.tuple([Id, Id, z.object({ candidate: z.string(), task: z.string(), number: z.int() })]),
    run: (window, id, folder, attempt) =>
      runOnTicket('readReceipt', window, id, folder, JSON.stringify(attempt)),
  },
  regrade: {
    args: z.tuple([Id, LockedPlan, Id, Tickets, z.boolean()]),
    run: (window, id, locked, folder, repositories, unsealed) =>
      keepingAwake(
        id,
        onRepositories('regrade', window, id, { locked, repositories, unsealed }, pathOf(folder)),
      ),
  },
  showFolder: {
    args: z.tuple([Id]),
    // Opening a path could start a program, so it is only shown.
    run: (_window, folder) => {
      const path = pathOf(folder);
      if (path !== undefined) shell.showItemInFolder(path);
    },
  },
  exportHarbor: {
    args: z.tuple([Id, LockedPlan, Tickets]),
    async run(window, id, locked, repositories) {
      const parent = await askForFolder(window, 'Choose where to put the Harbor dataset');
      if (parent === null) return { status: 'cancelled' };
      const name = `harbor-${safeHash(locked.lock.hash)}`;
      const request = { locked, repositories };
      const outcome = await onRepositories('exportHarbor', window, id, request, join(parent, name));
      return outcome.status === 'done' ? { status: 'done', value: name } : outcome;
    },
  },
} satisfies Partial<Handlers>;
