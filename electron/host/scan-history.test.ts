import { afterAll, describe, expect, it } from 'vitest';
import { EMPTY_PROFILE, shapeOf } from '../../app/core/profile';
import { git, gitRepo, goRepo, lines, pythonRepo, removeTempFolders } from '../../testing/git-repo';
import { scanRepository } from './scan';

afterAll(removeTempFolders);

const ROOT = { files: { 'README.md': 'Shop\n' } };
const BOT = 'dependabot[bot] <bot@example.com>';
const scanOf = (commits) => scanRepository(gitRepo(commits, { checkout: false }));
const shape = (scan) => shapeOf({ ...EMPTY_PROFILE, scans: [scan] });
const leftOut = (scan, reason) => scan.leftOut.find((entry) => reason.test(entry.reason))?.count ?? 0;
const run = (count, date, file = 'a.py') =>
  Array.from({ length: count }, (_, n) => ({ files: { [file]: lines(1, n) }, ...(n === 0 && { date }) }));

describe('a change', () => {
  it('is sized, named and checked for tests', async () => {
    for (const [folder, language] of [
      [pythonRepo(), 'Python'],
      [goRepo(), 'Go'],
    ]) {
      const scan = await scanRepository(folder);
      expect(shape(scan)).toMatchObject({ languages: { [language]: 1 }, changeCount: 120, medianLines: 9 });
      expect(shape(scan).withTests).toBeCloseTo(0.8);
      expect(scan.commit).toBe(git(folder, ['rev-parse', 'HEAD']));
      expect(scan.period).toEqual({ from: '2025-01-01', to: '2025-01-06' });
      expect(JSON.stringify(scan)).not.toMatch(/Test Author|example\.com|carryover-test|part_/);
    }
  });

  it('counts added and deleted source lines only, under its main language', async () => {
    const scan = await scanOf([
      { files: { 'a.py': lines(4), 'old.go': lines(9, 'old') } },
      {
        files: {
          'a.py': lines(3, 'new'),
          'b.js': lines(5, 'b'),
          'docs/a.py': lines(50, 'd'),
          'uv.lock': lines(9000),
        },
      },
      { files: { 'old.go': null, 'tests/data.bin': '\0\0' } },
      { files: { 'tests/test_a.py': lines(7, 't'), 'blob.py': '\0\0' } },
      {},
    ]);
    expect(scan.changes).toEqual([
      ['Go', 9, true],
      ['Python', 12, false],
    ]);
    expect([leftOut(scan, /No source lines/), leftOut(scan, /First commit/)]).toEqual([2, 1]);
  });

  it('follows renames, whatever the names hold', async () => {
    const odd = 'café\t1\t"b"\nc.py';
    const scan = await scanOf([
      { files: { 'a.py': lines(100) } },
      { renames: { 'a.py': '1\t2\tb.py' } },
      { files: { '1\t2\tb.py': null, [odd]: lines(103) } },
      { files: { [odd]: lines(105) } },
    ]);
    expect(scan.changes).toEqual([
      ['Python', 2, false],
      ['Python', 3, false],
    ]);
  });

  const branch = [1, 2, 3].map((n) => ({ branch: 'topic', files: { 'a.py': lines(n * 10) } }));
  it.each([
    ['squashed, the branch kept', {}],
    ['merged', { merge: 'topic' }],
  ])('is one for three commits %s', async (_, how) => {
    const scan = await scanOf([ROOT, ...branch, { ...how, files: { 'a.py': lines(30) } }]);
    expect(scan.changes).toEqual([['Python', 30, false]]);
  });

  it('is the work of a bot by who wrote it, not by who merged it', async () => {
    const add = (count) => ({ files: { [`f${count}.py`]: lines(count, count) } });
    const scan = await scanOf([
      ROOT,
      { ...add(1), author: BOT },
      { ...add(2), author: BOT, branch: 'update' },
      { ...add(2), merge: 'update' },
      { ...add(3), branch: 'topic' },
      { author: BOT, branch: 'topic' },
      { ...add(3), author: BOT, merge: 'topic' },
    ]);
    expect(scan.changes).toEqual([['Python', 3, false]]);
    expect(leftOut(scan, /bots/)).toBe(2);
  });
});

it('lets 100 lines of Rust lead 5,000 of vendored C and a 2 MB notebook, and lists what was left out', async () => {
  const notebook = JSON.stringify({ cells: [{ source: ['a\n', 'b\n', 'c'], outputs: ['x'.repeat(2e6)] }] });
  const scan = await scanOf([
    ROOT,
    { files: { 'src/main.rs': lines(100), 'vendor/z/z.c': lines(5000), 'plot.ipynb': notebook } },
  ]);
  expect(scan.changes).toEqual([['Rust', 100, false]]);
  expect(shape(scan).languages).toEqual({ Rust: 1 });
  expect([leftOut(scan, /Vendored/), leftOut(scan, /Notebooks/)]).toEqual([1, 1]);
});

it('counts the part of a vendor folder that .gitattributes claims', async () => {
  const scan = await scanOf([
    { files: { '.gitattributes': 'vendor/ours/** -linguist-vendored\n' } },
    { files: { 'vendor/ours/a.go': lines(6), 'vendor/theirs/a.go': lines(4000, 'b') } },
  ]);
  expect(scan.changes).toEqual([['Go', 6, false]]);
});

describe('the window', () => {
  it('is the twelve months before the newest commit', async () => {
    const scan = await scanOf([
      ROOT,
      ...run(50, '2020-01-01', 'a.go'),
      ...run(10, '2020-03-01'),
      ...run(120, '2021-02-01'),
    ]);
    expect(scan.changes).toHaveLength(130);
    expect(scan.period.from).toBe('2020-03-01');
    expect(scan.notes).toEqual([]);
  });

  it('reaches back for 100 changes, past commits that are none', async () => {
    const scan = await scanOf([
      ROOT,
      ...run(200, '2018-01-01'),
      ...run(300, '2019-01-01', 'a.md'),
      ...run(30, '2021-01-01'),
    ]);
    expect(scan.changes).toHaveLength(100);
    expect(leftOut(scan, /No source lines/)).toBe(300);
    expect(scan.notes.join()).toMatch(/older ones count too/);
  });

  it('is not ended by one wrong clock', async () => {
    const scan = await scanOf([
      ROOT,
      ...run(50, '2021-01-01'),
      ...run(1, '1980-01-01', 'b.py'),
      ...run(110, '2021-02-01'),
    ]);
    expect(scan.changes).toHaveLength(161);
  });

  it('holds the newest 2,000 at most, with progress that only advances', async () => {
    const seen = [];
    const folder = gitRepo([ROOT, ...run(300, '2021-01-01', 'a.go'), ...run(2000, '2021-02-01')]);
    const scan = await scanRepository(folder, { onProgress: ({ share }) => seen.push(share ?? 0) });
    expect(shape(scan)).toMatchObject({ changeCount: 2000, languages: { Python: 1 } });
    expect(seen).toEqual(seen.toSorted((a, b) => a - b));
    expect(seen.at(-1)).toBeGreaterThan(0.5);
  });
});
