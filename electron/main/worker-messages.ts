import type { Outcome } from '../../app/bridge';
import type { Progress } from '../../app/core/base';
import type { RunStatus } from '../../app/trial/attempts/run-status';

/** A stopped job returns its partial result; a cancelled job returns nothing. */
export type Stop = 'pause' | 'cancel';

export interface Controls {
  /** The content to write, or the options for reading, as JSON text. */
  json: string;
  signal: AbortSignal;
  stopped: Record<Stop, AbortSignal>;
  onProgress: (progress: Progress) => void;
  onStatus: (status: RunStatus) => void;
}

export type ToWorker<Task> =
  | { type: 'run'; task: Task; path: string; json: string; searchPath: string | null }
  | { type: 'cancel' }
  | { type: 'stop'; how: Stop };

export type FromWorker<T = unknown> =
  | { type: 'progress'; progress: Progress }
  | { type: 'status'; status: RunStatus }
  | { type: 'end'; outcome: Outcome<T> };
