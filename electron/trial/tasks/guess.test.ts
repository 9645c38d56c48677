import { afterAll, expect, test } from 'vitest';
import { gitRepo, removeTempFolders } from '../../../testing/git-repo';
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
  [/go mod download/, /go test/, { 'go.mod': 'module a', 'a.go': '1' }],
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
