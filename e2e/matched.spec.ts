import { join } from 'node:path';
import { hasSharedData, sharedPath } from '../testing/shared-data';
import { typedProfile } from '../testing/typed-profile';
import { expect, runCli, test } from './app';
import { button, chartRows, goTo } from './window';

test('Go work is judged on the whole board, with the Go tasks a click away', async ({
  app,
  page,
  folder,
}) => {
  test.skip(!hasSharedData, 'Needs the publishers’ files.');
  const profile = typedProfile(folder, { languages: { Go: 1 }, sizes: [0, 40, 40, 20] });
  const saved = join(folder, 'go.carryover');
  const board = sharedPath('boards/swe-bench-pro');
  const { stdout } = runCli(['analyze', '--board', board, '--profile', profile, '--json', '--out', saved]);
  const [{ rows, matching }] = JSON.parse(stdout).boards;
  expect(matching).toMatchObject({ covered: expect.closeTo(1), judged: false });
  const [{ score, matched }] = rows;
  expect(matched.score).not.toBeCloseTo(score, 0);

  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await app.drop(saved);
  await goTo(page, 'SWE-bench Pro');
  const chart = page.getByRole('region', { name: 'Band chart' });
  await expect(button(chart, 'As published')).toHaveAttribute('aria-pressed', 'true');
  await expect(chartRows(page).first()).toHaveAccessibleName(new RegExp(`${score.toFixed(1)}%`));

  await button(chart, 'On work like yours').click();
  await expect(chart).toContainText('218 Go tasks');
  await expect(chartRows(page).first()).toHaveAccessibleName(new RegExp(`${matched.score.toFixed(1)}%`));
  await expect(chart.locator('.other-score')).toHaveCount(4);
});
