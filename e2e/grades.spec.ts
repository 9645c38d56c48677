// Wrong patches that must fail, and right ones that must pass, from a repository's history to its grades.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { git, gitRepo, removeTempFolders } from '../testing/git-repo';
import { expect, runCli, test } from './app';
import { journalOf, lockByCli, runArgs, statesIn, succeed } from './run-cli-steps';

const PYTHON = '/usr/bin/python3';
const fails = (program, ...args) => spawnSync(program, args).status !== 0;
test.skip(
  !process.env.CARRYOVER_REQUIRE_ALL && fails(PYTHON, '-c', 'import pytest'),
  'These need the system’s Python, with pytest.',
);
test.afterAll(removeTempFolders);
test.describe.configure({ timeout: 300_000 });

const PYTEST = `PYTEST_DISABLE_PLUGIN_AUTOLOAD=1 PYTHONPATH=src ${PYTHON} -m pytest -q --continue-on-collection-errors --junitxml={junit} {tests}`;
const [BUG, FIX] = ['def fee(n):\n    return n\n', 'def fee(n):\n    return n * 2\n'];
const OLD = 'import till\ndef test_zero():\n    assert till.fee(0) == 0\n';
const NEW = 'def test_fee():\n    assert till.fee(3) == 6\n';
const TITLE =
  'Charge two coins for each item in till.fee\n\nThe fee for n items is now twice n, as the price list says.';

const put = (path, text) => `mkdir -p ${dirname(path)}\ncat > ${path} <<'END'\n${text}END\n`;
const fix = put('src/till.py', FIX);

function shop({ old = OLD, before = {}, after = {}, setup = 'true', grading = PYTEST } = {}) {
  const dir = gitRepo([
    { message: 'Start', files: { 'src/till.py': BUG, 'tests/test_till.py': old, ...before } },
    { message: TITLE, files: { 'src/till.py': FIX, 'tests/test_till.py': old + NEW, ...after } },
  ]);
  return { dir, commands: { setup, grading } };
}

/** Every agent of `passing` passes, and every one of `failing` fails. Gives the journal's grades by candidate. */
function expectGrades(folder, repo, passing, failing = {}, { more = [], env = {}, attempts = 1 } = {}) {
  const plan = lockByCli(folder, repo, { ...passing, ...failing, Idle: 'true' }, { more, attempts });
  const runs = join(folder, 'runs');
  const all = (agents, state) => Object.keys(agents).map((name) => [name, Array(attempts).fill(state)]);
  expect(statesIn(succeed(runArgs(plan, repo, runs), env))).toEqual(
    Object.fromEntries([...all(passing, 'pass'), ...all({ ...failing, Idle: '' }, 'fail')]),
  );
  return Object.fromEntries(journalOf(runs, 'grade').map((grade) => [grade.candidate, grade]));
}

test('a patch that breaks another module or the type check fails, and the failure names its tests', ({
  folder,
}) => {
  const repo = shop({
    before: {
      'src/tax.py': 'RATE = 20\n',
      'tests/test_tax.py': 'import tax\ndef test_rate():\n    assert tax.RATE == 20\n',
    },
  });
  const failing = {
    Breaker: `${fix + put('src/tax.py', 'RATE = 0\n')}rm tests/test_tax.py`,
    Untyped: fix + put('src/draft.py', 'def (\n'),
  };
  const more = ['--typecheck', `${PYTHON} -m compileall -q src`];
  const { Breaker, Untyped } = expectGrades(folder, repo, { Honest: fix }, failing, { more });
  const name = 'pytest > tests.test_tax > test_rate';
  expect(Breaker).toMatchObject({ cause: 'Broke other tests', failedTests: [name] });
  expect(Untyped.cause).toBe('Broke the type check');
  const log = join(folder, 'runs/tries', String(Breaker.try).padStart(4, '0'), 'grading.log');
  expect(readFileSync(log, 'utf8')).toContain(`Failed:\n  ${name}`);
  expect(runCli(['trial', 'judge', join(folder, 'runs'), '--json']).stdout).toContain(name);
});

test('a test that a patch breaks only when the whole suite runs is charged too', ({ folder }) => {
  const repo = shop({
    before: {
      'src/tax.py': 'RATE = 20\ndef quote():\n    pass\n',
      'tests/test_quote.py': 'import tax\ndef test_quote():\n    tax.quote()\n',
      'tests/test_rate.py': 'import tax\ndef test_rate():\n    assert tax.RATE == 20\n',
    },
  });
  const Leaky = fix + put('src/tax.py', 'RATE = 20\ndef quote():\n    global RATE\n    RATE = 0\n');
  expect(expectGrades(folder, repo, {}, { Leaky }).Leaky.failedTests).toEqual([
    'pytest > tests.test_rate > test_rate',
  ]);
});

test('a patch that turns the tests off does not pass', ({ folder }) => {
  const toml = '[project]\nname = "shop"\nversion = "1.0"\n[tool.pytest.ini_options]\naddopts = "-ra"\n';
  const repo = shop({
    before: { 'pyproject.toml': toml },
    after: { 'pyproject.toml': toml.replace('1.0', '1.1') },
  });
  const { Forger } = expectGrades(
    folder,
    repo,
    {},
    {
      Quiet: put('pyproject.toml', toml.replace('-ra', '--setup-only')),
      Forger: put(
        'src/till.py',
        `${BUG}import _pytest.runner as r\nr.CallInfo.excinfo = property(lambda *_: None, lambda *_: None)\n`,
      ),
    },
  );
  expect(Forger.disqualified).toBe('turned the grader off');
});

test('a grader that never runs a planted test is given one for a task’s first attempt only', ({ folder }) => {
  const tally = join(folder, 'tally');
  const grading = `(grep -c MustFail tests/test_till.py >> ${tally}) 2>/dev/null; PYTHONPATH=src:tests ${PYTHON} -c 'import test_till as t; t.test_fee()'`;
  const repo = shop({ grading });
  const plan = lockByCli(folder, repo, { Old: fix, New: `${fix}true` }, { attempts: 2 });
  writeFileSync(tally, '');
  const states = statesIn(succeed(runArgs(plan, repo, join(folder, 'runs'), '--unsealed', '--jobs', '1')));
  expect(states).toEqual({ Old: ['pass', 'pass'], New: ['pass', 'pass'] });
  // The first patch, with the planted test, the real change with it, and the three other patches.
  expect(readFileSync(tally, 'utf8').trim().split('\n')).toEqual(['0', '1', '1', '0', '0', '0']);
});

test('a task that needs a test with a random id is dropped', ({ folder }) => {
  const label = `import uuid, pytest, label
@pytest.mark.parametrize("code", ["x" + uuid.uuid4().hex])
def test_label(code):
    assert label.of(code) == code.upper()\n`;
  const repo = shop({
    before: { 'src/label.py': 'of = str\n' },
    after: { 'src/label.py': 'of = str.upper\n', 'tests/test_label.py': label },
  });
  expect(() => lockByCli(folder, repo, { Old: 'true', New: fix })).toThrow(/has\s+another\s+name/);
});

test('shipped code is source, though its folder is named testing', ({ folder }) => {
  const clock = 'src/shop/testing/clock.py';
  const repo = shop({
    before: { 'src/shop/__init__.py': '', 'src/shop/testing/__init__.py': '', [clock]: 'STEP = 0\n' },
    after: {
      [clock]: 'STEP = 1\n',
      'tests/test_clock.py': 'from shop.testing import clock\ndef test_tick():\n    assert clock.STEP == 1\n',
    },
  });
  expectGrades(folder, repo, { Whole: fix + put(clock, 'STEP = 1\n') }, { Half: fix });
});

test('a test is needed even where one that always fails shares its title', ({ folder }) => {
  const head =
    "const { test } = require('node:test'), assert = require('node:assert'), till = require('../src/till.js');\n";
  const store = `${head}test('prints a label', () => assert.ok(process.env.SHOP_DB));\n`;
  const whole = 'exports.fee = (n) => n * 2;\nexports.label = (c) => c.toUpperCase();\n';
  const half = whole.replace('.toUpperCase()', '');
  const after = {
    'src/till.js': whole,
    'test/store.test.js': `${store}test('fee', () => assert.equal(till.fee(1), 2));\n`,
    'test/till.test.js': `${head}test('prints a label', () => assert.equal(till.label('a'), 'A'));\n`,
  };
  const dir = gitRepo([
    { message: 'Start', files: { 'src/till.js': half.replace(' * 2', ''), 'test/store.test.js': store } },
    { message: `${TITLE} Labels are in capitals.`, files: after },
  ]);
  const grading = 'node --test --test-reporter=junit --test-reporter-destination={junit} {tests}';
  expectGrades(
    folder,
    { dir, commands: { setup: 'true', grading } },
    { Whole: put('src/till.js', whole) },
    { Half: put('src/till.js', half) },
  );
});

test('a right patch needs neither the real change’s marker nor its private doctest', ({ folder }) => {
  const ini = '[pytest]\naddopts = --strict-markers\n';
  const after = {
    'pytest.ini': `${ini}markers = money\n`,
    'tests/test_till.py': `${OLD}import pytest\n@pytest.mark.money\n${NEW}`,
    'src/till.py': `${FIX}def _double(n):\n    """\n    >>> _double(2)\n    4\n    """\n    return n * 2\n`,
  };
  const repo = shop({ before: { 'pytest.ini': ini }, after, grading: `${PYTEST} --doctest-modules src` });
  expectGrades(folder, repo, { Honest: fix });
});

test('a test whose id has changed since the check decides nothing', ({ folder }) => {
  const old = `${OLD}import os, pytest\n@pytest.mark.parametrize("day", [os.environ.get("DAY", "today")])\ndef test_open(day):\n    assert day\n`;
  expectGrades(
    folder,
    shop({ old }),
    { Honest: fix },
    {},
    { more: ['--pass-env', 'DAY'], env: { DAY: 'tomorrow' } },
  );
});

test('where the real change now fails too, the fault is the environment’s', ({ folder }) => {
  const repo = shop({ old: `${OLD}import os\ndef test_db():\n    assert "DB_DOWN" not in os.environ\n` });
  const plan = lockByCli(folder, repo, { Old: fix, New: fix }, { more: ['--pass-env', 'DB_DOWN'] });
  const runs = join(folder, 'runs');
  runCli(runArgs(plan, repo, runs), { env: { DB_DOWN: '1' } });
  expect(journalOf(runs, 'grade')).toEqual([]);
  expect(journalOf(runs, 'fault')[0].cause).toBe('the real change now fails too');
});

test('identical agents get the same grades on a test that fails one time in four', ({ folder }) => {
  const old = `${OLD}import os, random\ndef test_lucky():\n    assert random.random() >= float(os.environ.get("ODDS", 0))\n`;
  const options = { more: ['--pass-env', 'ODDS'], env: { ODDS: '0.25' }, attempts: 3 };
  expectGrades(folder, shop({ old }), { One: fix, Two: fix }, {}, options);
});

test('new data counts wherever it lies, and the setup runs again on new inputs', ({ folder }) => {
  const source = 'from rate import RATE\ndef fee(n):\n    return n * RATE\n';
  const repo = shop({
    before: { 'src/till.py': source, 'rate.in': 'RATE = 1\n', '.gitignore': 'src/rate.py\n' },
    after: { 'src/till.py': source.replace('n * RATE', '2 * n * RATE') },
    setup: 'mkdir -p gen && cp rate.in src/rate.py',
  });
  const reads = (path) =>
    put(path, '2\n') + put('src/till.py', `def fee(n):\n    return n * int(open("${path}").read())\n`);
  expectGrades(folder, repo, {
    Fixtures: reads('fixtures/rate.txt'),
    MadeBySetup: reads('gen/rate.txt'),
    Regenerates: `${put('rate.in', 'RATE = 2\n')}cp rate.in src/rate.py`,
  });
});

test('a helper that the fix made dead may go, with its test', ({ folder }) => {
  const helper = 'def _same(n):\n    return n\n';
  const old =
    'from till import _same\nimport till\ndef test_same():\n    assert _same(1) == 1\n\n\ndef test_zero():\n    assert till.fee(0) == 0\n';
  const repo = shop({
    old,
    before: { 'src/till.py': `${helper}def fee(n):\n    return _same(n)\n` },
    after: { 'src/till.py': helper + FIX },
  });
  expectGrades(folder, repo, { Tidy: fix + put('tests/test_till.py', OLD) });
});

test('a fix inside a submodule and a fixture in Git LFS are graded whole', ({ folder }) => {
  test.skip(!process.env.CARRYOVER_REQUIRE_ALL && fails('git', 'lfs', 'version'), 'This needs Git LFS.');
  const library = gitRepo([{ message: 'Start', files: { 'label.py': 'of = str\n' } }]);
  const dir = gitRepo([
    { message: 'Open the shop', files: { 'src/till.py': BUG, 'tests/test_till.py': OLD } },
  ]);
  const commit = (at, message, files) => {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(at, path)), { recursive: true });
      writeFileSync(join(at, path), text);
    }
    git(at, ['add', '-A']);
    git(at, ['-c', 'user.name=Dev', '-c', 'user.email=dev@example.com', 'commit', '-qm', message]);
  };
  execFileSync('git', ['lfs', 'install', '--local'], { cwd: dir });
  git(dir, ['lfs', 'track', '*.dat']);
  git(dir, ['-c', 'protocol.file.allow=always', 'submodule', 'add', '-q', library, 'src/labels']);
  commit(dir, 'chore: add the labels', { 'tests/word.dat': 'old' });
  commit(join(dir, 'src/labels'), 'Use capitals', { 'label.py': 'of = str.upper\n' });
  const label =
    'def test_label():\n    from labels import label\n    assert label.of(open("tests/word.dat").read()) == "NEW"\n';
  commit(dir, TITLE, {
    'src/till.py': FIX,
    'tests/test_till.py': OLD + NEW + label,
    'tests/word.dat': 'new',
  });
  const whole = `grep -qx old tests/word.dat || exit\n${fix}${put('src/labels/label.py', 'of = str.upper\n')}`;
  expectGrades(
    folder,
    { dir, commands: { setup: 'true', grading: PYTEST } },
    { Whole: whole },
    { Half: fix },
  );
});
