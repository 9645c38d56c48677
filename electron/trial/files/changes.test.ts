import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, describe, expect, it } from 'vitest';
import { git, gitRepo, lines, pythonRepo, removeTempFolders, tempFolder } from '../../../testing/git-repo';
import { listChanges } from './changes';

afterAll(removeTempFolders);

const ROOT = { files: { 'README.md': 'Shop\n' } };
const tested = (name, count = 3, top = '') => ({
  [`${top}shop/${name}.py`]: lines(count, name),
  [`${top}tests/test_${name}.py`]: lines(5, `test_${name}`),
});

describe('the changes that could be tasks', () => {
  it('touch source and tests that still exist, and are not by bots', async () => {
    const folder = gitRepo([
      ROOT,
      { files: tested('a') },
      { files: tested('bot'), author: 'dependabot[bot] <bot@example.com>' },
      { files: { 'shop/b.py': lines(2) } },
      { files: { 'tests/test_b.py': lines(2, 'b') } },
      { files: { 'shop/c.py': lines(2, 'c'), 'tests/test_b.py': null } },
      {
        files: { ...tested('é d', 8), 'tests/test_bot.py': null },
        renames: { 'tests/test_a.py': 'tests/test_z.py' },
      },
    ]);
    const entry = (back, lines, testFiles) => ({
      ...{ repository: 'project', title: 'Change', language: 'Python', lines, testFiles },
      landedOn: expect.stringMatching(/^\d{4}-\d\d-\d\d$/),
      base: git(folder, ['rev-parse', `HEAD~${back + 1}`]),
      reference: git(folder, ['rev-parse', `HEAD~${back}`]),
    });
    expect(await listChanges(folder)).toEqual([
      entry(0, 8, ['tests/test_z.py', 'tests/test_é d.py']),
      entry(5, 3, ['tests/test_a.py']),
    ]);
  });

  it.each([
    ['Merge pull request #7 from someone/coupons\n\nAccept coupons', 'Accept coupons'],
    ["Merge branch 'coupons' into 'main'\n\nAccept\ncoupons\n\nSee merge request shop!7", 'Accept coupons'],
    ["Merge branch 'coupons' into 'main'\n\nSee merge request shop!7", 'Change'],
    ['Merge pull request #7 from someone/coupons', 'Change'],
    ['Merge pull request #7: Accept coupons', 'Accept coupons'],
    ['Merge two baskets (#7)\n\nThey were kept apart.', 'Merge two baskets (#7)'],
  ])('take a merge whole, under its title: %j', async (message, title) => {
    const folder = gitRepo([
      ROOT,
      { branch: 'topic', files: tested('a') },
      { branch: 'topic', files: tested('b') },
    ]);
    const base = git(folder, ['rev-parse', 'HEAD']);
    git(folder, ['merge', '--no-ff', '-m', message, 'topic']);
    expect(await listChanges(folder)).toMatchObject([
      { title, base, lines: 6, testFiles: ['tests/test_a.py', 'tests/test_b.py'] },
    ]);
  });

  it('are those of a subfolder alone', async () => {
    const folder = gitRepo([ROOT, { files: tested('a', 3, 'api/') }, { files: tested('b', 4, 'web/') }]);
    expect(await listChanges(join(folder, 'api'))).toMatchObject([
      { repository: 'project/api', lines: 3, testFiles: ['api/tests/test_a.py'] },
    ]);
  });

  it('are the same in a bare clone, a worktree and a submodule, and none are its parent’s', async () => {
    const source = gitRepo([ROOT, { files: tested('a') }]);
    const [bare, worktree, parent] = [tempFolder(), tempFolder(), gitRepo([ROOT])];
    git(bare, ['clone', '--bare', source, '.']);
    git(source, ['worktree', 'add', '--detach', worktree]);
    git(parent, ['-c', 'protocol.file.allow=always', 'submodule', 'add', source, 'inner']);
    git(parent, ['commit', '-m', 'Add a submodule']);
    const reference = git(source, ['rev-parse', 'HEAD']);
    for (const folder of [bare, worktree, join(parent, 'inner')])
      expect(await listChanges(folder)).toMatchObject([
        { reference, lines: 3, testFiles: ['tests/test_a.py'] },
      ]);
    await expect(listChanges(parent)).rejects.toThrow('no change to source');
  });

  it('name no author and no place on this machine', async () => {
    const changes = await listChanges(pythonRepo());
    expect(changes).toHaveLength(96);
    expect(JSON.stringify(changes)).not.toMatch(/Test Author|example\.com|carryover-test/);
  });

  it('are refused, with the reason, where there are none', async () => {
    await expect(listChanges(tempFolder())).rejects.toThrow('not a git repository');
    await expect(listChanges(gitRepo([]))).rejects.toThrow('no commits');
    await expect(listChanges(gitRepo([{ files: tested('a') }]))).rejects.toThrow('no change to source');
    await expect(listChanges(gitRepo([ROOT, { files: { 'a.py': lines(1) } }]))).rejects.toThrow(
      'none also adds or edits a test',
    );
    const source = gitRepo([ROOT, { files: tested('a') }, { files: tested('a', 9) }]);
    git(source, ['config', 'uploadpack.allowFilter', 'true']);
    for (const [flag, reason] of [
      ['--depth=1', '--unshallow'],
      ['--filter=blob:none', 'partial clone'],
    ]) {
      const clone = tempFolder();
      git(clone, ['clone', flag, pathToFileURL(source).href, '.']);
      await expect(listChanges(clone)).rejects.toThrow(reason);
    }
  });

  it('leave no rejection unhandled, whenever they are cancelled', async () => {
    const folder = gitRepo([ROOT, { files: tested('cart') }]);
    const unhandled = [];
    const keep = (reason) => unhandled.push(reason);
    process.on('unhandledRejection', keep);
    for (let ms = 0; ms < 100; ms++)
      await listChanges(folder, { signal: AbortSignal.timeout(ms) }).catch(() => null);
    process.off('unhandledRejection', keep);
    expect(unhandled).toEqual([]);
  }, 60_000);

  it('stop when cancelled', async () => {
    const controller = new AbortController();
    const onProgress = ({ share }) => share !== null && controller.abort(new Error('Cancelled'));
    await expect(listChanges(pythonRepo(), { signal: controller.signal, onProgress })).rejects.toThrow(
      'Cancelled',
    );
  });
});
