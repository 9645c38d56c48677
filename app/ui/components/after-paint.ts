import { startTransition, useEffect, useState } from 'react';

const LONGEST_WAIT_MS = 30;

/** Acts once the next frame is on screen. It gives a function that calls this off. */
export function afterPaint(act: () => void): () => void {
  let idle = 0;
  const frame = requestAnimationFrame(() => {
    idle = requestIdleCallback(act, { timeout: LONGEST_WAIT_MS });
  });
  return () => {
    cancelAnimationFrame(frame);
    cancelIdleCallback(idle);
  };
}

/** Takes on each new value once a frame is on screen, so that what is out of view does not hold up a click. */
export function useAfterPaint<T>(value: T, initial: T): T {
  const [painted, setPainted] = useState(initial);
  useEffect(() => {
    if (value !== painted) return afterPaint(() => startTransition(() => setPainted(value)));
  }, [value, painted]);
  return painted;
}

/** False for a component's first frame. */
export const useHasPainted = (): boolean => useAfterPaint(true, false);

/** How many lines to draw: at first only what a window can hold, and a moment later all. */
export const useLinesToDraw = (leastHeight: number): number =>
  useHasPainted() ? Infinity : Math.ceil(innerHeight / leastHeight);
