import { mkdir } from 'node:fs/promises';
import type { KeptPriceList } from '../../../app/core/model/price-list';
import type { RunStatus } from '../../../app/trial/attempts/run-status';
import { tokenPricer } from '../../../app/trial/schedule/token-cost';
import { explainWriting } from '../../host/files';
import { claimFolder } from './claim';
import { runAttempts, type RunControls } from './loop';
import { PreparedTasks } from './prepared-tasks';
import { type PlanJob, checkAgents, placesOf, readyPlan, refuseInside } from './ready';
import { openRecorder } from './recorder';
import { clearScratch, scratchFor } from './scratch';
import { readStatus } from './state';

type RunOptions = PlanJob & RunControls & { priceList?: KeptPriceList | null };

/** Refuses a plan, a repository or a folder that will not do. It runs none of the plan's commands, and writes nothing. */
export async function checkRun({ locked, repositories, folder, signal }: PlanJob) {
  const ready = await readyPlan(locked, repositories, signal);
  const places = await placesOf(repositories, signal);
  await refuseInside(folder, places);
  return { ready, places, status: await readStatus(locked, folder) };
}

async function executeRun(options: RunOptions): Promise<RunStatus> {
  const { locked, folder, signal, priceList = null } = options;
  const { ready, places } = await checkRun(options);
  const versions = await checkAgents(locked, ready, signal);
  const pricers = new Map(
    ready.running.agents.map((agent) => [
      agent.candidate,
      agent.kind === 'preset' ? tokenPricer(priceList, agent.model) : undefined,
    ]),
  );
  const release = await mkdir(folder, { recursive: true })
    .then(() => claimFolder(folder))
    .catch((error: unknown) => {
      throw explainWriting(error, folder);
    });
  try {
    const recorder = await openRecorder(locked, folder);
    const scratch = await scratchFor(folder);
    const preparedTasks = new PreparedTasks(ready, scratch, signal);
    try {
      const stop = await runAttempts(
        locked,
        {
          ready,
          folder,
          recorder,
          preparedTasks,
          places,
          versions,
          priceOf: (candidate, usage) => pricers.get(candidate)?.(usage),
          signal,
        },
        options,
      );
      await recorder.close(stop);
      return recorder.state.status(stop);
    } finally {
      await preparedTasks.dropAll();
      await clearScratch(scratch);
    }
  } finally {
    await release();
  }
}

/** Starts the plan's run in the folder, or resumes it, and answers once it stops. */
export async function runTrial(options: RunOptions): Promise<RunStatus> {
  const status = await executeRun(options).catch(async (error: unknown): Promise<RunStatus> => {
    if (!options.signal.aborted) throw error;
    return { ...(await readStatus(options.locked, options.folder)), stop: 'cancelled' };
  });
  options.onStatus(status);
  return status;
}
