import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { trialRepo } from '../testing/trial-repo';
import { launchApp, test } from './app';
import { lockByCli, succeed } from './run-cli-steps';

test('the check’s install serves the run, is hidden from agents, and can be cleared', async ({ folder }) => {
  const [cache, count] = [join(folder, 'cache'), join(folder, 'count')];
  const plain = trialRepo(2);
  const setup = `mkdir node_modules && echo kept > node_modules/dep && echo >> '${count}'`;
  const repo = { ...plain, commands: { ...plain.commands, setup } };
  const agent = `echo "saw: $(cat node_modules/*) $(ls '${cache}/installs' 2>/dev/null)."; echo mine | tee node_modules/dep > node_modules/new`;
  process.env.CARRYOVER_CACHE = cache;
  try {
    const locked = lockByCli(folder, repo, { One: agent, Two: `${agent} # two` }, { tasks: 2 });
    const runs = join(folder, 'runs');
    succeed([
      'trial',
      'run',
      locked,
      '--repo',
      repo.dir,
      '--runs',
      runs,
      '--jobs',
      '1',
      '--no-budget',
      '--yes',
    ]);
    expect(readFileSync(count, 'utf8')).toBe('\n');
    const tries = readdirSync(join(runs, 'tries'));
    expect(tries).toHaveLength(4);
    for (const each of tries)
      expect(readFileSync(join(runs, 'tries', each, 'transcript.txt'), 'utf8')).toContain('saw: kept .');
    expect(succeed(['trial', 'installs'])).toContain('Trials keep 1 install (1 MB). The limit is 20 GB.');

    const app = await launchApp({ env: { CARRYOVER_CACHE: cache } });
    const asked = await app.answerPrompt('Clear');
    await app.clickMenu('clear-installs');
    await expect.poll(asked).toContain('Cleared 1 install (1 MB).');
    await app.close();
    expect(readdirSync(join(cache, 'installs'))).toEqual([]);
    expect(succeed(['trial', 'installs', '--clear'])).toContain('Cleared 0 installs');
  } finally {
    delete process.env.CARRYOVER_CACHE;
  }
});
