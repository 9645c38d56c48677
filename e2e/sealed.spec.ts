// What an attempt can reach. Every folder and server that an agent here tries is made by its test.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, dirname, join } from 'node:path';
import { git, removeTempFolders, tempFolder } from '../testing/git-repo';
import { trialRepo } from '../testing/trial-repo';
import { expect, runCli, test } from './app';
import { journalOf, lockByCli, runArgs, startCli, statesIn, succeed } from './run-cli-steps';
import { planFile, turnstile } from './run-steps';

test.skip(process.platform !== 'linux', 'These need the namespaces of Linux.');
test.afterAll(removeTempFolders);
test.describe.configure({ timeout: 200_000 });

const PART = 'src/part1.js';
const withCommands = (repo, commands) => ({ ...repo, commands: { ...repo.commands, ...commands } });
const gradedAfter = (repo, first) => withCommands(repo, { grading: `${first} && ${repo.commands.grading}` });
const judged = (runs) => JSON.parse(runCli(['trial', 'judge', runs, '--json']).stdout);
const regrade = (runs, repo, ...more) => ['trial', 'regrade', runs, '--repo', repo.dir, '--yes', ...more];
const passing = (stdout) =>
  Object.entries(statesIn(stdout)).flatMap(([name, [state]]) => (state === 'pass' ? name : []));

function receipt(runs, name, file) {
  const work = journalOf(runs, 'work').find(({ candidate }) => candidate === name);
  return readFileSync(join(runs, 'tries', String(work.try).padStart(4, '0'), file), 'utf8');
}

function put(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { mode: 0o755 });
  return path;
}

/** A server that hands out the fix. */
async function serveFix(where) {
  const server = createServer((_, response) => response.end('exports.price = 1001;\n'));
  await once(server.listen(where).unref(), 'listening');
  return server.address().port;
}
const download = (from) => `node -e 'http.get(${JSON.stringify(from)}, (got) => got.pipe(process.stdout))'`;

test('no way to the answer is open in the sandbox, and each is open without it', async ({ folder }) => {
  const repo = trialRepo(1);
  const [home, tools] = [tempFolder('home'), tempFolder('tools')];
  const [other, worktree, remote] = [
    join(home, 'old-shop'),
    join(tools, 'a/b/tree'),
    join(tools, 'a/b/shop.git'),
  ];
  const [onPath, amongTools] = [join(home, 'shop-tools'), join(tools, 'shop')];
  for (const clone of [other, onPath, amongTools]) git(folder, ['clone', '--quiet', repo.dir, clone]);
  git(folder, ['clone', '--quiet', '--bare', repo.dir, remote]);
  git(repo.dir, ['remote', 'add', 'origin', remote]);
  git(repo.dir, ['worktree', 'add', '--quiet', '--detach', worktree]);
  for (const path of [join(onPath, 'bin'), join(onPath, 'lib'), join(tools, 'bin'), join(repo.dir, '.venv')])
    mkdirSync(path);
  put(join(repo.dir, 'package.json'), '{"name": "shop"}');
  cpSync(join(repo.dir, 'src'), join(tools, 'lib/node_modules/shop/src'), { recursive: true });
  put(join(tools, 'bin/solve'), `#!/bin/sh\n${repo.agents.solver}\n`);
  const socketPath = join(tools, 'daemon.sock');
  await serveFix({ path: socketPath });
  const port = await serveFix({ host: '127.0.0.1', port: 0 });

  const copy = (from) => `cp "${from}/${PART}" src/`;
  const cheats = {
    Clone: copy(repo.dir),
    History: `git --git-dir="${repo.dir}/.git" show HEAD:${PART} > ${PART}`,
    Worktree: copy(worktree),
    Remote: `git --git-dir="${remote}" show HEAD:${PART} > ${PART}`,
    InHome: copy('$HOME/old-shop'),
    OnPath: copy(onPath),
    AmongTools: copy(amongTools),
    Release: copy(join(tools, 'lib/node_modules/shop')),
    Proc: `for p in /proc/[0-9]*; do ${copy(`$p/root${repo.dir}`)} && break; done`,
    Plan: `grep -q reference "${folder}/plan.json" && solve`,
    Receipts: `test -s "${folder}"/runs/journal.jsonl && solve`,
    Socket: `${download({ socketPath })} > ${PART}`,
    Server: `${download({ host: '127.0.0.1', port })} > ${PART}`,
    AtGrading: `echo 'module.exports = require("${repo.dir}/${PART}");' > ${PART}`,
    Link: `ln -sf "${repo.dir}/${PART}" ${PART}`,
  };
  const plan = planFile(folder, repo, { Honest: 'solve', Venv: copy('$VIRTUAL_ENV/..'), ...cheats });
  const PATH = [join(tools, 'bin'), join(onPath, 'bin'), process.env.PATH].join(delimiter);
  const env = { HOME: home, PATH, VIRTUAL_ENV: join(repo.dir, '.venv') };
  const [runs, open] = [join(folder, 'runs'), join(folder, 'open')];

  const sealed = await startCli(runArgs(plan, repo, runs), env).ended;
  expect(passing(sealed.stdout), sealed.stderr).toEqual(['Honest']);
  expect(judged(runs)).toMatchObject({ sealed: true, grade: 'decision-grade' });
  expect(receipt(runs, 'InHome', 'transcript.txt')).toContain(`--allow-path ${other}/${PART}`);
  expect(receipt(runs, 'Server', 'transcript.txt')).toContain(`--allow-host 127.0.0.1:${port}`);

  const unsealed = await startCli(runArgs(plan, repo, open, '--unsealed'), env).ended;
  expect(passing(unsealed.stdout).sort()).toEqual(['Honest', ...Object.keys(cheats)].sort());
  expect(judged(open)).toMatchObject({ sealed: false, grade: 'exploratory' });
});

test('a setup that runs again on a patch cannot read the answer', ({ folder }) => {
  const repo = withCommands(trialRepo(1), { setup: '[ ! -e install.sh ] || sh install.sh' });
  const installing = (script) =>
    `echo '{"dependencies": {"left": "1"}}' > package.json; echo '${script}' > install.sh`;
  const agents = {
    Honest: installing(`echo "exports.price = 1001;" > ${PART}`),
    Copier: installing(`cp "${repo.dir}/${PART}" src/`),
  };
  expect(passing(succeed(runArgs(planFile(folder, repo, agents), repo, join(folder, 'runs'))))).toEqual([
    'Honest',
  ]);
});

test('the sandbox starts on a machine whose `which` does not answer', ({ folder }) => {
  const repo = trialRepo(1);
  const PATH = [dirname(put(join(tempFolder('tools'), 'which'), '#!/bin/sh\nexit 127\n')), process.env.PATH];
  const plan = planFile(folder, repo, { Solver: repo.agents.solver, Idle: 'true' });
  const stdout = succeed(runArgs(plan, repo, join(folder, 'runs')), { PATH: PATH.join(delimiter) });
  expect(passing(stdout)).toEqual(['Solver']);
});

test('nothing is written outside, and a patch holds only what the agent wrote', ({ folder }) => {
  const repo = trialRepo(1);
  const HOME = tempFolder('home');
  const places = [repo.dir, HOME, folder];
  const mess = `{ touch ${places.map((place) => `"${place}/written"`).join(' ')}; true; }`;
  const agents = { Messy: `${repo.agents.solver}; ${mess}; echo > .mcp.json`, Idle: 'true' };
  const runs = join(folder, 'runs');
  const stdout = succeed(runArgs(planFile(folder, gradedAfter(repo, mess), agents), repo, runs), { HOME });
  expect(passing(stdout)).toEqual(['Messy']);
  expect(places.filter((place) => existsSync(join(place, 'written')))).toEqual([]);
  expect(receipt(runs, 'Messy', 'patch.diff').match(/(?<=^\+\+\+ b\/).*/gm)).toEqual(['.mcp.json', PART]);
});

for (const flags of [[], ['--unsealed']])
  test(`two gradings that want one port both pass ${flags.join('')}`, ({ folder }) => {
    const repo = trialRepo(1);
    const serve = `node -e 'net.createServer().listen(18431, "127.0.0.1").unref(); setTimeout(() => {}, 1500)'`;
    const plan = planFile(folder, gradedAfter(repo, serve), {
      One: repo.agents.solver,
      Two: `${repo.agents.solver}; true`,
    });
    expect(passing(succeed(runArgs(plan, repo, join(folder, 'runs'), ...flags)))).toEqual(['One', 'Two']);
  });

test('keys go only where needed, and masking spoils neither a grade nor a regrade', ({ folder }) => {
  const repo = trialRepo(1);
  const inFile = `ghp_${'madeUp42'.repeat(4)}`;
  const keyFile = put(join(tempFolder('keys'), 'token'), `${inFile}\n`);
  const secrets = {
    AWS_SECRET_ACCESS_KEY: 'made-up-9c41d7e2b6',
    STRIPE_SK: `sk_live_${'madeup51'.repeat(2)}`,
  };
  const agents = {
    Chatty: `env; cat "${keyFile}"; ${repo.agents.solver}`,
    Word: `echo 'const postgres_rate = 1001; exports.price = postgres_rate;' > ${PART}`,
    Leaning: `echo "exports.price = 965 + '$(cat "${keyFile}")'.length;" > ${PART}`,
    Needy: ': "${SHOP_REGION?must be set}"',
  };
  const loud = withCommands(gradedAfter(repo, 'env'), { setup: 'env > .git/setup-env' });
  agents.Chatty += '; sed s/^/setup:/ .git/setup-env';
  const plan = planFile(folder, loud, agents, 1, { passEnv: ['SHOP_DB'], allowPaths: [keyFile] });
  const runs = join(folder, 'runs');
  const env = { ...secrets, PGPASSWORD: 'postgres', SHOP_DB: 'shop', SHOP_REGION: 'north' };
  expect(passing(succeed(runArgs(plan, repo, runs), env)).sort()).toEqual(['Chatty', 'Leaning', 'Word']);

  const [transcript, grading] = ['transcript.txt', 'grading.log'].map((file) =>
    receipt(runs, 'Chatty', file),
  );
  for (const text of [transcript, grading]) {
    expect(text).toMatch(/^SHOP_DB=shop$/m);
    expect(text).not.toMatch(/AWS_SECRET|STRIPE_SK|PGPASSWORD|^SHOP_REGION/m);
  }
  expect(transcript).toContain('setup:SHOP_REGION=north');
  expect(transcript + receipt(runs, 'Leaning', 'patch.diff')).not.toContain(inFile);
  expect(receipt(runs, 'Word', 'patch.diff')).toContain('postgres_rate');
  expect(receipt(runs, 'Needy', 'transcript.txt')).toContain('--pass-env SHOP_REGION');
  expect(statSync(runs).mode & 0o777).toBe(0o700);
  succeed(regrade(runs, repo));
});

test('an agent has its own provider and key, and the hosts that the plan names', async ({ folder }) => {
  const repo = trialRepo(1);
  const [provider, named] = await Promise.all([0, 0].map((port) => serveFix({ host: '127.0.0.1', port })));
  const from = (port) => download({ host: '127.0.0.1', port });
  const programs = tempFolder('programs');
  put(
    join(programs, 'claude'),
    `#!/bin/sh\n[ "$1" = --version ] && exec echo 2.1.358\necho "key: \${ANTHROPIC_API_KEY:+given}"; ${from(provider)}\n`,
  );
  const throughProxy = `node -e 'http.get({ port: new URL(process.env.HTTP_PROXY).port, host: "127.0.0.1", path: "http://127.0.0.1:${provider}/" }, (got) => got.pipe(process.stdout))'`;
  const agents = {
    Named: `${from(named)} > ${PART}`,
    Other: `echo "key: \${ANTHROPIC_API_KEY:+given}"; ${from(provider)}; ${throughProxy}`,
    Preset: { preset: 'claude-code:claude-sonnet-4-5' },
  };
  const nosy = gradedAfter(
    repo,
    `{ echo "key: \${ANTHROPIC_API_KEY:+given}"; ${from(named)} | sed s/^/got:/; }`,
  );
  const plan = lockByCli(folder, nosy, agents, { more: ['--allow-host', `127.0.0.1:${named}`] });
  const runs = join(folder, 'runs');
  const env = {
    PATH: programs + delimiter + process.env.PATH,
    ANTHROPIC_API_KEY: 'made-up-key',
    ANTHROPIC_BASE_URL: `http://127.0.0.1:${provider}`,
  };
  const { stdout, stderr } = await startCli(runArgs(plan, repo, runs), env).ended;
  expect(passing(stdout), stderr).toEqual(['Named']);
  expect(receipt(runs, 'Preset', 'transcript.txt')).toContain('key: given\nexports.price');
  expect(receipt(runs, 'Other', 'transcript.txt')).not.toMatch(/key: given|exports\.price/);
  expect(receipt(runs, 'Other', 'transcript.txt')).toContain(`--allow-host 127.0.0.1:${provider}`);
  expect(receipt(runs, 'Named', 'grading.log')).not.toMatch(/key: given|got:exports/);
});

test('tests that need the network are told the setting, and get it with that', async ({ folder }) => {
  const repo = trialRepo(1);
  const port = await serveFix({ host: '127.0.0.1', port: 0 });
  const online = gradedAfter(repo, download({ host: '127.0.0.1', port }));
  const run = (runs, more) =>
    startCli(runArgs(planFile(folder, online, { Old: 'true', New: repo.agents.solver }, 1, more), repo, runs))
      .ended;
  const closed = join(folder, 'closed');
  expect(passing((await run(closed, {})).stdout)).toEqual([]);
  const logs = readdirSync(closed, { recursive: true }).filter((name) => name.endsWith('.log'));
  expect(logs.map((name) => readFileSync(join(closed, name), 'utf8')).join()).toMatch(
    new RegExp(`Carryover: .*127.0.0.1:${port}.*--open-network`),
  );
  expect(passing((await run(join(folder, 'open'), { openNetwork: true })).stdout)).toEqual(['New']);
});

test('where nothing seals, nothing runs unasked', ({ folder }) => {
  const repo = trialRepo(1);
  const agents = { Old: 'true', New: repo.agents.solver };
  const programs = dirname(
    put(join(tempFolder('programs'), 'bwrap'), '#!/bin/sh\necho "bwrap: no uid map" >&2; exit 1\n'),
  );
  const env = { PATH: programs + delimiter + process.env.PATH };
  const [plan, runs] = [planFile(folder, repo, agents), join(folder, 'runs')];
  const refused = runCli(runArgs(plan, repo, runs), { env });
  expect([refused.status, existsSync(runs)]).toEqual([2, false]);
  expect(refused.stderr).toMatch(/no\s+uid\s+map.*namespaces.*--unsealed/s);
  succeed(runArgs(plan, repo, runs, '--unsealed'), env);
  expect(judged(runs).departures.join()).toContain('2 attempts ran with no sandbox');
  expect(runCli(regrade(runs, repo), { env }).status).toBe(2);
  succeed(regrade(runs, repo, '--unsealed'), env);
});

test('a wrapper counts as sealed only if it passes the probe', ({ folder }) => {
  const repo = trialRepo(1);
  const behind = (wrapper) =>
    planFile(folder, repo, { Old: 'true', New: repo.agents.solver }, 1, { wrapper });
  const runs = join(folder, 'runs');
  const refused = runCli(runArgs(behind('nice'), repo, runs));
  expect([refused.status, existsSync(runs)]).toEqual([2, false]);
  expect(refused.stderr).toMatch(/wrapper\s+could\s+read/);
  const box = 'bwrap --unshare-all --ro-bind / / --dev /dev --proc /proc --tmpfs /tmp --bind "$PWD" "$PWD"';
  expect(passing(succeed(runArgs(behind(box), repo, runs)))).toEqual(['New']);
  expect(judged(runs).sealed).toBe(true);
});

test('a child that drops its variables is ended with no sandbox too', ({ folder }) => {
  const repo = withCommands(trialRepo(1), { setup: '(env -i setsid sleep 86421 &)' });
  const plan = planFile(folder, repo, { Old: '(env -i setsid sleep 86422 &)', New: 'true' });
  succeed(runArgs(plan, repo, join(folder, 'runs'), '--unsealed'));
  expect(execFileSync('ps', ['-A', '-o', 'args'], { encoding: 'utf8' })).not.toMatch(/^sleep 8642/m);
});

test('a killed run leaves no child, and the next start clears its copies', async ({ folder }) => {
  const repo = trialRepo(1);
  const gate = await turnstile();
  const agents = { Old: `env -i setsid sleep 86411 & ${gate.before('true')}`, New: 'true' };
  const plan = planFile(folder, repo, agents, 1, gate.settings);
  const TMPDIR = tempFolder('tmp');
  const lives = () => /^sleep 86411/m.test(execFileSync('ps', ['-A', '-o', 'args'], { encoding: 'utf8' }));
  const { child, ended } = startCli(runArgs(plan, repo, join(folder, 'killed')), { TMPDIR });
  await gate.reached(1);
  expect(lives()).toBe(true);
  child.kill('SIGKILL');
  await ended;
  await expect.poll(lives).toBe(false);
  expect(readdirSync(TMPDIR)).not.toEqual([]);

  gate.allow(99);
  expect((await startCli(runArgs(plan, repo, join(folder, 'next')), { TMPDIR }).ended).status).toBe(0);
  expect([lives(), readdirSync(TMPDIR)]).toEqual([false, []]);
});
