// A trial's work in the worker. The runner is loaded on demand, so that it slows no other job.
import type { CheckRequest, ReviewRequest, RunRequest } from '../../app/bridge';
import type { AttemptId } from '../../app/trial/attempts/run-status';
import type { LockedPlan, TaskDetails } from '../../app/trial/plan/plan';
import type { Controls } from './worker-messages';

/** Requests come as the window made them, with paths in the place of tickets. */
export const TRIAL_TASKS = {
  findAgents: async (_path, { signal }) => (await import('../trial/agents/find')).findAgents(signal),

  sealProblem: async () => (await import('../trial/sandbox/support')).sealProblem(),

  guessCommands: async (path, { json, signal }) =>
    (await import('../trial/tasks/guess')).guessCommands(path, {
      ...(JSON.parse(json) as { branch?: string }),
      signal,
    }),

  async readReference(_path, { json, signal }) {
    const { task, repositories } = JSON.parse(json) as { task: TaskDetails; repositories: string[] };
    const { locateTasks } = await import('../trial/workspace/locate');
    const { referenceOf } = await import('../trial/workspace/reference');
    const repositoryOf = await locateTasks(repositories, [task], signal);
    return (await referenceOf(repositoryOf(task), task, signal)).diff.toString();
  },

  checkTasks: async (_path, { json, signal, stopped, onProgress }) =>
    (await import('../trial/tasks/fair')).checkFairTasks({
      ...(JSON.parse(json) as CheckRequest),
      signal,
      stop: AbortSignal.any([stopped.pause, stopped.cancel]),
      onProgress,
    }),

  readRun: async (folder, { json }) =>
    (await import('../trial/run/state')).readRun(JSON.parse(json) as LockedPlan, folder),

  async runTrial(folder, { json, signal, stopped, onStatus }) {
    const request = { ...(JSON.parse(json) as RunRequest), folder };
    const { runTrial } = await import('../trial/run/run');
    const { readRun } = await import('../trial/run/state');
    const status = await runTrial({
      ...request,
      signal: AbortSignal.any([signal, stopped.cancel]),
      pause: stopped.pause,
      onStatus,
    });
    return { status, runs: (await readRun(request.locked, folder)).runs };
  },

  readReceipt: async (folder, { json }) =>
    (await import('../trial/run/state')).readReceipt(folder, JSON.parse(json) as AttemptId),

  openReview: async (folder, { json }) =>
    (await import('../trial/review/open')).openReview(folder, JSON.parse(json) as ReviewRequest),

  async regrade(folder, { json, signal, onProgress }) {
    const request = JSON.parse(json) as { locked: LockedPlan; repositories: string[]; unsealed: boolean };
    return (await import('../trial/run/regrade')).regrade({ ...request, folder, signal, onProgress });
  },

  async exportHarbor(folder, { json, signal, onProgress }) {
    const request = JSON.parse(json) as { locked: LockedPlan; repositories: string[] };
    const { exportHarbor } = await import('../trial/harbor/export');
    return exportHarbor({ ...request, folder, signal, onProgress });
  },
} satisfies Record<string, (path: string, controls: Controls) => Promise<unknown>>;
