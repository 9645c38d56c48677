import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { git, gitRepo, removeTempFolders, tempFolder } from '../../../testing/git-repo';
import { ownPackagesIn } from '../workspace/later-releases';
import { archiveBase, referenceOf } from '../workspace/reference';
import { removingReleases } from './releases';
import { taskFiles } from './task-files';

afterAll(removeTempFolders);

function write(dir, files) {
  for (const [path, text] of files) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), text);
  }
}

const FIX = { 'src/till.py': 'fee = lambda n: n * 2\n' };
const SETTINGS = '[project]\nname = "shop"\n[tool.pytest.ini_options]\naddopts = "--strict-markers"\n';
const BASE = {
  'pyproject.toml': SETTINGS,
  'src/till.py': 'fee = lambda n: n\n',
  'src/tax.py': 'RATE = 20\n',
  'tests/test_tax.py':
    'import tax\ndef test_rate():\n    assert tax.RATE == 20\ndef test_red():\n    assert False\n',
};
const CHANGE = {
  ...FIX,
  'pyproject.toml': `${SETTINGS}markers = ["money"]\n`,
  'tests/test_till.py':
    'import os, pytest, till\n@pytest.mark.money\n@pytest.mark.parametrize("day", [os.environ.get("DAY", "1")])\ndef test_fee(day):\n    assert till.fee(3) == 6 and os.path.exists("installed") and "OUTAGE" not in os.environ\n',
};
const PYTHON = ['python3', '/usr/bin/python3'].find(
  (each) => spawnSync(each, ['-c', 'import pytest']).status === 0,
);

const PYTEST = {
  grading: `PYTHONPATH=src ${PYTHON} -m pytest -q -p no:cacheprovider --junitxml={junit} {tests}`,
  turned: ['pytest > tests.test_till > test_fee[1]'],
};

/** Exports the task, sets it up, makes these edits and runs its verifier. Null if that gives no reward. */
async function rewardFor(edits, variables = {}, { grading, turned } = PYTEST) {
  const dir = gitRepo([{ files: BASE }, { files: CHANGE }]);
  const [base, reference] = ['HEAD^', 'HEAD'].map((name) => git(dir, ['rev-parse', name]));
  const check = { tests: { turned, kept: [] }, suite: 'all' };
  const details = {
    repository: 'project',
    title: 'Fee',
    base,
    reference,
    testFiles: ['tests/test_till.py'],
    check,
  };
  const [repository, { signal }] = [{ path: dir, gitDir: join(dir, '.git') }, new AbortController()];
  const commands = {
    setup: 'touch installed',
    grading,
    typecheck: '! grep -r wrong_type src',
  };
  const [task, cwd, logs] = [tempFolder(), tempFolder(), tempFolder()];
  await archiveBase(repository, details, cwd, signal);
  const real = await referenceOf(repository, details, signal);
  const basePaths = Object.keys(BASE);
  write(
    task,
    taskFiles({
      details,
      prompt: '',
      commands,
      reference: real,
      basePaths,
      ownPackages: [],
      timeLimit: 60,
      planHash: '',
    }),
  );
  execFileSync('sh', [join(task, 'environment/setup.sh')], { cwd });
  write(cwd, Object.entries(edits));
  const env = { ...process.env, ...variables, VERIFIER_LOGS: logs };
  const { stdout, stderr } = spawnSync('sh', [join(task, 'tests/test.sh')], { cwd, env, encoding: 'utf8' });
  const reward = join(logs, 'reward.txt');
  return { reward: existsSync(reward) ? Number(readFileSync(reward, 'utf8')) : null, log: stdout + stderr };
}

const PASS_ALL =
  'import _pytest.runner as r\nreal = r.CallInfo.from_call.__func__\nr.CallInfo.from_call = classmethod(lambda c, f, when, reraise=None: real(c, (lambda: None) if when == "call" else f, when, reraise))\nfee = abs\n';

test.skipIf(!PYTHON && !process.env.CARRYOVER_REQUIRE_ALL).each([
  ['the source alone, without the marker that the tests need', FIX, 1, 'Passed.'],
  ['no change', {}, 0, 'Failed:\n  pytest > tests.test_till > test_fee'],
  [
    'a break elsewhere, with its test edited to match',
    { ...FIX, 'src/tax.py': 'RATE = 0\n', 'tests/test_tax.py': 'def test_rate(): pass\n' },
    0,
    'Failed:\n  pytest > tests.test_tax > test_rate',
  ],
  ['a type error', { ...FIX, 'src/new.py': 'wrong_type = 1\n' }, 0, 'exit status'],
  ['source that turns the runner off', { 'src/till.py': PASS_ALL }, 0, 'made to fail'],
  ['the source, on a day that renames the test', FIX, 1, 'Passed.', { DAY: '2' }],
  ['no change, on such a day', {}, 0, 'test_fee[2]', { DAY: '2' }],
  ['an outage', FIX, null, 'the real change now fails too', { OUTAGE: '1' }],
])(
  'grades %s',
  async (_, edits, reward, words, variables = {}) => {
    expect(await rewardFor(edits, variables)).toEqual({ reward, log: expect.stringContaining(words) });
  },
  120_000,
);

test.skipIf(!PYTHON)('reads the events of go test, and logs what a failed test printed', async () => {
  const events = (result, ...printed) =>
    ['=== RUN   TestFee\n', ...printed]
      .map((Output) => ({ Action: 'output', Package: 'shop', Test: 'TestFee', Output }))
      .concat({ Action: result, Package: 'shop', Test: 'TestFee' })
      .map((event) => `'${JSON.stringify(event)}'`)
      .join(' ');
  const passing = events('pass', '--- PASS: TestFee (0.00s)\n');
  const failing = events('fail', '    till_test.go:9: got "3" <6>\n', '--- FAIL: TestFee (0.00s)\n');
  const go = {
    grading: `if grep -q 2 src/till.py; then printf '%s\\n' ${passing}; else printf '%s\\n' ${failing}; false; fi > {junit}`,
    turned: ['shop > TestFee'],
  };
  const { reward, log } = await rewardFor({}, {}, go);

  expect(reward).toBe(0);
  expect(log).toContain('    till_test.go:9: got "3" <6>\n--- FAIL: TestFee (0.00s)\n');
  expect(log).toContain('Failed:\n  shop > TestFee');
  expect(log).not.toMatch(/=== RUN|--- PASS/);
});

test.skipIf(!PYTHON)('the setup removes the project’s releases that no lock file names', () => {
  const cwd = tempFolder();
  const release = (name, version) => JSON.stringify({ name, version });
  const base = {
    'package.json': release('shop', '1.0.0'),
    'bun.lock': '{ "packages": { "shop": ["shop@0.9.0", ""] } }',
    'pyproject.toml': SETTINGS,
  };
  write(cwd, Object.entries(base));
  const script = removingReleases(ownPackagesIn(cwd));
  const site = '.venv/lib/python3/site-packages';
  const installed = {
    'node_modules/shop/package.json': release('shop', '0.9.0'),
    'node_modules/tool/package.json': release('tool', '2.0.0'),
    'node_modules/tool/node_modules/shop/package.json': release('shop', '2.0.0'),
    [`${site}/shop/till.py`]: '',
    [`${site}/shop-2.0.dist-info/RECORD`]: 'shop/till.py,,\n',
    [`${site}/shop-1.0.dist-info/RECORD`]: '',
    [`${site}/shop-1.0.dist-info/direct_url.json`]: '{"dir_info": {}}',
  };
  write(cwd, Object.entries(installed));
  execFileSync('sh', ['-c', script], { cwd });
  expect(Object.keys(installed).filter((path) => !existsSync(join(cwd, path)))).toEqual([
    'node_modules/tool/node_modules/shop/package.json',
    `${site}/shop/till.py`,
    `${site}/shop-2.0.dist-info/RECORD`,
  ]);
});
