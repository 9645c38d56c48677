// Refreshing a board, and choices about names that prices follow.
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from './app';
import { boardMenu, button, goTo, type } from './window';

const RUNS = readFileSync('fixtures/prices/runs.yml', 'utf8');

/** A folder with a dot in its name, as a file would have. */
function folderWith(runs) {
  const folder = join(mkdtempSync(join(tmpdir(), 'carryover-')), 'v1.0');
  mkdirSync(folder);
  writeFileSync(join(folder, 'runs.yml'), runs);
  return folder;
}

test('a folder is refreshed from a folder, and an older one asks first', async ({ app, page }) => {
  await app.clickMenu('add-board');
  await app.answerOpen(folderWith(RUNS));
  await page
    .getByRole('main')
    .getByRole('button', { name: /folder/i })
    .click();
  const older = folderWith(RUNS.replaceAll('2025-06-01', '2025-01-01').replace('cost: 50', 'cost: 150'));
  const update = async () => {
    await app.answerOpen(older);
    await boardMenu(page, 'Update from a folder…');
  };
  await update();
  await expect(page.getByRole('dialog')).toContainText(/looks older.*Alpha 2 \(\$0\.50 to \$1\.50\)/);
  await button(page, 'Keep the board').click();
  await update();
  await button(page, 'Replace it').click();
  await update();
  await expect(page.getByRole('dialog')).toContainText('Nothing changed');
});

test('a doubtful price is accepted, listed and taken back', async ({ app, page }) => {
  await app.drop(join(folderWith(RUNS.replace('Alpha 2', 'Alpha 2 preview')), 'runs.yml'));
  await expect(page.getByRole('navigation')).toContainText('runs');
  await app.drop('fixtures/prices/litellm.json');
  const card = page.getByRole('region', { name: 'Prices', exact: true });
  await button(page, 'Alpha 2 preview is alpha-2').click();
  await expect(card).toContainText('$0.120LiteLLM, alpha-2');

  await goTo(page, 'Options and bill');
  await type(page.getByLabel('To merge or split the names of any model'), 'acme/beta-3');
  await expect(page.getByRole('dialog').getByRole('heading')).toHaveText('Beta 3');
  await button(page, 'Close').click();
  await button(page, 'Remove: Alpha 2 preview and alpha-2 are one model.').click();
  await goTo(page, 'Cost');
  await expect(card).toContainText('may not be the same model');
});
