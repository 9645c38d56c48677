import { readFileSync } from 'node:fs';
import { removeTempFolders } from '../testing/git-repo';
import { expect, test } from './app';
import { violationsOn } from './axe';
import { findClipping } from './clipping';
import { saveFile, tour } from './tour';
import { expectUsable } from './usable';
import { askForAppendix } from './window';

test.afterAll(removeTempFolders);

test('no screen clips names of 80 characters, and axe finds nothing there or in the exported page', async ({
  app,
  page,
  folder,
}) => {
  test.setTimeout(600_000);
  await tour(app, folder, (place) => expectUsable(page, place));

  await askForAppendix(page);
  const file = await saveFile(app, folder, 'report.html', () => app.clickMenu('export-html'));
  const opened = app.electron.waitForEvent('window');
  await app.electron.evaluate(({ BrowserWindow }) =>
    new BrowserWindow({ width: 1024, height: 700, webPreferences: { partition: 'reader' } }).loadURL(
      'about:blank',
    ),
  );
  const reader = await opened;
  await reader.setContent(readFileSync(file, 'utf8'));
  await expect(reader.getByRole('article')).toBeVisible();
  expect(await violationsOn(reader), 'The exported page').toEqual([]);
  await reader.close();
});

test('a button with no name, and text too dim for the dark theme, are noticed', async ({ page }) => {
  await page
    .getByRole('heading', { level: 1 })
    .evaluate((heading) =>
      heading.insertAdjacentHTML('afterend', '<button></button><p style="color: #222">Dim</p>'),
    );
  expect(await violationsOn(page)).toEqual([
    expect.stringMatching(/^light: button-name/),
    expect.stringMatching(/^dark: color-contrast/),
  ]);
});

test('each kind of clipping is noticed', async ({ page }) => {
  await page.getByRole('heading', { level: 1 }).evaluate((heading) => {
    Object.assign(heading.style, { width: '40px', height: '8px', overflow: 'hidden', whiteSpace: 'nowrap' });
    heading.parentElement.insertAdjacentHTML(
      'beforeend',
      '<div class="chart"><svg width="50" height="30"><text y="20">A label that is too long</text><text y="20">Another</text></svg></div>',
    );
  });
  expect((await page.evaluate(findClipping)).join()).toMatch(
    /Too wide.*Cut short.*Leaves its chart.*Overlaps/,
  );
});
