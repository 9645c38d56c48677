import { showProgress } from '../../terminal/terminal';

const INTERRUPTS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** The exit status of a command that Ctrl-C stopped. */
export const INTERRUPTED = 130;

/** Turns Ctrl-C into a signal, so that the work can end its commands and remove its copies. */
export async function untilInterrupted<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const stopping = new AbortController();
  const stop = () => stopping.abort();
  for (const name of INTERRUPTS) process.on(name, stop);
  try {
    return await work(stopping.signal);
  } finally {
    showProgress(null);
    for (const name of INTERRUPTS) process.off(name, stop);
  }
}

/** For work that has nothing to give if it is stopped: null, with the exit status set. */
export const unlessInterrupted = <T>(work: (signal: AbortSignal) => Promise<T>): Promise<T | null> =>
  untilInterrupted((signal) =>
    work(signal).catch((error: unknown) => {
      if (!signal.aborted) throw error;
      process.exitCode = INTERRUPTED;
      return null;
    }),
  );
