import { Children, type ReactNode, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { afterPaint } from './after-paint';

/** React mistakes a long chain of renders for an endless loop, so the chain is cut at this many children. */
const MOST_AT_ONCE = 8;

/** Draws at once the children that reach into view, and then the rest one by one, between frames. */
export function RenderIncrementally({ children }: { children: ReactNode }) {
  const parts = useMemo(() => Children.toArray(children), [children]);
  // Each child takes two renders: the first measures its width, and the second gives its charts their height.
  const [steps, setSteps] = useState(0);
  const drawn = Math.ceil(steps / 2);
  const end = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!end.current) return undefined;
    const drawNext = () => setSteps(steps + 1);
    if (steps % 2 === 1 || (drawn < MOST_AT_ONCE && end.current.getBoundingClientRect().top < innerHeight)) {
      drawNext();
      return undefined;
    }
    return afterPaint(drawNext);
  }, [steps, drawn, parts.length]);
  return (
    <>
      {parts.slice(0, drawn)}
      {drawn < parts.length && <div ref={end} aria-busy="true" />}
    </>
  );
}
