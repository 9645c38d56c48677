import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gitRepo, goRepo, lines, removeTempFolders } from '../testing/git-repo';
import { hasSharedData, sharedPath } from '../testing/shared-data';
import { expect, runCli, test } from './app';
import { openThreeBoards } from './three-boards';
import { expectUsable } from './usable';
import { addFromSet, askForAppendix, button, chooseRepository, goTo, headline, region, type } from './window';

test.afterAll(removeTempFolders);

const FIVE = ['Claude Opus 5', 'Claude Fable 5', 'Claude Sonnet 5', 'GPT-5.6 Sol', 'Kimi K3'];
const [SWE_BENCH, DEEP_SWE, ARENA] = [
  'swe-bench/leaderboards.json',
  'epoch/deepswe_external.csv',
  'arena-hf-parquet/arena-text-style-control-latest.parquet',
].map((file) => sharedPath(`boards/${file}`));

const repository = (name, source, tests) =>
  gitRepo(
    Array.from({ length: 40 }, (_, at) => ({
      files: { [source.replace('#', at)]: lines(12 + at, at), [tests.replace('#', at)]: lines(5, at) },
    })),
    { name },
  );

test('a name can be merged and split by hand, and the report says so', async ({ app, page }) => {
  await openThreeBoards(app);
  await goTo(page, 'Options and bill');
  await type(page.getByLabel('Add a model'), 'House model, Claude 4 Sonnet, GPT-5 mini');
  const house = page.getByRole('listitem', { name: 'House model' });
  await expect(house).toContainText('On no loaded board');
  await button(house, 'Edit names…').click();
  await type(page.getByLabel('Add another name for it'), 'Minimax M2');
  await button(page, 'Close').click();
  await expect(house).toContainText('On SWE-bench bash-only');
  await goTo(page, 'Report');
  await expect(page.getByRole('article')).toContainText(/House model and minimax.m2 were merged by hand/i);

  await goTo(page, 'Options and bill');
  await button(house, 'Edit names…').click();
  await button(page, /minimax.m2 is another model/i).click();
  await button(page, 'Close').click();
  await expect(house).toContainText('On no loaded board');
});

test.describe('on the publishers’ files', () => {
  test.skip(!hasSharedData, 'They are not here.');

  test('a lead with five names and three repositories leaves with a brief', async ({ app, page, folder }) => {
    await chooseRepository(
      app,
      repository('web', 'src/page#.ts', 'src/page#.test.ts'),
      goRepo(),
      repository('api', 'api/route#.go', 'api/route#_test.go'),
    );
    await expect(page.getByLabel('Weight')).toHaveCount(3);
    await type(page.getByLabel('The harness that you use'), 'Claude Code');
    await goTo(page, 'Options and bill');
    await type(page.getByLabel('Add a model'), FIVE.join(', '));
    await type(page.getByLabel('In use today'), 'Claude Sonnet 5');

    await addFromSet(app, SWE_BENCH);
    await expect(headline(page)).toHaveText(
      'This board has none of your five models, so it recommends nothing',
    );
    await app.drop(DEEP_SWE);
    await expect(page.getByRole('main')).toContainText('Has all of your five models');
    await addFromSet(app, ARENA);

    await goTo(page, 'Compare boards');
    await button(page, 'Models').click();
    await expect(page.getByRole('cell', { name: 'Absent' })).toHaveCount(5);

    await askForAppendix(page);
    await app.answerSave(join(folder, 'brief.md'));
    await app.clickMenu('export-md');
    await expect(page.getByText('Saved brief.md.')).toBeVisible();
    const brief = readFileSync(join(folder, 'brief.md'), 'utf8');
    const opening = brief.slice(0, brief.indexOf('## Boards compared'));
    for (const words of [
      'Trial Kimi K3, GPT-5.6 Sol and Claude Opus 5 against Claude Sonnet 5',
      'only our own tasks can settle it',
      'SWE-bench bash-only does not set today’s option against another',
      // At their best efforts the file has them at $8.39 and $26.40 a task. The band is half to twice $8,390.
      '$4,200 to $17,000',
    ])
      expect(opening).toContain(words);
    expect(brief).toContain('; you use Claude Code.');
    expect(brief).not.toMatch(/undefined|NaN|null/);
  });

  test('an analyst sees where boards agree, and what is best for Go', async ({ app, page }) => {
    await addFromSet(app, sharedPath('current/openhands-index'), 'all');
    await goTo(page, 'Compare boards');
    await expect(headline(page)).toHaveText('OpenHands SWE-bench and OpenHands SWT-bench say much the same');
    // SciPy gives 0.78991 for that pair, and 0.61253 for the cell beside it.
    await button(page, /^0\.79 34/).focus();
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Enter');
    const scatter = region(page, 'OpenHands Multimodal and OpenHands SWT-bench');
    await expect(scatter).toContainText('τ is 0.61');
    await expect(scatter.locator('.point')).toHaveCount(34);
    await expectUsable(page, 'Heat map');

    await button(page, 'Models').click();
    await expect(region(page, 'Flips')).toBeVisible();
    await expectUsable(page, 'Flips');

    await app.drop(sharedPath('current/deepswe/2026-07-12/official-task-stats-v1.1.json'));
    await expect(page.getByRole('navigation')).toContainText('DeepSWE');
    await goTo(page, 'Compare boards');
    await button(page, 'By language').click();
    await page.getByLabel('Which is best for').selectOption('Go');
    await expect(page.getByRole('main')).toContainText(
      /No Go effect shows.*The whole board.*Its 34 Go tasks/,
    );
    await expectUsable(page, 'Best for Go');
  });

  test('the terminal takes the same names, and lists who is absent', () => {
    const { stdout } = runCli([
      'analyze',
      '--board',
      SWE_BENCH,
      DEEP_SWE,
      ...FIVE.flatMap((name) => ['--model', name]),
      '--current',
      'anthropic/claude-sonnet-5',
      '--json',
    ]);
    const { boards, flips } = JSON.parse(stdout);
    expect(boards[0]).toMatchObject({ verdict: 'prior', rows: [], absent: FIVE });
    expect(boards[1].absent).toEqual([]);
    expect(boards[1].rows.filter((row) => row.current)).toMatchObject([{ model: 'Claude Sonnet 5' }]);
    expect(flips).toEqual([]);
  });
});
