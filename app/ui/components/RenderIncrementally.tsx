import {
  Children,
  createContext,
  isValidElement,
  type ReactNode,
  use,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { afterPaint, useAfterPaint } from './after-paint';

/** React mistakes a long chain of renders for an endless loop, so the chain is cut at this many children. */
const MOST_AT_ONCE = 8;

/** How many pixels of a child are in view when it is first drawn. */
const RoomInView = createContext(Infinity);

/** The items of such a child that may be in view, and a moment later all. Both heights are in pixels. */
export function useItemsInView<List extends readonly unknown[]>(
  items: List,
  heightAbove: number,
  leastHeight: number,
): List | List[number][] {
  const inView = Math.max(1, Math.ceil((use(RoomInView) - heightAbove) / leastHeight));
  return useAfterPaint(true, inView >= items.length) ? items : items.slice(0, inView);
}

/** Draws at once the children that reach into view, and then the rest one by one, between frames. */
export function RenderIncrementally({ children }: { children: ReactNode }) {
  const parts = useMemo(() => Children.toArray(children), [children]);
  // Each child takes two renders: the first measures its width, and the second gives its charts their height.
  const [{ steps, rooms }, setProgress] = useState({ steps: 0, rooms: [] as number[] });
  const drawn = Math.ceil(steps / 2);
  const end = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!end.current) return undefined;
    const drawNext = (...room: number[]) => setProgress({ steps: steps + 1, rooms: [...rooms, ...room] });
    if (steps % 2 === 1) {
      drawNext();
      return undefined;
    }
    const room = drawn < MOST_AT_ONCE ? innerHeight - end.current.getBoundingClientRect().top : 0;
    if (room <= 0) return afterPaint(() => drawNext(Infinity));
    drawNext(room);
    return undefined;
  }, [steps, rooms, drawn, parts.length]);
  return (
    <>
      {parts.slice(0, drawn).map((part, at) => (
        <RoomInView key={isValidElement(part) ? part.key : at} value={rooms[at] ?? Infinity}>
          {part}
        </RoomInView>
      ))}
      {drawn < parts.length && <div ref={end} aria-busy="true" />}
    </>
  );
}
