// A run that is left alone: its budget, rate limits, sleep, and what an agent leaves behind.
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { removeTempFolders } from '../testing/git-repo';
import { trialRepo } from '../testing/trial-repo';
import { expect, runCli, test } from './app';
import { journalOf, lockByCli, runArgs, startCli, statesIn } from './run-cli-steps';
import { openPlan, planFile, start } from './run-steps';
import { button } from './window';

test.skip(process.platform === 'win32', 'No trial runs on Windows.');
test.afterAll(removeTempFolders);
test.describe.configure({ timeout: 120_000 });

const reports = (result) => `echo 'CARRYOVER_RESULT ${JSON.stringify(result)}'`;

test('an agent is ended at its share without failing, and a resume keeps the budget', ({ folder }) => {
  const repo = trialRepo(1);
  const spender = `${reports({ cost: 4 })}; sleep 1; ${reports({ cost: 11 })}; sleep 60; ${reports({ cost: 30 })}`;
  const plan = planFile(folder, repo, { Old: reports({ cost: 1 }), New: spender });
  const runs = join(folder, 'runs');
  const first = JSON.parse(runCli(runArgs(plan, repo, runs, '--budget', '10')).stdout);
  expect(first.stop).toBe('budget');
  expect(first.attempts[1]).toMatchObject({ state: 'fault', cause: 'cut off by the budget', cost: 11 });
  const resumed = JSON.parse(runCli(runArgs(plan, repo, runs)).stdout);
  expect(resumed).toMatchObject({ stop: 'budget', spent: first.spent, limits: { budget: 10 } });
});

test('a custom command’s tokens are priced from the given list', ({ folder }) => {
  const repo = trialRepo(1);
  const prices = join(folder, 'prices.json');
  const rates = { input_cost_per_token: 3e-6, output_cost_per_token: 15e-6 };
  writeFileSync(prices, JSON.stringify({ 'alder-2': { mode: 'chat', litellm_provider: 'lab', ...rates } }));
  const usage = { input: 2_000_000, cacheRead: 0, cacheWrite: 0, output: 100_000 };
  const plan = lockByCli(folder, repo, { Old: reports({ cost: 0.01 }), 'alder-2': reports({ usage }) });
  const args = runArgs(plan, repo, join(folder, 'runs'), '--prices', prices, '--budget', '50');
  const { attempts } = JSON.parse(runCli(args).stdout);
  expect(attempts.find(({ candidate }) => candidate === 'alder-2').cost).toBe(6 + 1.5);
});

test('an agent that leaves a 1 GB file meets the limit once, and its cost is kept', ({ folder }) => {
  const repo = trialRepo(1);
  const hoarder = `dd if=/dev/null of=dump.bin bs=1 seek=1000000000; ${reports({ cost: 2 })}`;
  const plan = planFile(folder, repo, { Old: 'true', New: hoarder });
  const { spent, attempts } = JSON.parse(runCli(runArgs(plan, repo, join(folder, 'runs'))).stdout);
  expect([spent, attempts[1].state]).toEqual([2, 'undetermined']);
  expect(attempts[1].cause).toMatch(/50 MB.*dump\.bin/);
});

test('a runner that is suspended past the time limit grades what its agents finished', async ({ folder }) => {
  const repo = trialRepo(1);
  const agents = { Old: `sleep 2; ${repo.agents.solver}`, New: `sleep 8; ${repo.agents.solver}` };
  const plan = lockByCli(folder, repo, agents, { more: ['--time-limit', '6'] });
  const runs = join(folder, 'runs');
  const { child, ended } = startCli(runArgs(plan, repo, runs));
  await expect
    .poll(() => existsSync(join(runs, 'journal.jsonl')) && journalOf(runs, 'start').length, {
      intervals: [50],
      timeout: 60_000,
    })
    .toBe(2);
  await wait(700);
  child.kill('SIGSTOP');
  await wait(6500);
  child.kill('SIGCONT');
  expect(statesIn((await ended).stdout)).toEqual({ Old: ['pass'], New: ['pass'] });
});

test('the window offers a budget, waits out a rate limit, and pauses at once', async ({
  app,
  page,
  folder,
}) => {
  const repo = trialRepo(1);
  const limited = reports({ fault: 'rate limit' });
  await openPlan(app, planFile(folder, repo, { 'claude-opus-5-6': limited, New: `${limited}; true` }));
  // Two attempts at $0.40 + $0.60 + $0.50 + $0.80, and half as much again.
  await expect(page.getByLabel('Budget')).toHaveValue('7');
  await start(app, repo.dir);
  const main = page.getByRole('main');
  await expect(main).toContainText(/rate limit until \d\d:\d\d/, { timeout: 60_000 });
  await button(page, 'Pause').click();
  await expect(main).toContainText('Paused. The finished attempts are kept.');
});

test('a race stops at the budget in its plan, and goes on with a larger one', ({ folder }) => {
  const repo = trialRepo(1);
  const agent = `echo 'CARRYOVER_RESULT {"cost": 2}'`;
  const plan = lockByCli(folder, repo, { Old: agent, New: agent }, { race: true, more: ['--budget', '5'] });
  const run = (...more) =>
    JSON.parse(runCli(runArgs(plan, repo, join(folder, 'runs'), '--jobs', '1', ...more)).stdout);
  expect(run()).toMatchObject({ stop: 'budget', spent: 4, limits: { budget: 5 } });
  expect(run('--budget', '50')).toMatchObject({ stop: 'finished', spent: 12 });
});
