import { expect } from '@playwright/test';
import { violationsOn } from './axe';
import { findClipping } from './clipping';

/** Charts are measured on one frame and drawn on the next. */
const settle = (page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
  });

/** Zooming to 200% lays the page out in half as many pixels each way. */
async function expectNoClipping(page, place) {
  for (const zoom of [2, 1]) {
    await page.setViewportSize({ width: 1024 / zoom, height: 700 / zoom });
    await settle(page);
    expect.soft(await page.evaluate(findClipping), `${place} at ${100 * zoom}%`).toEqual([]);
  }
}

/** What is on screen fits the smallest window, also at 200%, and passes axe in both themes. */
export async function expectUsable(page, place) {
  await expectNoClipping(page, place);
  expect.soft(await violationsOn(page), place).toEqual([]);
}
