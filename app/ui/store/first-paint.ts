/** A window that opens hidden reports no paint. */
const LONGEST_WAIT_MS = 1000;

let painted: Promise<unknown> | undefined;

/** The first request makes main load most of its code, so those that the first screen can do without wait for this. */
export const firstPaint = (): Promise<unknown> =>
  (painted ??= new Promise((resolve) => {
    new PerformanceObserver(resolve).observe({ type: 'largest-contentful-paint', buffered: true });
    setTimeout(resolve, LONGEST_WAIT_MS);
  }));
