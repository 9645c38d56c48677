import type { ReactNode } from 'react';

/** Makes a region a tab stop while it scrolls sideways, so that the arrow keys can move it. */
export function focusableWhenScrolling(region: HTMLElement | null) {
  // The command line draws its exports with no layout to observe.
  if (!region || !('ResizeObserver' in globalThis)) return undefined;
  const observer = new ResizeObserver(() => {
    if (region.scrollWidth > region.clientWidth) region.tabIndex = 0;
    else region.removeAttribute('tabindex');
  });
  for (const element of [region, ...region.children]) observer.observe(element);
  return () => observer.disconnect();
}

/** Lets something too wide for its card scroll on its own, and not the page. */
export function HorizontalScroll({ children }: { children: ReactNode }) {
  return (
    <div ref={focusableWhenScrolling} className="sideways">
      {children}
    </div>
  );
}
