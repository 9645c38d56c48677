import type { Page } from '@playwright/test';

/**
 * From the user's input to the end of the first frame in which the text of `watched` differs, and no chart
 * in view is still to be drawn. A review's footer is busy while a step is saved, which changes nothing in view.
 */
export async function timeRedraw(
  page: Page,
  act: () => Promise<unknown>,
  watched: string,
  input = 'pointerdown',
): Promise<number> {
  const watch = await page.evaluateHandle(
    ([selector, input]) => {
      const text = () => document.querySelector(selector)?.textContent;
      const isBlank = (chart: Element) =>
        !chart.querySelector('svg text') && chart.getBoundingClientRect().top < innerHeight;
      const before = text();
      const answered = new Promise<number>((resolve, reject) => {
        setTimeout(() => reject(new Error(`${selector} never changed.`)), 60_000);
        const check = (start: number) =>
          requestAnimationFrame(() => {
            if (
              text() === before ||
              [...document.querySelectorAll('.drawing, .band-rows, [aria-busy=true]:not(footer)')].some(
                isBlank,
              )
            ) {
              check(start);
              return;
            }
            // A message is the first task after the frame's paint.
            const { port1, port2 } = new MessageChannel();
            port1.onmessage = () => resolve(performance.now() - start);
            port2.postMessage(null);
          });
        addEventListener(input, ({ timeStamp }) => check(timeStamp), { once: true, capture: true });
      });
      return { answered };
    },
    [watched, input],
  );
  await act();
  return watch.evaluate(({ answered }) => answered);
}
