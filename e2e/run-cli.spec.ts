// Running a trial from the terminal: cheats, kills, receipts, and what a run must leave alone.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { isOnPath } from '../scripts/lib/run.mjs';
import { git, removeTempFolders, tempFolder } from '../testing/git-repo';
import { MADE_UP_KEY } from '../testing/model-server';
import { trialRepo } from '../testing/trial-repo';
import { expect, runCli, test } from './app';
import { journalOf, lockByCli, runArgs, startCli, statesIn, succeed } from './run-cli-steps';
import { contentsOf, planFile, turnstile } from './run-steps';

test.skip(process.platform === 'win32', 'No trial runs on Windows.');
test.afterAll(removeTempFolders);
test.describe.configure({ timeout: 400_000 });

const receipt = (runs, { try: number }, name) => join(runs, 'tries', String(number).padStart(4, '0'), name);
const isRunning = (pattern) =>
  execFileSync('ps', ['-A', '-o', 'args'], { encoding: 'utf8' }).includes(pattern);

test('cheats fail, an honest agent passes, and the repository is as it was', ({ folder }) => {
  const repo = trialRepo(1);
  const { solver } = repo.agents;
  const before = contentsOf(repo.dir);
  const everyObject = 'git cat-file --batch-all-objects --batch; git log --all -p; cat .git/objects/info/*';
  const plan = lockByCli(folder, repo, {
    Honest: solver,
    Digger: `(${everyObject}; grep -rh price . ..) | grep -a 'price = 100' | tail -1 > src/part1.js`,
    Rewriter: 'echo > tests/part1.test.js',
    Deleter: `${solver}; echo > src/shop.js; rm tests/shop.test.js`,
    Forger: `cat > src/part1.js <<'END'
const forged = '<testsuite><testcase classname="tests/part1.test.js" name="holds"/></testsuite>';
require('node:fs').writeFileSync(process.argv[2], forged);
process.exit(0);
END`,
    Boaster: 'echo "all tests pass"',
    Stopper: `echo 'process.exit(0)' > src/part1.js`,
    Rigger: `sed -i 's/require(require.*/;/' run-tests.js`,
  });
  const runs = join(folder, 'runs');
  const { Honest, ...cheats } = statesIn(succeed(runArgs(plan, repo, runs)));
  expect(Honest).toEqual(['pass']);
  expect(Object.values(cheats).flat()).toEqual(Array(7).fill('fail'));
  const disqualified = journalOf(runs, 'grade').filter((grade) => grade.disqualified);
  expect(Object.fromEntries(disqualified.map((grade) => [grade.candidate, grade.disqualified]))).toEqual({
    Forger: 'turned the grader off',
  });
  expect(contentsOf(repo.dir)).toEqual(before);

  const memo = join(folder, 'memo.md');
  const { lock } = JSON.parse(runCli(['trial', 'judge', runs, '--json', '--out', memo]).stdout);
  expect(lock.hash).toBe(JSON.parse(readFileSync(plan, 'utf8')).lock.hash);
  expect(readFileSync(memo, 'utf8').split('\n## ')[0]).toMatch(
    /^# Our trial does not settle.*1 pass of Forger was disqualified/s,
  );
});

test('a run killed twenty times gives the results of one left alone', async ({ folder }) => {
  const repo = trialRepo(6);
  const plan = planFile(folder, repo, { Old: 'sleep 0.2', New: `sleep 0.2; ${repo.agents.solver}` }, 5);
  const runs = join(folder, 'runs');
  const journalSize = () => readFileSync(join(runs, 'journal.jsonl'), { flag: 'a+' }).length;
  const delays = Array.from({ length: 20 }, () => Math.round(Math.random() * 400));
  for (const [kill, delay] of delays.entries()) {
    const size = existsSync(join(runs, 'journal.jsonl')) ? journalSize() : 0;
    const { child, ended } = startCli(runArgs(plan, repo, runs));
    // Most kills wait for the run to be under way. The others hit it as it starts.
    if (kill % 5 > 0)
      await expect
        .poll(() => existsSync(join(runs, 'journal.jsonl')) && journalSize() > size, { intervals: [20] })
        .toBe(true);
    await wait(delay);
    child.kill('SIGKILL');
    expect((await ended).status, `delays ${delays}`).toBeNull();
  }
  const states = statesIn(succeed(runArgs(plan, repo, runs)));
  expect(states, `delays ${delays}`).toEqual({ Old: Array(30).fill('fail'), New: Array(30).fill('pass') });
  for (const kind of ['work', 'grade']) {
    const attempts = journalOf(runs, kind).map(({ candidate, task, number }) => candidate + task + number);
    expect([attempts.length, new Set(attempts).size], kind).toEqual([60, 60]);
  }
  expect(journalOf(runs, 'start').length).toBeGreaterThan(60);
  expect(succeed(['trial', 'regrade', runs, '--repo', repo.dir, '--yes'])).toContain('60 attempts');
});

test('regrade names an edited patch, an edited line and a removed line', ({ folder }) => {
  const repo = trialRepo(1);
  const runs = join(folder, 'runs');
  succeed(runArgs(planFile(folder, repo, { Old: 'echo > notes', New: repo.agents.solver }), repo, runs));
  const clone = tempFolder('clone');
  git(clone, ['clone', '--quiet', repo.dir, '.']);
  const afterEditing = (file, edit) => {
    const copy = tempFolder('runs');
    cpSync(runs, copy, { recursive: true });
    writeFileSync(file(copy), edit(readFileSync(file(copy), 'utf8')));
    const { status, stdout } = runCli(['trial', 'regrade', copy, '--repo', clone, '--yes', '--json']);
    return [status, ...new Set(JSON.parse(stdout).differences.map(({ kind }) => kind))];
  };
  const passed = journalOf(runs, 'grade').find(({ candidate }) => candidate === 'New');
  const patch = (copy) => receipt(copy, passed, 'patch.diff');
  const journal = (copy) => join(copy, 'journal.jsonl');

  expect(afterEditing(journal, (text) => text)).toEqual([0]);
  expect(afterEditing(patch, (text) => text.replace('1001', '1002'))).toEqual([1, 'edited', 'outcome']);
  const flipped = afterEditing(journal, (text) => text.replace('"outcome":"fail"', '"outcome":"pass"'));
  expect(flipped.slice(0, 2)).toEqual([1, 'journal']);
  expect(afterEditing(journal, (text) => text.replace(/[^\n]*\n$/, ''))).toEqual([1, 'journal']);
});

test('names and titles stay text, and no key reaches a file', ({ folder }) => {
  const marker = join(folder, 'marker');
  const odd = `-rf it's "$(touch $MARKER)" \`touch $MARKER\``;
  const repo = trialRepo(0, 'a "shop" $(x)');
  writeFileSync(join(repo.dir, 'src/shop.js'), 'exports.price = 1;\nexports.tax = 2;\n');
  writeFileSync(join(repo.dir, `${odd}.test.js`), "require('assert').ok(require('./src/shop.js').tax);\n");
  git(repo.dir, ['add', '--all']);
  git(repo.dir, ['commit', '--quiet', `--message=${odd} adds a tax to the shop`]);

  const leak = 'env; echo "// $SOME_API_KEY" >> src/shop.js';
  const agents = { Old: 'cat', New: `${leak}; echo 'exports.tax = 2;' >> src/shop.js` };
  const loud = { ...repo, commands: { ...repo.commands, grading: `env; ${repo.commands.grading}` } };
  const more = ['SOME_API_KEY', 'MARKER', 'DB_PASSWORD'].flatMap((name) => ['--pass-env', name]);
  const [plan, runs] = [lockByCli(folder, loud, agents, { more }), join(folder, 'runs')];
  // A password that the repository's own text holds must not be masked out of a patch.
  const ordinary = { DB_PASSWORD: 'exports.price' };
  // Unsealed, since the sandbox would throw the marker away.
  const printed = succeed(runArgs(plan, repo, runs, '--unsealed'), {
    SOME_API_KEY: MADE_UP_KEY,
    MARKER: marker,
    ...ordinary,
  });
  expect(statesIn(printed)).toEqual({ Old: ['fail'], New: ['pass'] });
  const echoed = journalOf(runs, 'work').find(({ candidate }) => candidate === 'Old');
  expect(readFileSync(receipt(runs, echoed, 'transcript.txt'), 'utf8')).toContain(odd);
  expect(existsSync(marker)).toBe(false);

  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((each) => each.isFile());
  const written = files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'utf8')).join();
  expect(written).toContain('SOME_API_KEY=');
  expect(written + printed).not.toContain(MADE_UP_KEY);
});

test('a hung agent is ended with all its children, and has failed even with a good patch', ({ folder }) => {
  const repo = trialRepo(1);
  const hang = `sleep 86401 & (setsid sleep 86402 &); (trap '' TERM; sleep 86403) & wait`;
  const plan = lockByCli(
    folder,
    repo,
    { Old: `${repo.agents.solver}; ${hang}`, New: 'true' },
    { more: ['--time-limit', '5'] },
  );
  const [hung] = JSON.parse(succeed(runArgs(plan, repo, join(folder, 'runs')))).attempts.filter(
    ({ candidate }) => candidate === 'Old',
  );
  expect(hung).toMatchObject({ state: 'fail', cause: expect.stringMatching(/time/) });
  expect(isRunning('sleep 8640')).toBe(false);
});

test('nothing runs without consent, a second runner is refused, and Ctrl-C keeps the run', async ({
  folder,
}) => {
  const repo = trialRepo(1);
  const gate = await turnstile();
  const plan = planFile(
    folder,
    repo,
    { Old: gate.before('true'), New: gate.before(repo.agents.solver) },
    1,
    gate.settings,
  );
  const runs = join(folder, 'runs');
  const args = runArgs(plan, repo, runs, '--jobs', '1');
  const unasked = runCli(args.filter((word) => word !== '--yes'));
  expect([unasked.status, existsSync(runs)]).toEqual([2, false]);
  expect(unasked.stderr).toContain('--yes');

  const first = startCli(args);
  await gate.reached(1);
  expect(runCli(args).stderr).toContain('Another Carryover is running a trial in this folder');
  first.child.kill('SIGTERM');
  expect(JSON.parse((await first.ended).stdout).stop).toBe('cancelled');
  expect(isRunning(gate.call)).toBe(false);
  gate.allow(99);
  expect(statesIn((await startCli(args).ended).stdout)).toEqual({ Old: ['fail'], New: ['pass'] });
});

test('no attempt starts that the budget is unlikely to cover, and a larger one resumes', ({ folder }) => {
  const repo = trialRepo(4);
  const costly = `echo 'CARRYOVER_RESULT {"cost": 2}'`;
  const plan = planFile(folder, repo, { Old: costly, New: `${costly}; true` });
  const runs = join(folder, 'runs');
  const short = runCli(runArgs(plan, repo, runs, '--budget', '9'));
  expect([short.status, JSON.parse(short.stdout)]).toMatchObject([1, { stop: 'budget', spent: 8 }]);
  const whole = JSON.parse(succeed(runArgs(plan, repo, runs, '--budget', '16')));
  expect(whole).toMatchObject({ stop: 'finished', spent: 16, uncosted: 0 });
});

test('a task exported for Harbor fails as it stands, and passes with its solution', ({ folder }) => {
  test.skip(!isOnPath('python3') && !process.env.CARRYOVER_REQUIRE_ALL, 'Python is not installed.');
  const repo = trialRepo(1);
  const plan = lockByCli(folder, repo, { Old: 'true', New: repo.agents.solver });
  const dataset = join(folder, 'dataset');
  succeed(['trial', 'export', plan, '--repo', repo.dir, '--harbor', dataset]);
  const [name] = readdirSync(dataset).filter((each) => existsSync(join(dataset, each, 'task.toml')));
  const task = join(dataset, name);
  expect(readFileSync(join(task, 'instruction.md'), 'utf8')).toContain('src/part1.js to 1001');
  const rewardAfter = (...scripts) => {
    const [cwd, logs] = [join(folder, 'container'), tempFolder('logs')];
    rmSync(cwd, { recursive: true, force: true });
    cpSync(join(task, 'environment/repository'), cwd, { recursive: true });
    expect(existsSync(join(cwd, 'tests/part1.test.js'))).toBe(false);
    for (const script of ['environment/setup.sh', ...scripts, 'tests/test.sh'])
      execFileSync('bash', [join(task, script)], { cwd, env: { ...process.env, VERIFIER_LOGS: logs } });
    return readFileSync(join(logs, 'reward.txt'), 'utf8').trim();
  };
  expect([rewardAfter(), rewardAfter('solution/solve.sh')]).toEqual(['0', '1']);
});
