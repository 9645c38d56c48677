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

/** At first only the lines that a window can hold, and a moment later all, since laying those out would hold up a click. */
export function useLinesInTurn<Line>(lines: Line[], leastHeight: number): Line[] {
  const [isWhole, setWhole] = useState(false);
  useEffect(() => afterPaint(() => startTransition(() => setWhole(true))), []);
  return isWhole ? lines : lines.slice(0, Math.ceil(innerHeight / leastHeight));
}
