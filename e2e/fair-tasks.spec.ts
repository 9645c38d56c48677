// Flagged prompts, the agent that writes them, and today's instruction files.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gitRepo, removeTempFolders } from '../testing/git-repo';
import { expect, runCli, test } from './app';
import { lockByCli, runArgs, succeed } from './run-cli-steps';
import { draftPlan, expectChecked, nextStep, startCheck } from './trial-steps';
import { expectUsable } from './usable';
import { button, region } from './window';

test.afterAll(removeTempFolders);
test.describe.configure({ timeout: 300_000 });

const ISSUE = 'Every item costs nothing, and it should cost seven coins.';
const WRITER = `if grep -q '^+exports.price = 7'; then echo '${ISSUE}' > CARRYOVER_PROMPT.md; fi`;

function shop(titles, before = {}, later = []) {
  const sources = Object.fromEntries(titles.map((_, at) => [`src/p${at}.js`, 'exports.price = 0;\n']));
  const changes = titles.map((message, at) => ({
    message,
    files: {
      [`src/p${at}.js`]: 'exports.price = 7;\n',
      [`tests/p${at}.test.js`]: `require('node:assert').equal(require('../src/p${at}.js').price, 7);\n`,
    },
  }));
  const dir = gitRepo([{ files: { ...sources, ...before } }, ...changes, ...later]);
  return { dir, commands: { setup: 'true', grading: 'node {tests}' }, tasks: titles, agents: {} };
}

test('a thin prompt is left out, unless it is written anew or accepted', ({ folder }) => {
  const repo = shop(['Fix the bug']);
  const [draft, checked, plan, runs] = ['draft.json', 'checked.json', 'plan.json', 'runs'].map((name) =>
    join(folder, name),
  );
  const agents = [
    '--baseline',
    'A',
    '--agent-command',
    `A=${WRITER}`,
    '--challenger',
    'B',
    '--agent-command',
    'B=echo Fix it',
  ];
  const rest = ['--tasks', '1', '--attempts', '1', '--setup', 'true', '--grading', repo.commands.grading];
  succeed(['trial', 'plan', '--repo', repo.dir, ...agents, ...rest, '--out', draft]);
  const check = (...more) =>
    JSON.parse(
      runCli(['trial', 'check', draft, '--repo', repo.dir, '--out', checked, '--yes', '--json', ...more])
        .stdout,
    );

  expect(check('--write-prompts', 'B')).toMatchObject({ kept: [], dropped: [{ code: 'flagged' }] });
  expect(check('--write-prompts', 'A').kept).toMatchObject([
    { prompt: expect.stringContaining(ISSUE), warnings: [] },
  ]);
  expect(check('--accept-flagged').kept).toHaveLength(1);
  succeed(['trial', 'lock', checked, '--out', plan]);
  succeed(runArgs(plan, repo, runs));
  const verdict = runCli(['trial', 'judge', plan, runs, '--json']).stdout;
  expect(verdict).toContain('1 of the 1 task had a flagged prompt that was accepted');
  expect(verdict).toContain('No option ever passed 1 of');
});

test('an attempt has today’s instruction files, and its patch has none', ({ folder }) => {
  const files = { 'AGENTS.md': 'New rules.\n', 'src/CLAUDE.md': 'Nested rules.\n', 'GEMINI.md': null };
  const repo = shop(['Charge seven coins'], { 'AGENTS.md': 'Old rules.\n', 'GEMINI.md': 'Old.\n' }, [
    { files },
  ]);
  const sees =
    'grep -q New AGENTS.md && grep -q Nested src/CLAUDE.md && test ! -e GEMINI.md && test -z "$(git status -s)"';
  const reader = `${sees} && echo more >> AGENTS.md && echo 'exports.price = 7;' > src/p0.js`;
  const runs = join(folder, 'runs');
  const plan = lockByCli(folder, repo, { Reader: reader, Idler: 'true' });
  const { attempts } = JSON.parse(succeed(runArgs(plan, repo, runs)));
  expect(attempts.find(({ candidate }) => candidate === 'Reader').state).toBe('pass');
  const patches = readdirSync(runs, { recursive: true, encoding: 'utf8' }).filter(
    (name) => /patch/.test(name) && /\./.test(name),
  );
  const touched = patches.flatMap(
    (name) => readFileSync(join(runs, name), 'utf8').match(/^diff --git.*/gm) ?? [],
  );
  expect(touched).toEqual(['diff --git a/src/p0.js b/src/p0.js']);

  const dataset = join(folder, 'dataset');
  succeed(['trial', 'export', plan, '--repo', repo.dir, '--harbor', dataset]);
  const exported = join(dataset, readdirSync(dataset)[0], 'environment/repository');
  expect(readFileSync(join(exported, 'AGENTS.md'), 'utf8')).toBe('New rules.\n');
  expect(readdirSync(exported)).not.toContain('GEMINI.md');
});

test('the window shows only the flagged prompts, and has the agent write the rest', async ({ app, page }) => {
  const repo = shop(['Fix the bug', 'Update stuff', 'Charge seven coins']);
  await draftPlan(app, repo, { baseline: ['Writer', WRITER], challenger: ['Idler', 'true'] });
  await startCheck(page);
  await expectChecked(page);
  await expect(nextStep(page)).toContainText('2 of 3 prompts are flagged');
  await expectUsable(page, 'Flagged');
  await button(page, 'Review the flagged prompts…').click();
  await expect(page.getByRole('dialog')).toContainText('Flagged prompt 1 of 2');
  await page.getByLabel(/^Keep this task/).check();
  await page.keyboard.press('Escape');
  await expect(nextStep(page)).toContainText('1 of 3 prompts is flagged');

  await button(page, 'Have Writer write them…').click();
  await expect(page.getByRole('dialog')).toContainText('No price is known for Writer');
  await button(page, 'Write the prompts').click();
  await expect(nextStep(page)).toContainText('lock the plan', { timeout: 120_000 });
  await expect(region(page, 'Tasks')).toContainText('Accepted');
  await button(page, /^Prompt of task-\d+$/)
    .first()
    .click();
  await expect(page.getByRole('textbox', { name: 'Prompt' })).toHaveValue(new RegExp(ISSUE));
});
