// The command line as npm installs it for someone who has no checkout.
import { execFileSync } from 'node:child_process';
import {
  copyFileSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runIsolated } from '../scripts/lib/isolation.mjs';
import { root } from '../scripts/lib/paths.mjs';
import { git, pythonRepo, removeTempFolders, tempFolder } from '../testing/git-repo';
import { expect, test } from './app';
import { repoThatNeedsTheSeal } from './seal-steps';

test.skip(process.platform !== 'linux', 'Installing is tested on Linux.');
test.afterAll(removeTempFolders);

// The caller's `npm run` must not choose the project or the build folder.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(?:CARRYOVER_DIST|FORCE_COLOR|npm_config_local_prefix)$/.test(name),
  ),
);
const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

/** The source as it stands, committed or not, and unbuilt. */
function copyOfSource() {
  const copy = tempFolder('source');
  const paths = run(root, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const path of paths)
    if (path && existsSync(join(root, path))) cpSync(join(root, path), join(copy, path));
  return copy;
}

function installAndAnalyze(folder, source) {
  writeFileSync(join(folder, 'package.json'), '{}');
  run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', source);
  const modules = join(folder, 'node_modules');
  expect(readdirSync(modules).filter((name) => !name.startsWith('.'))).toEqual(['carryover']);
  expect(readdirSync(join(modules, 'carryover', 'dist'))).toEqual(['cli']);

  copyFileSync(join(root, 'fixtures/boards/scores.csv'), join(folder, 'scores.csv'));
  const carryover = (...args) => run(folder, join(modules, '.bin', 'carryover'), ...args);
  const board = ['--board', 'scores.csv', '--benchmark', 'swe-bench-verified', '--as-of', '2025-12-01'];
  // Of 500 tasks, 74.4% and 70.6% overlap (about ±4 each); 55.4% is far below.
  const verdict = 'This board may narrow your shortlist to 2 of 4';
  expect(carryover('analyze', ...board, '--repo', pythonRepo(), '--out', 'brief.html')).toContain(verdict);
  expect(readFileSync(join(folder, 'brief.html'), 'utf8')).toMatch(/recharts-surface/);
  expect(carryover('verify', 'brief.html')).toContain('is intact');
}

test('installed from the tarball of npm pack, it runs the main job and a sealed check', ({ folder }) => {
  test.setTimeout(300_000);
  const source = copyOfSource();
  symlinkSync(join(root, 'node_modules'), join(source, 'node_modules'));
  run(source, 'npm', 'pack');
  installAndAnalyze(
    folder,
    join(
      source,
      readdirSync(source).find((name) => name.endsWith('.tgz')),
    ),
  );

  const { dir, commands } = repoThatNeedsTheSeal(1);
  const candidates = ['--baseline', 'Old', '--challenger', 'New'];
  const agents = ['--agent-command', 'Old=true', '--agent-command', 'New=false'];
  const tasks = ['--repo', dir, '--tasks', '1', '--grading', commands.grading];
  const program = join(folder, 'node_modules', '.bin', 'carryover');
  const trial = (...args) => runIsolated([program, 'trial', ...args], { cwd: folder });
  expect(trial('plan', ...candidates, ...agents, ...tasks, '--out', 'draft.json')).toBe(0);
  const check = ['check', 'draft.json', '--repo', dir, '--yes', '--out'];
  expect(trial(...check, 'checked.json')).toBe(0);
  expect(trial('lock', 'checked.json', '--out', 'locked.json')).toBe(0);
  // Without the sandbox its grading reads the clone, so the task does not hold.
  expect(trial(...check, 'unsealed.json', '--unsealed')).not.toBe(0);
});

test('installed from a git address, it builds itself and runs the main job', ({ folder }) => {
  test.setTimeout(600_000);
  const source = copyOfSource();
  for (const args of [['init'], ['add', '.'], ['commit', '-m', 'Source']]) git(source, args);
  installAndAnalyze(folder, `git+${pathToFileURL(source)}`);
});
