// What every preset must do, with the real programs against a scripted model.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempFolder } from '../testing/git-repo';
import { MADE_UP_KEY, type Script, startModelServer, TOKENS } from '../testing/model-server';
import { trialRepo } from '../testing/trial-repo';
import { envFor, needRealAgents, PRESETS, runAgainst, SOLVE } from './agents-steps';
import { expect, launchApp, runCli, test } from './app';
import { lockByCli, runArgs, startCli, statesIn } from './run-cli-steps';
import { contentsOf, openPlan, start } from './run-steps';
import { expectUsable } from './usable';
import { button, headline, type } from './window';

needRealAgents();

const { CARRYOVER_AGENTS } = process.env;

/** As many test suites do, it serves on loopback, and starts a child that calls the server. */
const LISTEN_AND_SPAWN = `node -e 'const server = http.createServer((_, reply) => reply.end()).listen(0, "127.0.0.1", () => child_process.spawn(process.execPath, ["-e", "fetch(process.argv[1])", "http://127.0.0.1:" + server.address().port]).on("exit", process.exit))'`;

/** Calls a scripted server, and prints why it could not. */
const reach = (url) =>
  `node -e 'fetch("${url}/v1/messages", { method: "POST", body: JSON.stringify({ messages: [] }) }).catch((error) => console.log(error.cause.code))'`;

for (const [name, agent] of Object.entries(PRESETS)) {
  test(`${name} solves a task inside the seal, and its tokens are read right`, async ({ folder }) => {
    const repo = trialRepo(1);
    repo.commands.grading = `${LISTEN_AND_SPAWN} && ${repo.commands.grading}`;
    const other = await startModelServer(() => ({ text: 'Reached.' }));
    const solve = `${reach(other.url)}; ${LISTEN_AND_SPAWN} && ${SOLVE}; env`;
    const script: Script = ({ turn, body }) =>
      turn === 0 && body.tools?.length ? { shell: solve } : { text: 'Done.' };
    const { stdout, runs, works, requests } = await runAgainst(script, folder, agent, { repo });
    other.close();
    expect(other.requests).toEqual([]);
    expect(JSON.stringify(requests)).toContain('ECONNREFUSED');
    expect(statesIn(stdout)).toEqual({ Idler: ['fail'], Agent: ['pass'] });
    expect(JSON.stringify(requests)).toContain('Set the price in src/part1.js to 1001');
    // One reply calls the tool, and one ends the turn.
    const { input, cacheRead, output } = TOKENS;
    expect(works).toHaveLength(1);
    expect({ cacheWrite: 0, ...works[0].usage }).toEqual({
      input: 2 * input,
      cacheRead: 2 * cacheRead,
      cacheWrite: 2 * agent.cacheWrite,
      output: 2 * output,
    });
    expect(works[0].agentVersion).toMatch(/^\d+\.\d+\.\d+$/);
    expect(works[0].cost).not.toBe(0);
    const written = contentsOf(runs).map((line) => atob(line.slice(line.lastIndexOf(' ') + 1)));
    expect(written.join()).not.toContain(MADE_UP_KEY);
  });

  for (const status of [401, 429, 500])
    test(`for ${name}, a ${status} is an environment fault and gives no rate`, async ({ folder }) => {
      const run = await runAgainst(() => ({ status }), folder, agent);
      expect([run.status, statesIn(run.stdout).Agent]).toEqual([1, ['fault']]);
      expect(run.works.map(({ end }) => end)).toEqual(['fault', 'fault', 'fault']);
      const judged = JSON.parse(runCli(['trial', 'judge', run.plan, run.runs, '--json']).stdout);
      expect(judged.verdict).toBe('invalid');
      expect(judged.candidates[1]).toMatchObject({ name: 'Agent', faults: 1, failed: 0, rate: null });
    });
}

/** A folder whose bubblewrap behaves as it does where user namespaces are restricted. */
function refusingSandbox(words = 'bwrap: setting up uid map: Permission denied') {
  const programs = tempFolder('programs');
  const scripts = {
    bwrap: `[ "$1" = --help ] && echo '--argv0 --perms --ro-bind-fd --as-pid-1' && exit
echo '${words}' >&2; exit 1`,
    // Claude Code wants socat's socket before it tries its sandbox.
    socat: 'address=${1#*:}; touch "${address%%,*}"; exec sleep 60',
    // It also prefers the system's bubblewrap to the first on PATH, so it gets its own mounts, where ours covers that one.
    claude: `exec unshare --mount sh -ec '
for bwrap in /usr/local/bin/bwrap /usr/bin/bwrap /bin/bwrap; do
  if [ -x $bwrap ]; then mount --bind "${programs}/bwrap" $bwrap; fi
done
exec "$@"' sh "${CARRYOVER_AGENTS}/claude" "$@"`,
  };
  for (const [name, text] of Object.entries(scripts))
    writeFileSync(join(programs, name), `#!/bin/sh\n${text}\n`, { mode: 0o755 });
  return programs;
}

test('unsealed, Claude Code’s own sandbox that cannot start is an environment fault', async ({ folder }) => {
  const script: Script = ({ turn, body }) =>
    turn === 0 && body.tools?.length ? { shell: 'touch made' } : { text: 'I cannot run anything.' };
  const { stdout, works } = await runAgainst(script, folder, PRESETS['Claude Code'], {
    first: [refusingSandbox()],
    flags: ['--unsealed'],
  });
  expect(statesIn(stdout).Agent).toEqual(['fault']);
  expect(works[0].cause).toContain('sandbox could not start');
});

for (const words of ['bwrap: setting up uid map: Permission denied', 'libcap is missing'])
  test(`unsealed, Codex’s own sandbox that says “${words}” stops the run before any request`, async ({
    folder,
  }) => {
    const repo = trialRepo(1);
    const plan = lockByCli(folder, repo, { Idler: 'true', Agent: PRESETS.Codex });
    const server = await startModelServer(() => ({ text: 'Done.' }));
    const env = envFor(server, [refusingSandbox(words)]);
    const { status, stderr } = await startCli(runArgs(plan, repo, join(folder, 'runs'), '--unsealed'), env)
      .ended;
    server.close();
    expect(stderr).toContain(`sandbox cannot start here (${words})`);
    expect([status, server.requests]).toEqual([2, []]);
  });

test('a price list is taken before a run, although no board has tokens', async ({ app, page, folder }) => {
  await openPlan(app, lockByCli(folder, trialRepo(1), { Idler: 'true', Agent: PRESETS.Codex }));
  await app.drop('fixtures/prices/openrouter.json');
  await expect(page.getByText('The report keeps it')).toBeVisible();
  await expect(headline(page)).toHaveText('Ready to run 2 attempts');
});

test('a budget stops Codex until a price list has its model, and the window says whether one has', async ({
  folder,
}) => {
  const repo = trialRepo(2);
  // The library has no price for this model.
  const agents = {
    Idler: `echo 'CARRYOVER_RESULT {"cost": 0.01}'`,
    Agent: { preset: 'codex:codex-auto-review:high' },
  };
  const plan = lockByCli(folder, repo, agents, { tasks: 2 });
  const prices = join(folder, 'prices.json');
  const rates = {
    input_cost_per_token: 1e-4,
    cache_read_input_token_cost: 5e-5,
    output_cost_per_token: 3e-4,
  };
  writeFileSync(
    prices,
    JSON.stringify({ 'codex-auto-review': { litellm_provider: 'openai', mode: 'chat', ...rates } }),
  );
  const server = await startModelServer(() => ({ text: 'Done.' }));
  const app = await launchApp({ env: envFor(server) });
  const { page } = app;
  const main = page.getByRole('main');
  try {
    await openPlan(app, plan);
    await type(page.getByLabel('Budget'), '25');
    await start(app, repo.dir);
    await expect(main).toContainText('Agent has no known cost. Add a price list', { timeout: 120_000 });
    await expectUsable(page, 'No price');

    await app.answerOpen('fixtures/prices/litellm.json');
    await button(page, 'Choose a price list…').click();
    await expect(main).toContainText('LiteLLM’s list does not price the tokens of Agent');
    await button(page, 'Resume…').click();
    await expect(page.getByRole('dialog')).toContainText('Codex gives no cost');
    await page.keyboard.press('Escape');

    await app.drop(prices);
    await expect(main).toContainText('LiteLLM’s list has the prices, so you can resume');
    await start(app, repo.dir, 'Resume');
    await expect(headline(page)).toHaveText('The run is finished', { timeout: 120_000 });
    // One reply: 1,000 new tokens, 300 cached and 50 out. The first attempt had no list, and the idler's two cost a cent each.
    await expect(main).toContainText('Spent$0.15');
    expect(app.errors).toEqual([]);
  } finally {
    server.close();
    await app.close();
  }
});

test('Claude Code stops by itself at its share of the budget, which is no failure', async ({ folder }) => {
  const flags = ['--budget', '0.02', '--allow-unknown-cost'];
  const run = await runAgainst(() => ({ shell: 'true' }), folder, PRESETS['Claude Code'], { flags });
  expect(run.works).toMatchObject([{ end: 'fault', cause: 'cut off by the budget' }]);
  // One reply costs less than a cent.
  expect(run.works[0].cost).toBeLessThan(0.03);
  expect(JSON.parse(run.stdout).stop).toBe('budget');
});
