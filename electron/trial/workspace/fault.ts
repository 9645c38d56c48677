import { messageOf } from '../../../app/core/base';
import { GitError } from '../../host/git/run';

/** Something went wrong that is no candidate's doing. */
export class EnvironmentFault extends Error {
  override readonly name = 'EnvironmentFault';
  /** A few words: "setup failed". */
  override readonly cause: string;
  readonly log: string;

  constructor({ cause, log }: { cause: string; log: string }) {
    super(cause);
    this.cause = cause;
    this.log = log;
  }
}

export const FULL_DISK = /ENOSPC|EDQUOT|No space left on device|quota exceeded/i;

/** Runs work on files. A refusal by git or by the file system becomes a fault. */
export async function orFault<T>(signal: AbortSignal, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    signal.throwIfAborted();
    const isRefusal = error instanceof GitError || (error instanceof Error && 'code' in error);
    if (!isRefusal) throw error;
    const log = messageOf(error);
    throw new EnvironmentFault({ cause: FULL_DISK.test(log) ? 'the disk is full' : 'a copy failed', log });
  }
}
