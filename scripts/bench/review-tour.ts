// A review reads its patches from a runs folder, so its window runs a small trial first.
import { expect } from '@playwright/test';
import type { App } from '../../e2e/app';
import { cells, openPlan, planFile, start } from '../../e2e/run-steps';
import { button } from '../../e2e/window';
import { tempFolder } from '../../testing/git-repo';
import { trialRepo } from '../../testing/trial-repo';
import type { Click } from './tours';

const [OPTIONS, TASKS, LINES] = [6, 2, 200];

export async function openReview(app: App): Promise<void> {
  const repo = trialRepo(TASKS);
  const agents = Array.from({ length: OPTIONS }, (_, at) => [
    `Option ${String(at + 1)}`,
    `${repo.agents.solver}; seq -f 'exports.rate%g = (price) => price * ${String(at)};' ${String(LINES)} > src/rates.js`,
  ]);
  await openPlan(app, planFile(tempFolder(), repo, Object.fromEntries(agents)));
  await start(app, repo.dir);
  await expect(cells(app.page, 'Passed')).toHaveCount(OPTIONS * TASKS, { timeout: 240_000 });
  await button(app.page, 'See the results').click();
  await button(app.page, 'Review patches').click();
}

export async function tourReview({ page }: App, click: Click): Promise<void> {
  await click('Accepting a patch', button(page, /^Accept/), 'main');
  await click('Taking that back', button(page, /^Undo/), 'main');
  await click('The next task of a review', button(page, /^Next task/), 'main');
  await click('The one before', button(page, /^Previous task/), 'main');
}
