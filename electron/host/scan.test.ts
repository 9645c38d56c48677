import { mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { EMPTY_PROFILE, Profile, shapeOf } from '../../app/core/profile';
import { git, gitRepo, lines, pythonRepo, removeTempFolders, tempFolder } from '../../testing/git-repo';
import { scanRepository } from './scan';

let origin, whole;
beforeAll(async () => {
  origin = pythonRepo();
  whole = await scanRepository(origin);
});
afterAll(removeTempFolders);

const shape = (scan) => shapeOf({ ...EMPTY_PROFILE, scans: [Profile.shape.scans.element.parse(scan)] });

function cloneOf(source, ...options) {
  const folder = tempFolder(options.includes('--bare') ? 'python-shop.git' : 'python-shop');
  git(source, ['config', 'uploadpack.allowFilter', 'true']);
  git(folder, ['clone', '--quiet', ...options, pathToFileURL(source).href, '.']);
  return folder;
}

function write(folder, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

/** Runs the git command that a note quotes. */
const follow = (folder, notes) => git(folder, /"git ([^"]+)"/.exec(notes.join())[1].split(' '));

describe('kinds of repository', () => {
  it('gives a bare clone, a worktree and a .git folder the figures of the checkout', async () => {
    const worktree = tempFolder('python-shop');
    git(cloneOf(origin), ['worktree', 'add', '--quiet', '--detach', worktree]);
    write(worktree, { 'untracked.go': lines(500), '.gitattributes': '*.py -diff\n' });
    for (const folder of [cloneOf(origin, '--bare'), worktree, join(origin, '.git')]) {
      const branch = folder === worktree ? undefined : 'main';
      expect(await scanRepository(folder)).toEqual({ ...whole, branch });
    }
  });

  it('leaves size unknown in a clone of depth 1, with the command that deepens it', async () => {
    const folder = cloneOf(origin, '--depth=1');
    const scan = await scanRepository(folder);
    expect(shape(scan)).toMatchObject({
      sizes: null,
      withTests: null,
      changeCount: 0,
      languages: { Python: 1 },
    });
    expect(scan.leftOut).toContainEqual({
      reason: expect.stringMatching(/shallow/),
      count: 1,
      of: 'commits',
    });
    follow(folder, scan.notes);
    expect(await scanRepository(folder)).toEqual(whole);
  });

  it('never fetches into a partial clone, and gives the command that does', async () => {
    const source = gitRepo([1, 2, 3].map((n) => ({ files: { 'a.py': lines(n) } })));
    for (const filter of ['blob:none', 'tree:0']) {
      const folder = cloneOf(source, `--filter=${filter}`);
      const before = git(folder, ['count-objects', '-v']);
      const scan = await scanRepository(folder);
      expect(scan).toMatchObject({ changes: [], bytes: { Python: lines(3).length } });
      expect(git(folder, ['count-objects', '-v'])).toBe(before);
      follow(folder, scan.notes);
      expect((await scanRepository(folder)).changes).toHaveLength(2);
    }
    await expect(scanRepository(cloneOf(source, '--bare', '--filter=blob:none'))).rejects.toThrow(
      /partial clone/,
    );
  });

  it('leaves submodules out, and profiles one that is chosen', async () => {
    const folder = gitRepo([{ files: { 'a.go': lines(3) } }]);
    git(folder, ['-c', 'protocol.file.allow=always', 'submodule', '--quiet', 'add', origin, 'shop.js']);
    git(folder, ['commit', '--quiet', '-m', 'Add a submodule']);
    const scan = await scanRepository(folder);
    expect([scan.changes, Object.keys(scan.bytes)]).toEqual([[], ['Go']]);
    expect(scan.notes.join()).toMatch(/1 submodule is left out/);
    expect((await scanRepository(join(folder, 'shop.js'))).changes).toEqual(whole.changes);
  });

  it('counts only what lies under a subfolder, and the tests that serve it', async () => {
    const folder = gitRepo([
      { files: { '.gitlab-ci.yml': '', '.gitattributes': 'made.py linguist-generated\n' } },
      {
        files: {
          'apps/api/a.py': lines(4, 'a'),
          'apps/[w]eb/a.ts': lines(90, 'w'),
          'apps/[w]eb/a.test.ts': 'a\n',
        },
      },
      {
        files: {
          'apps/api/b.py': lines(5, 'b'),
          'apps/api/made.py': lines(70, 'm'),
          'tests/test_b.py': 'b\n',
        },
      },
      { files: { 'apps/api2/c.py': lines(6, 'c'), 'apps/web/c.ts': lines(7, 'd') } },
    ]);
    expect(await scanRepository(join(folder, 'apps/api'))).toMatchObject({
      name: 'project/apps/api',
      changes: [
        ['Python', 5, true],
        ['Python', 4, false],
      ],
      bytes: { Python: lines(4, 'a').length + lines(5, 'b').length },
      conventions: [{ kind: 'ci', name: 'GitLab CI' }],
    });
    expect((await scanRepository(join(folder, 'apps/[w]eb'))).changes).toEqual([['TypeScript', 90, true]]);
  });
});

describe('with no history', () => {
  const files = {
    'a.go': 'abc',
    'b/c.py': 'a',
    'node_modules/x/i.js': lines(99),
    'env/pyvenv.cfg': '',
    'env/x.py': lines(99),
  };

  it.each([
    ['a folder without git', () => tempFolder(), /not a git repository/],
    ['a repository with no commits', () => gitRepo([]), /no commits/],
    ['an untracked subfolder', () => join(cloneOf(origin), 'new'), /tracks no files/],
  ])('takes the mix of %s from its bytes', async (_, make, note) => {
    const folder = write(make(), files);
    symlinkSync(folder, join(folder, 'loop'), 'junction');
    const scan = await scanRepository(folder);
    expect(shape(scan)).toMatchObject({
      languages: { Go: 0.75, Python: 0.25 },
      languagesFrom: 'bytes',
      sizes: null,
    });
    expect(scan.commit).toBeNull();
    expect(scan.notes.join()).toMatch(note);
  });

  it('knows nothing of an empty bare repository', async () => {
    expect(shape(await scanRepository(cloneOf(gitRepo([]), '--bare'))).languages).toBeNull();
  });
});

it('explains a folder that cannot be scanned', async () => {
  const damaged = cloneOf(origin);
  rmSync(join(damaged, '.git/objects/pack'), { recursive: true });
  for (const [dir, message] of [
    [join(origin, 'missing'), /missing: There is no such folder/],
    [join(origin, 'README.md'), /a file, not a folder/],
    [damaged, /could not read this repository.*git fsck/],
  ]) {
    await expect(scanRepository(dir)).rejects.toMatchObject({
      name: 'InputError',
      message: expect.stringMatching(message),
    });
  }
});
