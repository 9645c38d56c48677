import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { git, removeTempFolders, tempFolder } from '../../testing/git-repo';
import { changedFiles } from './changes.mjs';
import { namesOfFailed, runSideBySide } from './steps.mjs';

afterAll(removeTempFolders);

const node = (name, code, ...args) => ({ name, command: [process.execPath, '-e', code, ...args] });

async function runOn(cores, steps) {
  const said = [];
  const ended = await runSideBySide(steps, { cores, say: (text) => said.push(text) });
  return { failed: namesOfFailed(ended), blocks: said.slice(1).map((text) => text.replace(/ in \d+ s/, '')) };
}

test('steps run at the same time, and the output of each stays in one piece', async () => {
  const folder = tempFolder();
  // Each ends only when the other has started.
  const meet = `const [mine, other] = process.argv.slice(1);
    console.log('before');
    fs.writeFileSync(mine, '');
    setInterval(() => fs.existsSync(other) && (console.log('after'), process.exit()), 10);`;
  const [a, b] = [join(folder, 'a'), join(folder, 'b')];
  const { blocks } = await runOn(2, [node('A', meet, a, b), node('B', meet, b, a)]);
  expect(blocks.sort()).toEqual(['\n== A: passed\nbefore\nafter', '\n== B: passed\nbefore\nafter']);
});

test('no more steps run at once than there are cores', async () => {
  const hold = 'fs.mkdirSync(process.argv[1]); setTimeout(() => fs.rmdirSync(process.argv[1]), 200);';
  const lock = join(tempFolder(), 'lock');
  expect((await runOn(1, [node('A', hold, lock), node('B', hold, lock)])).failed).toEqual([]);
});

test('a step that fails, is killed or cannot start hides no other', async () => {
  const { failed, blocks } = await runOn(1, [
    node('Fails', 'console.error("why"); process.exit(3)'),
    node('Killed', 'process.kill(process.pid, "SIGKILL")'),
    { name: 'Missing', command: [join(tempFolder(), 'missing')] },
    node('Passes', ''),
  ]);
  expect(failed).toEqual(['Fails', 'Killed', 'Missing']);
  expect([blocks[0], blocks[3]]).toEqual(['\n== Fails: failed\nwhy', '\n== Passes: passed']);
});

test('a change is what the branch committed, edited or added, and nothing that main did meanwhile', () => {
  const folder = tempFolder();
  const write = (name, text = name) => writeFileSync(join(folder, name), text);
  const commit = (...names) => {
    for (const name of names) write(name);
    git(folder, ['add', '.']);
    git(folder, ['commit', '-m', 'Work']);
  };
  git(folder, ['init', '-b', 'main']);
  write('.gitignore', 'ignored');
  commit('edited', 'deleted', 'theirs');
  git(folder, ['branch', 'work']);
  write('theirs', 'changed on main');
  commit();
  git(folder, ['switch', 'work']);
  commit('committed');
  for (const name of ['edited', 'new größe', 'ignored']) write(name, 'changed');
  rmSync(join(folder, 'deleted'));

  expect(changedFiles('main', folder)).toEqual(['committed', 'edited', 'new größe']);
  expect(() => changedFiles('trunk', folder)).toThrow('Could not compare with "trunk"');
});
