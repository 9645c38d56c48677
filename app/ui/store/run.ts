import type { Picked, RunSnapshot } from '../../bridge';
import type { AttemptStatus, RunStatus } from '../../trial/attempts/run-status';
import type { LockedPlan } from '../../trial/plan/plan';
import type { Slice } from './slice';

/** Only the usual folder has a `place`: the window never learns the path of one that was picked. */
export type RunsFolder = Picked & { place?: string };

/** The run that is under way. It belongs to its locked plan, whichever report is in the window. */
export interface Run {
  job: string;
  locked: LockedPlan;
  budget: number | null;
  /** Null until the runner has first reported. */
  status: RunStatus | null;
  stopping: 'pause' | 'cancel' | null;
  /** The look of a race that was last brought into the report. */
  lookKept?: number;
}

/** Where one plan's receipts go, and what was last seen there. */
export interface Receipts {
  folder: RunsFolder;
  state: RunSnapshot | null;
  /** Why the folder could not be read. */
  fault: string | null;
}

export const hasEnded = ({ state }: AttemptStatus): boolean => state !== 'waiting' && state !== 'running';

export interface RunSlice {
  run: Run | null;
  /** By the hash of the plan's lock. Like the run, these outlast a report. */
  receipts: Partial<Record<string, Receipts>>;
  /** The plans whose runs stopped while they were not the report's. */
  strays: LockedPlan[];
  /** Does nothing once that job has ended. */
  updateRun: (job: string, change: Partial<Run>) => void;
  keepReceipts: (hash: string, receipts: Receipts) => void;
}

export const runSlice: Slice<RunSlice> = (set, get) => ({
  run: null,
  receipts: {},
  strays: [],
  updateRun: (job, change) => {
    const { run } = get();
    if (run?.job === job) set({ run: { ...run, ...change } });
  },
  keepReceipts: (hash, receipts) => set({ receipts: { ...get().receipts, [hash]: receipts } }),
});
