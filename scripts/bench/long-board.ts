// Is a long board as pleasant to use as a short one?
import type { Page } from '@playwright/test';
import type { App } from '../../e2e/app';
import { chartRows } from '../../e2e/window';
import { sharedPath } from '../../testing/shared-data';
import { type Figure, median, ratio } from './measure';
import { timeRedraw } from './redraw';

const CLICKS = 9;

const timeClick = (page: Page, index: number): Promise<number> =>
  timeRedraw(page, () => chartRows(page).nth(index).click(), '.band-rows');

/** The length of each frame while the list is scrolled from top to bottom, 40 pixels a frame. */
function scrollThrough(page: Page): Promise<number[]> {
  return page.getByRole('listbox').evaluate(async (list) => {
    const frame = () => new Promise<number>(requestAnimationFrame);
    const frames: number[] = [];
    list.scrollTop = 0;
    await frame();
    let last = await frame();
    for (let top = 40; top <= list.scrollHeight - list.clientHeight; top += 40) {
      list.scrollTop = top;
      const now = await frame();
      frames.push(now - last);
      last = now;
    }
    if (frames.length < 100) throw new Error('The list is too short to be the whole board.');
    return frames;
  });
}

/** The time between frames of a page that does nothing. */
const idleFrame = (page: Page): Promise<number> =>
  page.evaluate(async () => {
    const frame = () => new Promise<number>(requestAnimationFrame);
    const first = await frame();
    for (let count = 1; count < 20; count++) await frame();
    return ((await frame()) - first) / 20;
  });

export async function longBoard(app: App): Promise<Figure[]> {
  const { page } = app;
  await app.drop(sharedPath('boards/arena-hf-parquet/arena-text-style-control-latest.parquet'));
  await page.getByRole('button', { name: 'Add 1 board' }).click();
  await page.getByText(/^Show the other/).click();
  await page.getByRole('listbox').evaluate((list) => (list.scrollTop = 0));
  const clicks: number[] = [];
  while (clicks.length < CLICKS) clicks.push(await timeClick(page, clicks.length + 1));
  const longest: number[] = [];
  while (longest.length < 3) longest.push(Math.max(...(await scrollThrough(page))));
  const idle = await idleFrame(page);
  return [
    ratio('A click on the 389-row Arena board, against an idle frame', [median(clicks), idle], 6),
    ratio('The longest frame while scrolling it, against an idle frame', [median(longest), idle], 3),
  ];
}
