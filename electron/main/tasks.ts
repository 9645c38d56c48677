import type { ReadOptions } from '../../app/core/model/read-options';
import { attemptBoards } from '../../app/core/readers/boards/read';
import { readPriceList } from '../../app/core/readers/prices/price-list';
import { writeReportFile } from '../../app/report/file/report';
import type { SavedReport } from '../../app/report/results/saved';
import { readFileBytes, readProfile, writeFileAtomic } from '../host/files';
import { withPlace } from '../host/hash';
import { workLost } from '../host/lost-work';
import { readReport } from '../host/reports';
import { scanRepository } from '../host/scan';
import { listBranches } from '../host/scan-line';
import { importBoards, materialAt, type Origin } from '../host/sources';
import { listChanges } from '../trial/files/changes';
import { readPlan } from '../trial/files/plans';
import { attemptRuns } from '../trial/files/runs';
import { TRIAL_TASKS } from './trial-tasks';
import type { Controls } from './worker-messages';

export interface BoardRequest {
  options?: ReadOptions;
  origin?: Origin;
}

const scanOptions = ({ json, signal, onProgress }: Controls) => ({
  ...(JSON.parse(json) as { branch?: string }),
  signal,
  onProgress,
});

/** The slow work, which runs in a worker. Main imports only this file's types. */
export const TASKS = {
  ...TRIAL_TASKS,
  // The result is JSON text.
  // Copying a large board object by object, from worker to main to preload to page, freezes the window.
  readBoards: async (path, { json }) => {
    const { options, origin } = JSON.parse(json) as BoardRequest;
    return JSON.stringify(await importBoards(await materialAt(path, origin), options, attemptBoards));
  },
  scanRepository: async (path, controls) =>
    withPlace(await scanRepository(path, scanOptions(controls)), path),
  listBranches: (path, { signal }) => listBranches(path, { signal }),
  readPrices: async (path, { json }) => {
    const { files, source } = await materialAt(path, (JSON.parse(json) as BoardRequest).origin);
    return readPriceList(files, source.name);
  },
  readRuns: (path, { json }) => attemptRuns(path, JSON.parse(json) as ReadOptions),
  readPlan: (path) => readPlan(path),
  listChanges: (path, controls) => listChanges(path, scanOptions(controls)),
  readProfile: (path) => readProfile(path),
  readReport: async (path) => JSON.stringify(await readReport(path)),
  workLost: async (path, { json }) => workLost(path, await readFileBytes(path), json),
  // writeReportFile checks the shape of what it is given.
  writeReport: async (path, { json }) => {
    await writeFileAtomic(path, writeReportFile(JSON.parse(json) as SavedReport));
    return null;
  },
} satisfies Record<string, (path: string, controls: Controls) => Promise<unknown>>;

export type Task = keyof typeof TASKS;
export type TaskResult<T extends Task> = Awaited<ReturnType<(typeof TASKS)[T]>>;
