import { chmodSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { git, gitRepo, removeTempFolders } from '../../../testing/git-repo';
import { parseDiff } from './parse-diff';

afterAll(removeTempFolders);

test.skipIf(process.platform === 'win32')('every kind of change that git writes is read', () => {
  const files = { 'gone.js': 'a\n', 'run.sh': 'a\n', 'q.sql': '-- a\nkeep\n', 'dos.txt': 'a\r\nb\r\n' };
  const dir = gitRepo([{ message: 'Start', files }]);
  rmSync(join(dir, 'gone.js'));
  chmodSync(join(dir, 'run.sh'), 0o755);
  symlinkSync('run.sh', join(dir, 'link'));
  const written = {
    'q.sql': '++ b\nkeep',
    'dos.txt': 'a\r\nc\r\n',
    'é "x".js': 'diff --git a/x b/x\n',
    empty: '',
    'logo.png': Buffer.from([0, 1, 2, 255]),
  };
  for (const [name, content] of Object.entries(written)) writeFileSync(join(dir, name), content);
  git(dir, ['add', '-A']);
  const read = parseDiff(`${git(dir, ['diff', '--cached', '--no-renames', '--binary', '--full-index'])}\n`);
  expect(read.map(({ path, notes, hunks }) => [path, notes, hunks.flatMap(({ lines }) => lines)])).toEqual([
    ['dos.txt', [], [' a\r', '-b\r', '+c\r']],
    ['empty', ['new'], []],
    ['gone.js', ['deleted'], ['-a']],
    ['link', ['new', 'symbolic link'], ['+run.sh', '\\ No newline at end of file']],
    ['logo.png', ['new', 'binary'], []],
    ['q.sql', [], ['--- a', '-keep', '+++ b', '+keep', '\\ No newline at end of file']],
    ['run.sh', ['mode 100644 to 100755'], []],
    ['é "x".js', ['new'], ['+diff --git a/x b/x']],
  ]);
  expect(read.at(-1).hunks[0].newStart).toBe(1);
});
