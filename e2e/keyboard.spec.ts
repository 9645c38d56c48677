// No mouse: every step here is a key press.
import { readFileSync } from 'node:fs';
import { pythonRepo, removeTempFolders } from '../testing/git-repo';
import { expect, test } from './app';
import { saveFile } from './tour';
import { button, chartRows, headline, question } from './window';

test.afterAll(removeTempFolders);

const MOST_STOPS = 150;

/** What is wrong with how the focus shows, if anything is. Runs in the page. */
function focusFault() {
  const control = document.activeElement;
  if (control === document.body) return null;
  const { left, right, top, bottom } = control.getBoundingClientRect();
  if (getComputedStyle(control).outlineStyle === 'none') return `No ring: ${control.outerHTML.slice(0, 120)}`;
  const inView = right > 0 && bottom > 0 && left < innerWidth && top < innerHeight;
  return inView ? null : `Out of view: ${control.outerHTML.slice(0, 120)}`;
}

/** Tabs until the target has the focus, which must show at every stop on the way. */
async function tabTo(target) {
  const page = target.page();
  for (let stop = 0; stop < MOST_STOPS; stop++) {
    const key = await target.evaluate((element) => {
      if (element === document.activeElement) return null;
      const isAhead =
        document.activeElement.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING;
      return isAhead ? 'Tab' : 'Shift+Tab';
    });
    if (!key) return;
    await page.keyboard.press(key);
    expect(await page.evaluate(focusFault)).toBeNull();
  }
  throw new Error(`Tab never reaches ${target}.`);
}

async function press(target, key = 'Enter') {
  await tabTo(target);
  await target.page().keyboard.press(key);
}

async function chooseFromMenu(page, menu, item) {
  await press(button(page, menu));
  await expect(page.getByRole('menuitem').first()).toBeFocused();
  await page.keyboard.type(item.slice(0, 2));
  await expect(page.getByRole('menuitem', { name: item })).toBeFocused();
  await page.keyboard.press('Enter');
}

const navigation = (page, name) => button(page.getByRole('navigation'), name);

test('the main job, from a repository to an exported brief', async ({ app, page, folder }) => {
  test.slow();
  const screen = page.getByRole('main');
  await app.answerOpen(pythonRepo());
  await press(button(page, 'Choose a repository…'));
  await press(button(page, 'See the profile'));
  await expect(headline(page)).toContainText('Mostly');
  await expect(screen).toBeFocused();

  await press(navigation(page, 'More boards'));
  await expect(screen).toBeFocused();
  await app.answerOpen('fixtures/boards/scores.csv');
  await press(button(page, 'Choose files…'));
  await press(button(page, 'Add 1 board'));
  await expect(headline(page)).toContainText('A prior');
  await expect(screen).toBeFocused();

  await chooseFromMenu(page, 'Board', 'Describe it…');
  await tabTo(page.getByLabel('Benchmark', { exact: true }));
  await page.keyboard.type('SWE-bench Verified');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Board')).toBeFocused();
  await expect(headline(page)).toContainText('may narrow your shortlist to 2 of');

  await press(button(question(page, 3), /checks/), 'Space');
  await tabTo(page.getByLabel(/The margin passes when/));
  await press(page.getByRole('listbox'), 'ArrowDown');
  await page.keyboard.press('ArrowDown');
  await expect(chartRows(page).nth(1)).toHaveAttribute('aria-selected', 'true');
  const ties = page.getByRole('region', { name: 'Band chart' }).getByRole('status');
  await expect(ties).toContainText('Birch Pro');
  await press(button(page, 'Mark as in use today'));
  await expect(chartRows(page).nth(1)).toHaveAccessibleName(/in use today/);

  await press(button(page, /^Candidates/));
  await expect(page.getByLabel('Search the rows')).toBeFocused();
  await press(page.getByRole('checkbox', { name: 'Cèdre 70B' }), 'Space');
  await page.keyboard.press('Escape');
  await expect(button(page, /^Candidates: \d+ of/)).toBeFocused();

  await press(button(page, 'Table'));
  await press(button(page.getByRole('table').last(), 'Alder 2'));
  await expect(ties).toHaveText(/^Alder 2/);
  await press(button(page, /^Compare with/));
  await expect(headline(page)).toContainText('Alder 2 ties with Birch Pro');
  await expect(screen).toBeFocused();

  await press(navigation(page, 'Report'));
  await tabTo(page.getByLabel('Title'));
  await page.keyboard.type('Trial the first two.\n');
  const brief = await saveFile(app, folder, 'brief.html', () => chooseFromMenu(page, 'Export', 'HTML page'));
  expect(readFileSync(brief, 'utf8')).toContain('Trial the first two.');

  await press(button(page, 'Present'));
  await expect(page.getByText(/^1 of \d+$/)).toBeVisible();
  await page.keyboard.press('ArrowRight');
  await expect(page.getByText(/^2 of \d+$/)).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('article')).toBeVisible();
  await expect(screen).toBeFocused();

  await press(page.getByLabel('With the appendix'), 'Space');
  // In a narrow window a chart scrolls within its own region.
  await page.setViewportSize({ width: 512, height: 350 });
  const drawing = page.locator('.drawing').first();
  await expect(drawing).toHaveAttribute('tabindex', '0');
  await press(drawing, 'ArrowRight');
  await expect.poll(() => drawing.evaluate(({ scrollLeft }) => scrollLeft)).toBeGreaterThan(0);
});
