import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './app';
import { boardMenu, button, chartRows, goTo, type } from './window';

async function paste(app, page, text) {
  await app.clickMenu('add-board');
  await page.getByLabel('Paste a table').evaluate((box, plain) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', plain);
    box.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, text);
  return page.getByRole('dialog');
}

test('a vendor’s launch table is pasted, and gives a board for each benchmark', async ({ app, page }) => {
  const dialog = await paste(app, page, readFileSync('fixtures/shapes/vendor.md', 'utf8'));
  await expect(dialog).toContainText('holds 3 boards');
  await expect(dialog).toContainText('self-reported');
  await button(dialog, 'Add all 3').click();
  await expect(page.getByRole('main')).toContainText('SWE-bench Verified');
  await expect(chartRows(page).first()).toHaveAccessibleName(/^Alder 2.*74\.4%, band 70\.4–78\.0/);
});

test('a table is mended in the preview, and again from the saved report', async ({ app, page, folder }) => {
  const dialog = await paste(
    app,
    page,
    '\tAlder\tBirch\nOur suite\t76.3% with tools\t60.0%\nOld suite\t72.5% / 79.4%\t50.0%',
  );
  await expect(dialog).toContainText('The board "Alder" is left out');
  await dialog.getByLabel('Swap rows and columns').check();
  await expect(button(dialog, /^Add/)).toBeDisabled();
  await expect(dialog.getByRole('alert')).toContainText('"76.3% with tools" is not a score');
  await button(dialog, 'Edit cells').click();
  await type(dialog.getByLabel('Row 2, column 2'), '76.3%');
  await dialog.getByLabel('Read row 3').uncheck();
  await button(dialog, 'Add 1 board').click();
  await expect(chartRows(page).first()).toHaveAccessibleName(/^Alder.*76\.3%/);

  const saved = join(folder, 'mended.carryover');
  await app.answerSave(saved);
  await app.clickMenu('save-as');
  await expect.poll(() => existsSync(saved)).toBe(true);
  await app.clickMenu('new');
  await expect(chartRows(page)).toHaveCount(0);
  await app.drop(saved);
  await goTo(page, /Our suite/);
  await boardMenu(page, 'Reopen the preview…');
  await type(dialog.getByLabel('Row 2, column 3'), '80.0%');
  await button(dialog, 'Apply').click();
  await expect(chartRows(page).first()).toHaveAccessibleName(/^Birch.*80\.0%/);
  await goTo(page, 'Report');
  await expect(page.getByRole('article')).toContainText('edited from “76.3% with tools” to “76.3%”');
  await expect(page.getByRole('article')).toContainText('1 row was left out by hand');
  await expect(page.getByRole('article')).not.toContainText('Old suite');
});
