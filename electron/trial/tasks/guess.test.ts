import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { fillGrading } from '../../../app/trial/grading/fill-grading';
import { gitRepo, removeTempFolders, tempFolder } from '../../../testing/git-repo';
import { guessCommands } from './guess';

afterAll(removeTempFolders);

const guess = (files) => guessCommands(gitRepo([{ message: 'Start', files }]));
const node = (runner) => ({ 'package.json': `{"devDependencies":{"${runner}":"1"}}`, 'a.ts': '1' });

test.each([
  [
    /pip install|uv /,
    /pytest .*\{junit\} \{tests\}/,
    { 'pyproject.toml': '[project]\nname="a"', 'a.py': '1' },
  ],
  [/^npm ci/, /vitest run .*\{junit\} \{tests\}/, { ...node('vitest'), 'package-lock.json': '{}' }],
  [/pnpm.* install/, /jest .*\{tests\}/, { ...node('jest'), 'pnpm-lock.yaml': '' }],
  [
    /^npm install/,
    /vitest run/,
    {
      'package.json': '{"workspaces":["a"]}',
      'a/package.json': node('vitest')['package.json'],
      'a/a.ts': '1',
    },
  ],
  [/bun install --frozen-lockfile$/, /vitest run/, { ...node('vitest'), 'bun.lock': '' }],
  [/bun install --frozen-lockfile$/, /vitest run/, { ...node('vitest'), 'bun.lockb': '', 'yarn.lock': '' }],
  [/go mod download/, /go test -json .*> \{junit\}/, { 'go.mod': 'module a', 'a.go': '1' }],
  [/cargo/, /cargo test/, { 'Cargo.toml': '[package]\nname="a"', 'src/lib.rs': '1' }],
  [/mvn/, /mvn .*test/, { 'pom.xml': '<project/>', 'A.java': '1' }],
  [/gradlew/, /gradlew .*test/, { 'build.gradle': '', gradlew: '', 'A.java': '1' }],
  [/^$/, /^$/, { 'a.c': '1' }],
])('guesses %s and %s', async (setup, grading, files) => {
  expect(await guess(files)).toMatchObject({
    setup: expect.stringMatching(setup),
    grading: expect.stringMatching(grading),
  });
});

test('the language with the most files decides', async () => {
  const files = { ...node('vitest'), 'go.mod': 'module a', 'a.go': '1', 'b.go': '1' };
  expect((await guess(files)).grading).toContain('go test');
});

test.each(['examples/x', 'test/fixtures/x'])(
  'the runner of %s is not taken for the project’s',
  async (folder) => {
    const files = {
      'package.json': '{"scripts":{"test":"tap"}}',
      'a.js': '1',
      [`${folder}/package.json`]: node('jest')['package.json'],
    };
    expect((await guess(files)).grading).toBe('npm run test');
  },
);

const scripted = (scripts) => ({ 'package.json': JSON.stringify({ scripts }), 'a.ts': '1' });

test.each([
  [
    'TZ=UTC vitest --run --coverage -c unit.ts src',
    'TZ=UTC npx --no-install vitest run -c unit.ts --coverage.enabled=false --reporter=default',
  ],
  [
    'cross-env NODE_OPTIONS="--a --b" jest -i --bail -u',
    'NODE_OPTIONS="--a --b" npx --no-install jest -i --ci',
  ],
  [
    'node --experimental-vm-modules node_modules/jest/bin/jest.js',
    'NODE_OPTIONS="--experimental-vm-modules" npx --no-install jest --ci',
  ],
  [
    'eslint --config x.js . && A=$HOME/a npm run inner',
    'A="${HOME}/a" B=1 npx --no-install mocha -u tdd -r ./hook.js --reporter=xunit',
  ],
  ['bun test --preload ./dom.ts src', 'bun test --preload ./dom.ts --reporter=junit'],
  ['node --import tsx --test test/*.ts', 'node --import tsx --test --test-reporter=spec'],
])('grades as the script %s does', async (script, start) => {
  const { grading } = await guess(
    scripted({ test: script, inner: 'B=1 c8 mocha -u tdd -R dot -r ./hook.js spec' }),
  );
  expect(grading.slice(0, start.length)).toBe(start);
  expect(grading).toMatch(/(?:\{junit\}|--runTestsByPath) \{tests\}$/);
});

test('the suite runs what the script runs, and the type check is the project’s own', async () => {
  expect(await guess(scripted({ test: 'tsc -p spec.json && mocha "spec/**/*.js" lib/*.js' }))).toMatchObject({
    suite: expect.stringMatching(/mocha .*\{junit\} "spec\/\*\*\/\*\.js" lib\/\*\.js$/),
    typecheck: 'npx --no-install tsc -p spec.json',
  });
  expect((await guess(scripted({ test: 'jest', typecheck: 'tsc' }))).typecheck).toBe('npm run typecheck');
  expect(await guess(scripted({ test: 'jest' }))).not.toHaveProperty('typecheck');
});

test('each commit is installed from the kind of lock file that it has', async () => {
  const { setup } = await guessCommands(
    gitRepo([
      { files: node('vitest') },
      { files: { 'package-lock.json': '{}' } },
      { files: { 'package-lock.json': null, 'bun.lockb': 'a' } },
      { files: { 'bun.lockb': null, 'bun.lock': 'a' } },
    ]),
  );
  expect(setup.replace('npx --yes ', '')).toBe(
    'if [ -f bun.lock ] || [ -f bun.lockb ]; then bun install --frozen-lockfile; elif [ -f package-lock.json ]; then npm ci; else npm install --no-package-lock; fi',
  );
});

test('a workspace’s tests run in their own packages, with those packages’ variables', async () => {
  const member = (name) => ({
    [`packages/${name}/package.json`]: JSON.stringify({ scripts: { test: `OWN="${name}" node --test` } }),
    [`packages/${name}/test/a.js`]: `require('node:test')('in ${name}', () => require('node:assert').equal(require('node:path').basename(process.cwd()), process.env.OWN));`,
  });
  const dir = gitRepo([
    { files: { ...scripted({ test: 'turbo run test' }), ...member('a'), ...member('b c') } },
  ]);
  const { grading, suite } = await guessCommands(dir);
  for (const command of [grading, suite]) {
    const reports = join(tempFolder(), 'reports');
    const filled = fillGrading(command, ['packages/a/test/a.js', 'packages/b c/test/a.js'], reports);
    expect(spawnSync('sh', ['-c', filled], { cwd: dir }).status).toBe(0);
    const texts = readdirSync(reports).map((name) => readFileSync(join(reports, name), 'utf8'));
    expect(texts).toEqual([expect.stringContaining('"in a"'), expect.stringContaining('"in b c"')]);
  }
}, 30_000);
