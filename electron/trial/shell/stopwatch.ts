const TICK_MS = 100;
/** A tick that comes later than this shows that the computer slept, or that the runner was suspended. */
const LATEST_TICK_MS = 1000;

/** Counts the time for which this process is awake, and calls `onLimit` once that reaches the limit. */
export function startStopwatch(limitSeconds: number, onLimit: () => void): { stop: () => number } {
  let counted = 0;
  let last = performance.now();
  const wasAwake = () => {
    const now = performance.now();
    const gap = now - last;
    last = now;
    counted += gap > LATEST_TICK_MS ? TICK_MS : gap;
    return gap <= LATEST_TICK_MS;
  };
  // Timers fire before exits are read, so the first tick after waking leaves time to learn of one.
  const timer = setInterval(() => {
    if (wasAwake() && counted >= limitSeconds * 1000) onLimit();
  }, TICK_MS);
  return {
    /** Gives the seconds counted. */
    stop() {
      clearInterval(timer);
      wasAwake();
      return counted / 1000;
    },
  };
}
