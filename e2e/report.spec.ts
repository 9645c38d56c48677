import { expect, test } from './app';
import { openThreeBoards } from './three-boards';
import { boardMenu, goTo, headline, type } from './window';

test('the Report screen is a brief with the author’s words and every departure', async ({ app, page }) => {
  await openThreeBoards(app);
  await goTo(page, 'Arena text');
  await boardMenu(page, 'Remove');
  await goTo(page, 'Report');
  await type(page.getByLabel('Title'), 'Q1 model selection');
  await type(page.getByLabel('Your own paragraph'), 'Trial the top two');
  await page.getByLabel('Title').focus();
  const brief = page.getByRole('article');
  await expect(brief).toContainText(/^Q1 model selection/);
  await expect(headline(page)).toHaveText('Shortlist these four');
  await expect(brief).toContainText(
    /Trial the top two.*How far to trust it.*Arena text was added and then removed/,
  );
  await expect(brief).not.toContainText('Method and sources');
  await page.getByLabel('With the appendix').check();
  await expect(brief).toContainText('Method and sources');
  await expect(brief.getByRole('figure').first().locator('.band')).toHaveCount(12);
});
