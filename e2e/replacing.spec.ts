import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, runCli, test } from './app';

const ANALYZE = ['analyze', '--board', resolve('fixtures/boards/scores.csv')];
const PLAN = 'trial plan --baseline A --challenger B --harness h --grading g --task t1'.split(' ');

function within(cwd) {
  const read = (name) => readFileSync(join(cwd, name), 'utf8');
  const run = (status, ...args) => {
    const result = runCli(args, { cwd });
    expect(result.status, result.stderr).toBe(status);
    return result.stderr;
  };
  const edit = (name, from, to) => writeFileSync(join(cwd, name), read(name).replace(from, to));
  return { read, run, edit };
}

test('a report’s closed rounds and an edited memo outlive --out, unless it is forced', ({ folder }) => {
  const { read, run, edit } = within(folder);
  copyFileSync('fixtures/frozen/report-v2/rounds.carryover', join(folder, 'a.carryover'));
  const before = read('a.carryover');
  expect(run(2, ...ANALYZE, '--out', 'a.md', '--out', 'a.carryover')).toMatch(/2 closed rounds.*--force/);
  expect([read('a.carryover'), existsSync(join(folder, 'a.md'))]).toEqual([before, false]);
  const outs = ['carryover', 'html', 'md', 'csv', 'pptx'].flatMap((ending) => ['--out', `a.${ending}`]);
  run(0, ...ANALYZE, ...outs, '--force');
  run(0, ...ANALYZE, ...outs, '--title', 'Again');
  expect(read('a.md')).toContain('Again');
  edit('a.md', 'Again', 'In my words');
  expect(run(2, ...ANALYZE, '--out', 'a.md')).toContain('edited');
});

test('an edited draft and a corrected profile outlive --out, unless it is forced', ({ folder }) => {
  const { read, run, edit } = within(folder);
  run(0, ...PLAN, '--out', 'd.json');
  run(0, ...PLAN, '--seed', '2', '--out', 'd.json');
  edit('d.json', '"hypothesis": ""', '"hypothesis": "Mine"');
  expect(run(2, ...PLAN, '--out', 'd.json')).toContain('a draft that was edited');
  run(0, 'trial', 'lock', 'd.json', '--out', 'd.json');
  expect(read('d.json')).toContain('Mine');
  run(0, ...PLAN, '--out', 'd.json', '--force');
  copyFileSync('fixtures/frozen/profile-v1.json', join(folder, 'w.json'));
  expect(run(2, 'profile', '.', '--out', 'w.json')).toContain('typed in');
});
