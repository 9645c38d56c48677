// npm run pictures. Follows docs/guide.md in the real app, and retakes every picture in docs/images.
import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type App, expect, launchApp, test } from '../../e2e/app';
import { openRace } from '../../e2e/race-steps';
import { start } from '../../e2e/run-steps';
import { expectChecked, runByCommand, showCommands, startCheck } from '../../e2e/trial-steps';
import { button, goTo, headline, region, type } from '../../e2e/window';
import { removeTempFolders, tempFolder } from '../../testing/git-repo';
import { racedTrial } from '../../testing/races';
import { hasSharedData, sharedJson } from '../../testing/shared-data';
import { trialRepo } from '../../testing/trial-repo';

const IMAGES = join(import.meta.dirname, '../../docs/images');
const WINDOW = { width: 1280, height: 860 };
const [TODAY, CHALLENGER] = ['Claude Opus 5.5', 'GPT-6.2 Sol'];

type Repo = ReturnType<typeof trialRepo>;
type Take = (name: string) => Promise<void>;

/** Two commands that stand in for agents. Each solves the tasks whose price ends in one of its digits. */
function scriptedAgents(repo: Repo) {
  const folder = tempFolder('bin');
  const write = (name: string, digits: string, cost: number) => {
    const solve = `grep 'to 10[0-9][${digits}]' | ${repo.agents.solver}`;
    const script = `#!/bin/sh\n${solve}\necho 'CARRYOVER_RESULT {"cost": ${cost}}'\n`;
    writeFileSync(join(folder, name), script, { mode: 0o755 });
  };
  write('scripted-baseline', '0246', 1.5);
  write('scripted-challenger', '01234678', 1.1);
  return folder;
}

async function toTheMemo(app: App, repo: Repo, take: Take) {
  const { page } = app;
  await app.answerOpen(repo.dir);
  await button(page, 'Choose a repository…').click();
  await expect(region(page, 'Your work')).toContainText('Mostly');
  await type(page.getByLabel('In use today'), TODAY);
  await type(page.getByLabel('Add a model'), `${CHALLENGER}, Gemini 4 Carbon, Claude Sonnet 5.5`);
  await type(page.getByLabel('Today’s bill'), '$40,000');
  await type(page.getByLabel('Spent on seats'), '$10,000');
  await take('start');

  await button(page, 'See the decision').click();
  await expect(headline(page)).toContainText(`Trial ${CHALLENGER}`);
  await take('decision');

  await goTo(page, 'Terminal-Bench 4.1');
  await expect(page.getByRole('listbox')).toBeVisible();
  await take('board');

  await goTo(page, 'Report');
  await expect(page.getByRole('article')).toBeVisible();
  await take('memo');
}

async function toTheSwitch(app: App, repo: Repo, take: Take) {
  const { page } = app;
  await goTo(page, 'Decision');
  await button(page, 'Plan this trial').click();
  await button(page, 'Remove Gemini 4 Carbon').click();
  const candidates = region(page, 'Candidates').getByRole('group');
  for (const [model, command] of [
    [TODAY, 'scripted-baseline'],
    [CHALLENGER, 'scripted-challenger'],
  ]) {
    const name = await candidates.and(page.getByLabel(model)).first().getAttribute('aria-label');
    await runByCommand(page, [name, command]);
  }
  await type(page.getByLabel('What is the most to spend?'), '400');
  await showCommands(page);
  await type(page.getByLabel(/^Setup in/), repo.commands.setup);
  await type(page.getByLabel(/^Grading in/), repo.commands.grading);
  await page.getByText('How each attempt is graded').click();
  await headline(page).scrollIntoViewIfNeeded();
  await take('plan');

  await startCheck(page);
  await expectChecked(page);
  await button(page, 'Lock the plan').click();
  await start(app, repo.dir);
  await expect(headline(page)).toHaveText('The run is finished', { timeout: 300_000 });
  // The temporary folder differs each time, and means nothing to a reader.
  await page
    .getByText(/\/Trials\/trial-/)
    .evaluate((path) => (path.firstChild.nodeValue = path.textContent.replace(/.*(?=\/Trials)/, '…')));
  await take('run');

  await button(region(page, 'Verdict'), 'Go to the Decision').click();
  await expect(headline(page)).toContainText('Switch from');
  await take('switch');

  await button(page, 'Record the decision…').click();
  await page.getByLabel('Why').fill('It solved more of our own tasks, and cost less.');
  await page.getByLabel('Decided by').fill('The platform team');
  await button(page, 'Record it').click();
  await goTo(page, 'Decision');
  await expect(headline(page)).toContainText(new RegExp(`(Keep|against|from) ${CHALLENGER}`));
}

/** The last worked race of the reference data. Without that data, the picture stays as it is. */
async function toARaceResult(app: App, folder: string, take: Take) {
  if (!hasSharedData) return cpSync(join(IMAGES, 'race.png'), join(folder, 'race.png'));
  const names = ['Alder 2', 'Birch Mini', 'Cedar Max', 'Cedar 3'];
  const trial = racedTrial(sharedJson('reference-race.json').worked.at(-1), { names, budget: 2100 });
  await app.answerPrompt('Don’t Save');
  await openRace(app, tempFolder('race'), 'made-up-race', trial);
  await expect(headline(app.page)).toHaveText('Switch from Alder 2 to Cedar 3');
  await take('race');
}

test.afterAll(removeTempFolders);

test('the pictures of the guide', async ({ folder }) => {
  // The name shows in every picture, so that none passes for a real trial of these models.
  const repo = trialRepo(30, 'scripted-demo');
  const app = await launchApp({
    // Grey text edges look right on any screen, and make smaller files than coloured ones.
    args: ['--disable-lcd-text'],
    env: { PATH: [scriptedAgents(repo), process.env.PATH].join(delimiter) },
  });
  const { page } = app;
  const take: Take = async (name) => {
    await page.evaluate(() => (document.activeElement as HTMLElement).blur());
    await page.mouse.move(0, 0);
    await headline(page).first().scrollIntoViewIfNeeded();
    await page.screenshot({ path: join(folder, `${name}.png`), scale: 'css' });
  };
  try {
    await page.setViewportSize(WINDOW);
    await page.emulateMedia({ colorScheme: 'light' });
    await toTheMemo(app, repo, take);
    await toTheSwitch(app, repo, take);
    await toARaceResult(app, folder, take);
    expect(app.errors).toEqual([]);
  } finally {
    await app.close();
  }
  // The old pictures go only once all the new ones are taken.
  rmSync(IMAGES, { recursive: true, force: true });
  cpSync(folder, IMAGES, { recursive: true });
});
