import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gitRepo, goRepo, lines, pythonRepo, removeTempFolders } from '../testing/git-repo';
import { expect, runCli, test } from './app';
import { openThreeBoards } from './three-boards';
import { button, chooseRepository, goTo, headline, question, type } from './window';

test.afterAll(removeTempFolders);

const card = (page, name) => page.getByRole('region', { name, exact: true });

test('repositories pool by their changes, or by weights', async ({ app, page }) => {
  await chooseRepository(app, pythonRepo());
  await expect(card(page, 'Tests')).toContainText('80% of changes');
  await app.answerOpen(goRepo());
  await button(page, 'Add another repository…').click();
  await expect(page.getByRole('row', { name: /^Go/ })).toContainText('50%');
  await type(page.getByLabel('Weight').last(), '360');
  await expect(page.getByRole('row', { name: /^Go/ })).toContainText('75%');
});

test('the branch with the work is read, another can be picked, and its doubt reaches the verdict', async ({
  app,
  page,
}) => {
  const releases = Array.from({ length: 24 }, (_, release) => {
    const work = [0, 1, 2, 3, 4].map((n) => ({ [`a${release}_${n}.py`]: lines(20, `${release}_${n}`) }));
    return [
      ...work.map((files) => ({ branch: 'develop', files })),
      { merge: 'develop', message: `Merge branch 'release/${release}'`, files: Object.assign({}, ...work) },
    ];
  });
  const repository = gitRepo([{ files: { 'README.md': 'Shop' } }, ...releases.flat()]);
  await openThreeBoards(app);
  await chooseRepository(app, repository);
  await expect(headline(page)).toContainText('a typical change is 20 lines');
  await expect(page.getByLabel('Branch')).toHaveValue('develop');
  await page.getByLabel('Branch').selectOption('main');
  await expect(headline(page)).toContainText('100 lines (doubtful)');
  await goTo(page, 'bash-only');
  await expect(question(page, 2)).toContainText('doubtful');

  const onMain = (...args) => runCli([...args, '--branch', 'main']);
  expect(JSON.parse(onMain('profile', repository, '--json').stdout).repositories).toMatchObject([
    { branch: 'main', doubt: 'releases' },
  ]);
  expect(onMain('analyze', '--example', '--repo', repository).stdout).toContain('doubtful');
  expect(onMain('analyze', '--example').stderr).toContain('Name one with --repo');
  expect(runCli(['trial', 'plan', '--repo', repository, '--branch', 'lost']).stderr).toContain(
    'no branch named "lost"',
  );
});

test('a corrected profile is saved without paths, and loads again', async ({ app, page, folder }) => {
  const [repository, file] = [pythonRepo(), join(folder, 'work.json')];
  await app.drop(repository);
  await button(card(page, 'Tests'), 'Edit').click();
  await type(page.getByLabel('Changes that come with tests'), '150');
  await expect(page.getByRole('alert')).toHaveText('Type a number, from 0 to 100.');
  await type(page.getByLabel('Changes that come with tests'), '12,5');
  await type(page.getByLabel('Smallest change'), '11');
  await expect(page.getByRole('row', { name: /^1–10/ })).toHaveText('1–100%');
  await app.answerSave(file);
  await button(page, 'Save profile…').click();
  await expect(page.getByText('Saved work.json.')).toBeVisible();
  expect(readFileSync(file, 'utf8')).not.toContain(dirname(repository));

  await app.drop(goRepo());
  await expect(headline(page)).toContainText('Mostly Go');
  await app.drop(file);
  await expect(headline(page)).toContainText('Mostly Python');
  await expect(card(page, 'Tests')).toContainText(/corrected by hand.*13% of changes/);
});

test('a profile can be typed in with no repository', async ({ app, page }) => {
  await openThreeBoards(app);
  await goTo(page, 'pytest');
  await button(page, /^Remove/).click();
  await goTo(page, 'bash-only');
  await expect(question(page, 2)).toContainText('Unknown');

  await button(page, 'Describe your work').click();
  await type(page.getByLabel('Add a language'), 'python');
  await type(page.getByLabel('1–10 lines'), '2');
  await type(page.getByLabel('11–50 lines'), '1');
  await type(page.getByLabel('Changes that come with tests'), '60');
  await button(page, 'See the decision').click();
  await expect(page.getByRole('main')).toContainText('SWE-bench bash-only carries over to our work');
  await goTo(page, 'bash-only');
  await expect(headline(page)).toContainText('may narrow your shortlist');
});
