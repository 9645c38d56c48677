// The window offers the models and efforts that the real Codex knows.
import { symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { tempFolder } from '../testing/git-repo';
import { trialRepo } from '../testing/trial-repo';
import { needRealAgents } from './agents-steps';
import { expect, launchApp, test } from './app';
import { candidate } from './trial-steps';
import { chooseRepository, goTo, type } from './window';

needRealAgents();

test('an unknown model is named with its near matches, and a known one offers its own efforts', async () => {
  const bin = tempFolder('bin');
  symlinkSync(join(process.env.CARRYOVER_AGENTS, 'codex'), join(bin, 'codex'));
  const app = await launchApp({ env: { PATH: `${bin}${delimiter}${process.env.PATH}` } });
  try {
    const { page } = app;
    await chooseRepository(app, trialRepo(1).dir);
    await goTo(page, /^Trial/);
    await type(page.getByLabel('Baseline'), 'GPT-6.2');
    const fields = candidate(page, 'GPT-6.2');
    await fields.getByLabel('Agent').selectOption('codex');
    await expect(fields.getByRole('alert')).toContainText(/no model “gpt-6.2”.*gpt-6.2-sol/, {
      timeout: 60_000,
    });
    await type(fields.getByLabel('Model', { exact: true }), 'gpt-5.5');
    await expect(fields.getByRole('alert')).toHaveCount(0);
    await expect(fields.getByLabel('Effort').getByRole('option')).toHaveText([
      'low',
      'medium',
      'high',
      'xhigh',
    ]);
  } finally {
    await app.close();
  }
});
