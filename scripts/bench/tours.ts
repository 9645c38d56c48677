// The clicks that are timed. Each tour leaves its report as it found it, so that it can be repeated.
import { expect, type Locator } from '@playwright/test';
import type { App } from '../../e2e/app';
import { button, chartRows, goTo, question } from '../../e2e/window';

/** Presses the control, or chooses this option of it, and times it until the text of `watched` has changed. */
export type Click = (name: string, control: Locator, watched: string, option?: string) => Promise<void>;

/** The release has all of these. */
export async function tourLibrary({ page }: App, click: Click): Promise<void> {
  for (const item of await page.getByRole('navigation').getByRole('button').all())
    await click(`Sidebar: ${(await item.innerText()).split('\n')[0]}`, item, 'main');

  await goTo(page, 'Compare boards');
  const cells = page.locator('.heat-map button[aria-pressed=false]');
  await click('Choosing a cell of the heat map', cells.first(), 'main');
  await click('Comparing models', button(page, 'Models'), 'main');
  await click('Comparing by language', button(page, 'By language'), 'main');
  await goTo(page, 'DeepSWE');
  await click('Opening a board’s history', button(page, 'Its history'), 'main');

  await goTo(page, 'OpenHands SWE-bench');
  await click('Opening a question', button(question(page, 2), /^Show all/), 'main');
  await button(question(page, 2), /^Hide all/).click();
  await click('Choosing a chart row', chartRows(page).nth(2), '.band-rows');
  await click('Showing the other rows', button(page, /^Show the other/), '.band-rows');
  await click('Choosing a row among all', chartRows(page).nth(4), '.band-rows');
  const standings = page.getByRole('group', { name: 'Standing' });
  await click('Switching the standing', standings.getByRole('button', { pressed: false }), '.band-rows');
  await click('Opening the candidates', button(page, /^Candidates:/), '.picker');
  const leader = page.locator('.pick-row').getByRole('checkbox').first();
  await click('Dropping a candidate', leader, '.band-rows');
  await click('Restoring a candidate', leader, '.band-rows');
  await page.keyboard.press('Escape');
}

const OPTIONS = 'table.options';

const navigation = (page, name) => page.getByRole('navigation').getByRole('button', { name }).first();

/** The release has these too. */
export async function tourOptions(app: App, click: Click): Promise<void> {
  const { page } = app;
  await click('Start, with six options', navigation(page, /^Carryover/), 'main');
  await click('The plan of a trial', navigation(page, /^Trial/), 'main');
  await click('The Decision, with six options', navigation(page, /^Decision/), 'main');

  const opened = await page.locator(OPTIONS).first().innerText();
  // At the release, the boards that new options bring are a second step to undo.
  const undoAll = () =>
    expect(async () => {
      await app.clickMenu('undo');
      await expect(page.locator(OPTIONS).first()).toHaveText(opened, { useInnerText: true, timeout: 300 });
    }).toPass({ intervals: [0], timeout: 20_000 });
  await click('Choosing today’s effort', page.getByLabel(/^The effort that (we|you) use/), OPTIONS, 'high');
  await undoAll();
  await click('Adding the newer models', button(page, /^Add (it|them)$/), OPTIONS);
  await undoAll();
}

export async function tourRace({ page }: App, click: Click): Promise<void> {
  const tab = (name) => button(page.getByRole('group', { name: 'Trial section' }), name);
  await click('A race’s results', navigation(page, /^Trial/), 'main');
  await click('Its locked plan', tab('Plan'), 'main');
  await click('Showing its tasks', button(page, 'Show the tasks'), 'main');
  await click('Its run', tab('Run'), 'main');
  await click('The Report, after a race', navigation(page, /^Report/), 'main');
  await click('The Decision, after a race', navigation(page, /^Decision/), 'main');
  await click('Opening the record of a decision', button(page, 'Record the decision…'), 'body');
  await page.keyboard.press('Escape');
}
