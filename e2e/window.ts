// What a user sees and does in the window, in the words of the screens.
import { expect } from '@playwright/test';

export const button = (scope, name) => scope.getByRole('button', { name, exact: typeof name === 'string' });
export const region = (page, name) => page.getByRole('region', { name, exact: true });
export const headline = (page) => page.getByRole('heading', { level: 1 });
export const question = (page, number) => page.getByRole('region', { name: `Question ${number}` });
export const chartRows = (page) => page.getByRole('listbox').getByRole('option');
export const goTo = (page, name) =>
  page.getByRole('navigation').getByRole('button').filter({ hasText: name }).first().click();

/** Leaves the Report screen open. */
export async function askForAppendix(page) {
  await goTo(page, 'Report');
  await page.getByLabel('With the appendix').check();
}

export async function type(field, text) {
  await field.fill(text);
  await field.press('Enter');
}

export async function chooseRepository(app, ...folders) {
  await app.answerOpen(...folders);
  await app.clickMenu('choose-repository');
  await expect(headline(app.page)).toContainText('Mostly');
}

/** Waits until the report of this name is the one in the window. */
export async function expectOpened({ electron, page }, name) {
  const window = await electron.browserWindow(page);
  await expect.poll(() => window.evaluate((own) => own.getTitle())).toContain(name);
}

/** Drops a file that is shown before it is added, and takes its main board or all. */
export async function addFromSet(app, file, which: 'main' | 'all' = 'main') {
  await app.drop(file);
  await button(app.page.getByRole('dialog'), which === 'all' ? /^Add all/ : 'Add 1 board').click();
}

export async function boardMenu(page, item) {
  await button(page, 'Board').click();
  await page.getByRole('menuitem', { name: item }).click();
}
