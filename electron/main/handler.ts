import type { BrowserWindow } from 'electron';
import { z } from 'zod';
import type { Channels, Outcome } from '../../app/bridge';
import type { Progress } from '../../app/core/base';
import { sendEvent } from './events';
import type { Task, TaskResult } from './tasks';
import { NO_TICKET, pathOf } from './tickets';
import { runJob } from './workers';

export interface Handler<Args extends unknown[], Result> {
  args: z.ZodType<Args>;
  run: (window: BrowserWindow, ...args: Args) => Result | Promise<Result>;
}

export type Handlers = {
  [C in keyof Channels]: Handler<Parameters<Channels[C]>, Awaited<ReturnType<Channels[C]>>>;
};

export const Id = z.string().min(1).max(200);

export const progressTo = (window: BrowserWindow, job: string) => (progress: Progress) =>
  sendEvent(window, 'progress', { ...progress, job });

export function runOnTicket<T extends Task>(
  task: T,
  window: BrowserWindow,
  id: string,
  ticket: string,
  json?: string,
) {
  const path = pathOf(ticket);
  return path === undefined
    ? NO_TICKET
    : runJob({ id, task, path, json, onProgress: progressTo(window, id) });
}

export function inWorker<T extends Task>(task: T): Handler<[string, string], Outcome<TaskResult<T>>> {
  return { args: z.tuple([Id, Id]), run: (window, id, ticket) => runOnTicket(task, window, id, ticket) };
}

export function onBranch<T extends Task>(
  task: T,
): Handler<[string, string, string?], Outcome<TaskResult<T>>> {
  return {
    args: z.tuple([Id, Id, z.string().optional()]),
    run: (window, id, ticket, branch) => runOnTicket(task, window, id, ticket, JSON.stringify({ branch })),
  };
}
