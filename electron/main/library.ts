import { app } from 'electron';
import type { Outcome } from '../../app/bridge';
import type { Progress } from '../../app/core/base';
import type { ImportedBoards } from '../../app/core/model/board';
import type { LibraryUpdate } from '../../app/core/model/library';
import { failure } from './failure';
import type { BoardRequest } from './tasks';
import { downloadBoard, originOf } from './temp-sources';
import { pathOf } from './tickets';
import { runJob, trackJob } from './workers';

// The library's code and figures load when they are first asked for, and never at launch.
const store = () => import('../host/library-store');
const userFolder = () => app.getPath('userData');

export const library = async () => (await store()).listLibrary(userFolder());

export const libraryPrices = async () => (await store()).loadListPrices(userFolder());

export const libraryBoards = async (ids: string[]): Promise<string> =>
  JSON.stringify(await (await store()).loadLibraryBoards(userFolder(), ids));

function resultOf<T>(outcome: Outcome<T>): T {
  if (outcome.status === 'done') return outcome.value;
  throw new Error(outcome.status === 'failed' ? outcome.message : 'Cancelled.');
}

/** Every step runs under the one id, so that cancelling the job ends whichever is running. */
export function updateBoards(id: string, onProgress: (progress: Progress) => void) {
  const read = async <T extends 'readBoards' | 'readPrices'>(
    task: T,
    address: string,
    tell: typeof onProgress,
  ) => {
    const { ticket } = resultOf(await downloadBoard(id, address, tell));
    const json = JSON.stringify({ origin: originOf(ticket) } satisfies BoardRequest);
    tell({ label: 'Reading', share: 1 });
    return resultOf(await runJob({ id, task, path: pathOf(ticket) ?? '', json }));
  };
  const get = async (address: string, tell: typeof onProgress) =>
    JSON.parse(await read('readBoards', address, tell)) as ImportedBoards;
  const getPrices = async (address: string, tell: typeof onProgress) =>
    await read('readPrices', address, tell);
  return trackJob<LibraryUpdate[]>(id, async (signal) => {
    try {
      const { updateLibrary } = await import('../host/library-update');
      return {
        status: 'done',
        value: await updateLibrary(userFolder(), { get, getPrices, signal, onProgress }),
      };
    } catch (error) {
      return signal.aborted ? { status: 'cancelled' } : failure(error, 'The library');
    }
  });
}
