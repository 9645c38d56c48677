import { execSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { git, gitRepo, removeTempFolders, tempFolder } from '../../../testing/git-repo';
import { THIS_MACHINE } from '../sandbox/choose';
import { dropInstallCopies } from './install-copies';
import { clearInstalls, keptInstalls } from './kept-installs';
import { prepare } from './prepare';

const { signal } = new AbortController();
const sh = (command, cwd) => execSync(command, { cwd, encoding: 'utf8' });
const INSTALL = 'mkdir -p node_modules/dep && cat deps.lock > node_modules/dep/index.js';

beforeEach(() => vi.stubEnv('CARRYOVER_CACHE', tempFolder('cache')));
afterEach(async () => {
  await dropInstallCopies();
  vi.unstubAllEnvs();
  removeTempFolders();
});

/** One task for each set of changed files. */
function project(command, changes) {
  const path = gitRepo(changes.map((files, at) => ({ message: `Change ${at}`, files })));
  const bases = git(path, ['rev-list', '--reverse', 'HEAD']).split('\n');
  const made = {
    setups: 0,
    open: (task) =>
      prepare({
        repository: { path, gitDir: join(path, '.git') },
        base: bases[task],
        root: tempFolder('task'),
        setup: { command, wrapper: '' },
        setUp: (cwd) => {
          made.setups += 1;
          return THIS_MACHINE.run('setup', { command, cwd, seconds: 60, signal });
        },
        signal,
      }),
    async run(task, script) {
      const prepared = await made.open(task);
      return prepared.inCopy(async (dir) => sh(script, dir)).finally(prepared.close);
    },
  };
  return made;
}

test('forty tasks with one lock file make one install, also two at a time', async () => {
  const tasks = [...Array(40).keys()];
  const shop = project(
    INSTALL,
    tasks.map((task) => ({ 'deps.lock': 'one', 'src/task': `${task}` })),
  );
  const limit = pLimit(2);
  const seen = await Promise.all(
    tasks.map((task) => limit(() => shop.run(task, 'cat node_modules/dep/* src/task'))),
  );
  expect(seen).toEqual(tasks.map((task) => `one${task}`));
  expect(shop.setups).toBe(1);
}, 300_000);

test('a release shares the install, and a new lock file does not', async () => {
  const manifest = (version) => JSON.stringify({ name: 'shop', version });
  const shop = project(`cat package.json >/dev/null && ${INSTALL}`, [
    { 'deps.lock': 'one', 'package.json': manifest('1.0.0') },
    { 'package.json': manifest('1.0.1'), 'src/a.js': '' },
    { 'deps.lock': 'two' },
  ]);
  const seen = [];
  for (const task of [0, 1, 2, 0]) seen.push([await shop.run(task, 'cat node_modules/dep/*'), shop.setups]);
  expect(seen).toEqual([
    ['one', 1],
    ['one', 1],
    ['two', 2],
    ['one', 2],
  ]);
});

test.each([
  ['a generated file', 'sh make.sh', 'cat src/rate > out'],
  [
    'a build inside the install',
    'sh make.sh',
    'mkdir node_modules; cp src/rate node_modules; ln -s node_modules/rate out',
  ],
  ['a hard link', 'sh make.sh', 'ln src/rate out'],
  ['what git gives', 'git show HEAD:src/rate > out', ''],
])('%s comes from each task’s own source', async (_, command, script) => {
  const shop = project(command, [{ 'make.sh': script, 'src/rate': '1' }, { 'src/rate': '2' }]);
  expect([await shop.run(1, 'cat out'), await shop.run(0, 'cat out')]).toEqual(['2', '1']);
});

test('a list of the source names no file of a later task', async () => {
  const shop = project('ls src > list', [{ 'src/a': '' }, { 'src/answer': '' }]);
  expect([await shop.run(1, 'cat list'), await shop.run(0, 'cat list')]).toEqual(['a\nanswer\n', 'a\n']);
});

test('links and paths in a shared install lead to the copy that holds it', async () => {
  const shop = project('mkdir env && echo "$PWD/src/a" > env/path && ln -s "$PWD/src" env/self', [
    { 'src/a': 'old' },
    { 'src/a': 'new' },
  ]);
  const read = 'cat "$(cat env/path)" env/self/a';
  expect([await shop.run(1, read), await shop.run(0, read), shop.setups]).toEqual(['newnew', 'oldold', 1]);
});

test('the files that a setup edits and removes are so in every task', async () => {
  const shop = project('echo more >> a && rm b', [{ a: 'a\n', b: '' }, { c: '' }]);
  for (const task of [0, 1])
    expect(await shop.run(task, 'cat a; test ! -e b; git status --porcelain')).toBe('a\nmore\n');
  expect(shop.setups).toBe(1);
});

test('a setup that leaves no file in the copy runs for every task', async () => {
  const shop = project('mkdir -p gen', [{ a: '' }, { b: '' }]);
  for (const task of [0, 1]) await shop.run(task, 'test -d gen');
  expect(shop.setups).toBe(2);
});

test('an installed file that equals one of the project’s does not tie the install to a release', async () => {
  const shop = project(`cat package.json >/dev/null && ${INSTALL}`, [
    { 'deps.lock': 'one', LICENSE: 'one', 'package.json': '{"version": "1"}' },
    { 'package.json': '{"version": "2"}' },
  ]);
  for (const task of [0, 1]) await shop.run(task, 'true');
  expect(shop.setups).toBe(1);
});

test.each([
  'mkdir node_modules/.vite node_modules/added; echo x > node_modules/.vite/deps; echo x > src/new',
  'cp -p node_modules/dep/index.js was; printf two > node_modules/dep/index.js; touch -r was node_modules/dep/index.js',
  'rm -r node_modules src .git',
  'mv node_modules/dep src/dep; ln -s ../src node_modules/dep',
  'mkdir -p src/a/b; chmod 0 src/a node_modules/dep; chmod +x deps.lock',
  'git -c user.name=A -c user.email=a@b commit -q --allow-empty -m Mine',
  'cd .. && rm -r repository',
])('the next attempt sees nothing of: %s', async (script) => {
  const shop = project(INSTALL, [{ 'deps.lock': 'one', 'src/index.js': 'source' }]);
  const look = `find . | sort | xargs ls -ld | awk '{ print $1, $NF }'; cat node_modules/dep/* src/*; git log --format=%s`;
  const prepared = await shop.open(0);
  const run = (command) => prepared.inCopy(async (dir) => sh(command, dir));
  const fresh = await run(look);
  await run(script);
  expect(await run(look)).toBe(fresh);
  expect(fresh).toContain('onesource');
  await prepared.close();
});

test('attempts at the same time have an install each', async () => {
  const prepared = await project(INSTALL, [{ 'deps.lock': 'one' }]).open(0);
  const seen = await prepared.inCopy((first) => {
    sh('echo two > node_modules/dep/index.js', first);
    return prepared.inCopy(async (second) => readFileSync(join(second, 'node_modules/dep/index.js'), 'utf8'));
  });
  expect(seen).toBe('one');
  await prepared.close();
});

test('a link in a folder’s place moves nothing that it points to', async () => {
  const outside = tempFolder('outside');
  sh('mkdir node_modules && touch node_modules/mine', outside);
  const shop = project(`cd web && ${INSTALL}`, [{ 'web/deps.lock': 'one' }]);
  await shop.run(0, `rm -r web && ln -s '${outside}' web`);
  expect(existsSync(join(outside, 'node_modules/mine'))).toBe(true);
  expect(await shop.run(0, 'ls web/node_modules')).toBe('dep\n');
});

test('over the limit, the least recently used install goes', async () => {
  vi.stubEnv('CARRYOVER_INSTALLS_GB', '0.00025');
  const shop = project(
    INSTALL,
    [...'abc'].map((letter) => ({ 'deps.lock': letter.repeat(100_000) })),
  );
  const setups = [];
  for (const task of [0, 1, 0, 2, 0, 1]) setups.push(await shop.run(task, 'true').then(() => shop.setups));
  expect(setups).toEqual([1, 2, 2, 3, 3, 4]);
});

test('clearing spares an install that is in use', async () => {
  const shop = project(INSTALL, [{ 'deps.lock': 'one' }, { 'deps.lock': 'two' }]);
  await shop.run(0, 'true');
  const prepared = await shop.open(1);
  await clearInstalls();
  expect(await keptInstalls()).toMatchObject({ count: 1 });
  expect(await prepared.inCopy(async (dir) => sh('cat node_modules/dep/*', dir))).toBe('two');
  await prepared.close();
  await clearInstalls();
  expect(readdirSync((await keptInstalls()).folder)).toEqual([]);
});

test('a cache folder that cannot be made stops nothing', async () => {
  vi.stubEnv('CARRYOVER_CACHE', '/dev/null/cache');
  expect(await project(INSTALL, [{ 'deps.lock': 'one' }]).run(0, 'cat node_modules/dep/*')).toBe('one');
});

test('grading uses a path again, clean, and never one that an attempt had', async () => {
  const prepared = await project(INSTALL, [{ 'deps.lock': 'one' }]).open(0);
  const visit = async (dir) => (sh('test ! -e seen && touch seen', dir), dir);
  const paths: string[] = [];
  for (const lend of [prepared.inCopy, prepared.inGradingCopy, prepared.inCopy, prepared.inGradingCopy])
    paths.push(await lend(visit));
  await prepared.close();
  expect(paths.map((path) => paths.indexOf(path))).toEqual([0, 1, 2, 1]);
});
