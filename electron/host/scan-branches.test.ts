// Histories in which a commit on the current branch is not one piece of work.
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, describe, expect, it, vi } from 'vitest';
import { findBenchmark } from '../../app/core/catalog';
import { contextOf } from '../../app/core/method/rule/context';
import { askShape } from '../../app/core/method/rule/shape';
import { EMPTY_PROFILE, shapeOf } from '../../app/core/profile';
import { readProfileFile, writeProfileFile } from '../../app/report/file/profile';
import { newReport } from '../../app/report/model/report';
import { git, gitRepo, lines, removeTempFolders, tempFolder } from '../../testing/git-repo';
import { listChanges } from '../trial/files/changes';
import { scanRepository } from './scan';

afterAll(removeTempFolders);
afterEach(() => vi.unstubAllEnvs());

const ROOT = { files: { 'README.md': 'Shop\n' } };
const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const profileOf = (scan) => ({ ...EMPTY_PROFILE, scans: [scan] });
const shape = (scan) => shapeOf(profileOf(scan));
const build = (commits) => gitRepo([ROOT, ...commits], { checkout: false });
const work = (id) => ({ [`a${id}.py`]: lines(20, id), [`tests/test_${id}.py`]: lines(3, `t${id}`) });
const results = (profile) =>
  askShape(findBenchmark('swe-bench-verified'), contextOf({ ...newReport('2026-01-01'), profile }))
    .checks.filter(({ id }) => id === 'change' || id === 'tests')
    .map(({ result }) => result);

/** 24 releases, each of five changes of 20 lines. */
function released(message, branchOf = () => 'develop', { squashed = false, title = () => 'Change' } = {}) {
  return build(
    times(24, (release) => {
      const branch = branchOf(release);
      const changes = times(5, (n) => ({
        branch,
        files: work(`${release}_${n}`),
        message: title(5 * release + n),
      }));
      const files = Object.assign({}, ...changes.map((change) => change.files));
      return [...changes, { merge: squashed ? undefined : branch, message: message(release), files }];
    }).flat(),
  );
}

describe('a main that gets only releases', () => {
  it.each([
    (n) => `Merge branch 'release/1.${n}'`,
    (n) => `Merge pull request #${n} from shop/develop`,
    (n) => `Merged in release-${n} (pull request #${n})`,
  ])('gives way to the branch with the work (%#)', async (message) => {
    const folder = released(message);
    const scan = await scanRepository(folder);
    expect(shape(scan)).toMatchObject({ medianLines: 20, changeCount: 120 });
    expect(scan).toMatchObject({ branch: 'develop', commit: git(folder, ['rev-parse', 'develop']) });
    expect(scan.notes.join()).toContain('develop was read');
    expect(await listChanges(folder)).toHaveLength(120);

    git(folder, ['branch', '-D', 'develop']);
    expect(shape(await scanRepository(folder))).toMatchObject({ medianLines: 20, changeCount: 120 });
  });

  it('is read if it is asked for, and then neither passes nor fails a board until figures are typed', async () => {
    const scan = await scanRepository(
      released((n) => `Merge branch 'release/${n}'`),
      { branch: 'main' },
    );
    expect(shape(scan)).toMatchObject({
      medianLines: 100,
      notes: expect.arrayContaining([expect.stringMatching(/doubtful.*releases/)]),
    });
    const profile = readProfileFile('work.json', writeProfileFile(profileOf(scan)));
    expect(profile.scans[0].branch).toBe('main');
    expect(results(profile)).toEqual(['unknown', 'unknown']);
    const corrections = { ...profile.corrections, sizes: [1, 1, 0, 0], withTests: 1 };
    expect(results({ ...profile, corrections })).not.toContain('unknown');
    expect(shapeOf({ ...profile, corrections }).notes.join()).not.toContain('doubtful');
  });

  it('is doubtful where no branch holds the work', async () => {
    const folder = released(
      (n) => `Merge branch 'release/${n}'`,
      (n) => `release/${n}`,
    );
    expect(await scanRepository(folder)).toMatchObject({ branch: 'main', doubt: 'releases' });
  });

  it.each([
    (n) => `Develop (#${n})`,
    (n) => `Release/1.${n} (#${n})`,
    (n) => `Release 2.${n}.0`,
    (n) => `Merge develop into main (#${n})`,
    (n) => `Sprint ${n}`,
  ])('gives way too if they are squashed, or is doubtful (%#)', async (message) => {
    const folder = released(message, undefined, { squashed: true });
    expect(shape(await scanRepository(folder))).toMatchObject({ medianLines: 20, changeCount: 120 });
    git(folder, ['branch', '-D', 'develop']);
    expect(await scanRepository(folder)).toMatchObject({ branch: 'main', doubt: 'releases' });
  });

  it('is not a main where a new version follows every change', async () => {
    const commits = times(30, (n) => [
      { files: work(n) },
      { message: `v1.${n}.0`, files: { VERSION: `${n}` } },
    ]);
    const scan = await scanRepository(build(commits.flat()));
    expect([scan.doubt, shape(scan).medianLines]).toEqual([undefined, 20]);
  });

  it('gives way to a branch of any name that gathers pull requests, but not to one that is only reused', async () => {
    const from = (title) =>
      released(
        (n) => `Merge pull request #${n} from shop/preprod`,
        () => 'preprod',
        { title },
      );
    const gathered = await scanRepository(from((n) => `Add a part (#${100 + n})`));
    expect([gathered.branch, shape(gathered).medianLines]).toEqual(['preprod', 20]);
    const reused = await scanRepository(from(() => 'Step'));
    expect([reused.branch, reused.doubt, shape(reused).medianLines]).toEqual(['main', undefined, 100]);
  });

  it('is not a main that merges features', async () => {
    const scan = await scanRepository(
      released(
        (n) => `Merge branch 'release-notes-${n}'`,
        (n) => `topic${n}`,
      ),
    );
    expect([scan.branch, scan.doubt, shape(scan).medianLines]).toEqual(['main', undefined, 100]);
  });
});

it('reads a chosen branch, also one that only the remote has, and names the branches if there is none', async () => {
  const clone = tempFolder();
  git(clone, ['clone', '--quiet', build([{ branch: 'next', files: { 'a.go': lines(7) } }]), '.']);
  for (const branch of ['next', 'origin/next'])
    expect(await scanRepository(clone, { branch })).toMatchObject({
      branch: 'origin/next',
      changes: [['Go', 7, false]],
    });
  await expect(scanRepository(clone, { branch: '--all' })).rejects.toThrow(/no branch.*--all.*origin\/next/);
  await expect(scanRepository(tempFolder(), { branch: 'main' })).rejects.toThrow('not a git repository');
});

describe('pull requests rebased as five commits', () => {
  const rebased = (mark) =>
    build(
      times(25, (request) =>
        times(5, (n) => ({
          files: {
            [n === 4 ? `tests/test_${request}.py` : `a${request}_${n}.py`]: lines(5, `${request}_${n}`),
          },
          ...mark(request, n),
        })),
      ).flat(),
    );
  const at = (day, second) => new Date(Date.UTC(2025, 1, day, 0, 0, second)).toISOString();

  it.each([
    ['landed in one second', (request) => ({ date: at(request, 0) })],
    ['landed a second apart', (request, n) => ({ date: at(request, n) })],
    ['numbered in their subjects', (request, n) => ({ message: `Step ${n} (#${request})` })],
    [
      'numbered in a trailer',
      (request) => ({ message: `Step\n\nPR-URL: https://forge.test/pull/${request}` }),
    ],
  ])('count once each when %s', async (_, mark) => {
    const folder = rebased(mark);
    const scan = await scanRepository(folder);
    expect(scan.changes).toEqual(times(25, () => ['Python', 20, true]));
    expect(scan.doubt).toBeUndefined();
    expect((await listChanges(folder))[0]).toMatchObject({
      base: git(folder, ['rev-parse', 'HEAD~5']),
      lines: 20,
    });
  });

  it('are doubtful where nothing ties them together', async () => {
    const scan = await scanRepository(rebased(() => ({})));
    expect(scan.doubt).toBe('pieces');
    expect(results(profileOf(scan))).toEqual(['unknown', 'unknown']);
  });

  it.each([
    [
      'a queue lands squashed requests together',
      (request, n) => ({ date: at(request, 0), message: `Step (#${request * 5 + n})` }),
    ],
    ['the whole history was rewritten at once', () => ({ date: at(1, 0) })],
  ])('are not seen where %s', async (_, mark) => {
    expect((await scanRepository(rebased(mark))).changes).toHaveLength(100);
  });
});

it.each([1, 7])('is not misled by %i commits at the tip dated in the future', async (count) => {
  const edits = (total, file, date) =>
    times(total, (n) => ({ files: { [file]: lines(1, n) }, ...(n === 0 && { date }) }));
  const scan = await scanRepository(
    build([
      ...edits(300, 'a.py', '2025-01-01'),
      ...edits(90, 'a.go', '2025-06-01'),
      ...edits(count, 'b.go', '2096-01-01'),
    ]),
  );
  expect(scan.changes).toHaveLength(390 + count);
  expect(scan.period.to).toBe('2025-06-04');
  expect(scan.notes.join()).toContain('in the future');
});

it('takes the helpers of tests for tests, and words that only look like them for source', async () => {
  const helpers = [
    'a.test-helpers.ts',
    'a.test.utils.ts',
    'a.spec-helper.js',
    'testUtils.ts',
    'setupTests.ts',
    'a_test_helpers.go',
    'testutil.go',
    'spec_helper.rb',
    'ShopTestHelper.java',
    'vitest.setup.ts',
    'a.mock.ts',
    'a.fixtures.ts',
  ];
  const source = ['latest-helpers.ts', 'contestUtils.ts', 'helpers.ts', 'fixture.ts'];
  const scan = await scanRepository(
    build(
      [...helpers, ...source].map((name, n) => ({
        files: { [`src/${name}`]: lines(2, n), [`a${n}.py`]: lines(1, n) },
      })),
    ),
  );
  expect(scan.changes.toReversed()).toEqual([
    ...helpers.map(() => ['Python', 1, true]),
    ...source.map(() => ['TypeScript', 3, false]),
  ]);
});

describe('a sound repository that git refuses', () => {
  it('needs a newer git, if its format is unknown', async () => {
    const folder = build([]);
    // A git that knows reftable refuses this extension in the words that an older one has for reftable.
    appendFileSync(
      join(folder, '.git/config'),
      '[core]\nrepositoryformatversion = 1\n[extensions]\nlaterFormat = yes\n',
    );
    await expect(scanRepository(folder)).rejects.toThrow(/too old.*laterformat.*Update git/);
  });

  it('needs a checkout, if bare ones are forbidden', async () => {
    const bare = tempFolder();
    git(bare, ['clone', '--quiet', '--bare', build([]), '.']);
    for (const [name, value] of Object.entries({
      COUNT: '1',
      KEY_0: 'safe.bareRepository',
      VALUE_0: 'explicit',
    }))
      vi.stubEnv(`GIT_CONFIG_${name}`, value);
    await expect(scanRepository(bare)).rejects.toThrow(
      /bare repository.*safe\.bareRepository setting.*Clone it/,
    );
  });
});
