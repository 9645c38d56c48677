import { useCallback, useState } from 'react';

const lastWidths = new Map<string, number>();

/**
 * An element's inner width, kept current. Until it is on the page, that is zero, or the last width of an element of
 * the same `kind`, which is mostly right and then saves drawing twice.
 */
export function useWidth(kind: string): [(element: HTMLElement | null) => (() => void) | undefined, number] {
  const [width, setWidth] = useState(lastWidths.get(kind) ?? 0);
  const ref = useCallback(
    (element: HTMLElement | null) => {
      if (!element) return undefined;
      const measure = () => {
        lastWidths.set(kind, element.clientWidth);
        setWidth(element.clientWidth);
      };
      const observer = new ResizeObserver(measure);
      measure();
      observer.observe(element);
      return () => observer.disconnect();
    },
    [kind],
  );
  return [ref, width];
}
