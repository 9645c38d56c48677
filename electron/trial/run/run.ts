import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chmod, mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { InputError } from '../../../app/core/base';
import type { RunStatus } from '../../../app/trial/attempts/run-status';
import { agentPricer, type PriceLists } from '../../../app/trial/schedule/token-cost';
import { hasCode } from '../../host/error-code';
import { explainWriting } from '../../host/files';
import { openSandbox } from '../sandbox/choose';
import { runAttempts, type RunControls } from './loop';
import { PreparedTasks } from './prepared-tasks';
import { checkAgents, placesOf, type PlanJob, readyPlan, refuseInside } from './ready';
import { openRecorder } from './recorder';
import { clearScratch, scratchFor } from './scratch';
import { savedSettings, saveSettings } from './settings';
import { readStatus } from './state';

const CLAIM = /^\.carryover-runner-([0-9a-f]{16})$/;

/** The socket is not under TMPDIR, which may differ between runners, or be too long for a socket's name. */
const socketOf = (token: string) =>
  process.platform === 'win32' ? `\\\\.\\pipe\\carryover-${token}` : `/tmp/carryover-${token}.sock`;

async function isAlive(token: string): Promise<boolean> {
  const socket = connect(socketOf(token));
  const alive = await once(socket, 'connect').then(
    () => true,
    (error: unknown) => !hasCode(error, 'ENOENT', 'ECONNREFUSED'),
  );
  socket.destroy();
  return alive;
}

/** Returns the function that releases the folder. Each runner claims before it looks, so two cannot both miss the other. */
async function claimFolder(folder: string): Promise<() => Promise<void>> {
  const token = randomBytes(8).toString('hex');
  const claimOf = (owner: string) => join(folder, `.carryover-runner-${owner}`);
  const server = createServer((socket) => socket.destroy());
  await once(server.listen(socketOf(token)).unref(), 'listening');
  const release = async () => {
    server.close();
    await rm(claimOf(token), { force: true });
  };
  try {
    await writeFile(claimOf(token), '');
    for (const name of await readdir(folder)) {
      const other = CLAIM.exec(name)?.[1];
      if (!other || other === token) continue;
      if (await isAlive(other))
        throw new InputError({
          file: folder,
          problem: 'Another Carryover is running a trial in this folder.',
          remedy: 'Wait for it to finish, or stop it first.',
        });
      await rm(claimOf(other), { force: true });
      await rm(socketOf(other), { force: true }).catch(() => null);
    }
    return release;
  } catch (error) {
    await release();
    throw error;
  }
}

type RunOptions = PlanJob & RunControls & PriceLists;

/** Refuses a plan, a repository or a folder that will not do. It runs none of the plan's commands, and writes nothing. */
export async function checkRun({ locked, repositories, folder, signal }: PlanJob) {
  const ready = await readyPlan(locked, repositories, signal);
  const places = await placesOf(repositories, signal);
  await refuseInside(folder, places);
  return { ready, places, status: await readStatus(locked, folder) };
}

async function executeRun(options: RunOptions): Promise<RunStatus> {
  const { locked, folder, signal, jobs, budget, allowUnknownCost, listPrices } = options;
  const limits = { jobs, budget, allowUnknownCost };
  const { ready: checked, places } = await checkRun(options);
  const ready = {
    ...checked,
    sandbox: await openSandbox(locked.plan, { ...options, hide: [folder, ...(options.hide ?? [])] }),
  };
  const versions = await checkAgents(locked, ready, signal);
  const priceList = options.priceList ?? (await savedSettings(folder))?.priceList ?? null;
  const pricers = new Map(
    ready.running.agents.map((agent) => [agent.candidate, agentPricer({ priceList, listPrices }, agent)]),
  );
  const release = await mkdir(folder, { recursive: true })
    .then(() => claimFolder(folder))
    .catch((error: unknown) => {
      throw explainWriting(error, folder);
    });
  try {
    // Receipts hold the user's code. Some file systems have no permissions to set.
    await chmod(folder, 0o700).catch(() => null);
    const recorder = await openRecorder(locked, folder);
    await saveSettings(folder, { limits, priceList });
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
      // A run also stops for the budget's sake where it cannot count a cost, but then the money has not run out.
      const isHeldBack = !allowUnknownCost && recorder.state.unpriced.length > 0;
      const usedUp = (stop === 'budget' && !isHeldBack && budget) || undefined;
      await recorder.close(stop, usedUp);
      return { ...recorder.state.status(stop, { usedUp }), limits };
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
