import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { afterAll, afterEach, describe, expect, it, vi } from 'vitest';
import {
  git,
  gitRepo,
  goRepo,
  lines,
  pythonRepo,
  removeTempFolders,
  tempFolder,
} from '../../testing/git-repo';
import { listChanges } from '../trial/files/changes';
import { scanRepository } from './scan';

afterEach(() => vi.unstubAllEnvs());
afterAll(removeTempFolders);

const script = (path, body) => (writeFileSync(path, `#!/bin/sh\n${body}\n`, { mode: 0o755 }), path);
const stateOf = (folder) =>
  readdirSync(folder, { recursive: true })
    .sort()
    .map((path) => [path, statSync(join(folder, path)).mtimeMs]);

/** Puts a script ahead of git on the PATH; it runs `first`, then becomes the real git. */
function beforeGit(first) {
  const bin = tempFolder('bin');
  const real = execFileSync('sh', ['-c', 'command -v git'], { encoding: 'utf8' }).trim();
  script(join(bin, 'git'), `${first}\nexec "${real}" "$@"`);
  vi.stubEnv('PATH', bin + delimiter + process.env.PATH);
}

it("ignores the user's log settings and an inherited repository", async () => {
  const folder = gitRepo([{ files: { 'a.py': lines(50) } }, { files: { 'a.py': null, 'é.py': lines(52) } }]);
  const home = tempFolder('home');
  writeFileSync(join(home, 'attributes'), '*.py -diff\n');
  const settings = {
    'color.ui': 'always',
    'format.pretty': 'oneline',
    'log.decorate': 'full',
    'diff.renames': 'false',
    'diff.orderFile': 'missing',
    'i18n.logOutputEncoding': 'UTF-16',
    'core.bigFileThreshold': '1',
    'core.abbrev': '5',
    'core.attributesFile': join(home, 'attributes'),
  };
  for (const setting of Object.entries(settings)) git(home, ['config', '--file', 'config', ...setting]);
  const other = goRepo();
  vi.stubEnv('GIT_CONFIG_GLOBAL', join(home, 'config'));
  vi.stubEnv('GIT_DIR', join(other, '.git'));
  vi.stubEnv('GIT_WORK_TREE', other);
  vi.stubEnv('GIT_OBJECT_DIRECTORY', join(other, '.git/objects'));
  expect((await scanRepository(folder)).changes).toEqual([['Python', 2, false]]);
});

it('says so when git is not on the PATH', async () => {
  const folder = tempFolder();
  vi.stubEnv('PATH', folder);
  await expect(scanRepository(folder)).rejects.toThrow(/not on the PATH\. Install git/);
});

describe.skipIf(process.platform === 'win32')('with shell scripts', () => {
  it("runs none of a repository's programs, and writes nothing to it", async () => {
    const attributes = '* filter=own diff=own\n';
    const folder = gitRepo([
      { files: { '.gitattributes': attributes } },
      { files: { 'a.py': lines(4), 'test_a.py': lines(2, 'test') } },
    ]);
    const signed = git(folder, ['cat-file', 'commit', 'HEAD']).replace(
      '\n\n',
      '\ngpgsig -----BEGIN PGP SIGNATURE-----\n \n -----END PGP SIGNATURE-----\n\n',
    );
    git(folder, [
      'update-ref',
      'HEAD',
      git(folder, ['hash-object', '-t', 'commit', '-w', '--stdin'], signed),
    ]);
    writeFileSync(join(folder, '.git/info/attributes'), attributes);
    writeFileSync(join(folder, 'a.py'), lines(4, 'edit'));

    const tools = tempFolder('tools');
    const ran = join(tools, 'ran');
    const marker = (name) => script(join(tools, name), `echo ${name} >> "${ran}"`);
    for (const hook of ['post-index-change', 'reference-transaction', 'pre-auto-gc', 'post-checkout'])
      marker(hook);
    const programs = `core.fsmonitor core.pager pager.diff-tree pager.rev-list diff.external diff.own.command
      diff.own.textconv filter.own.clean filter.own.smudge gpg.program`.split(/\s+/);
    for (const name of programs) git(folder, ['config', name, marker(name)]);
    git(folder, ['config', 'core.hooksPath', tools]);
    git(folder, ['config', 'log.showSignature', 'true']);

    const before = stateOf(folder);
    expect((await scanRepository(folder)).changes).toEqual([['Python', 4, true]]);
    expect(await listChanges(folder)).toMatchObject([{ lines: 4, testFiles: ['test_a.py'] }]);
    expect(existsSync(ran)).toBe(false);
    expect(stateOf(folder)).toEqual(before);

    // Everyday commands do run them, so the set-up is live.
    git(folder, ['log', '-p']);
    git(folder, ['diff']);
    expect(readFileSync(ran, 'utf8').split('\n')).toEqual(
      expect.arrayContaining(['core.fsmonitor', 'diff.own.textconv', 'filter.own.clean', 'gpg.program']),
    );
  });

  it("passes on git's refusal of a repository that another user owns", async () => {
    const folder = gitRepo([{ files: { 'a.py': 'a\n' } }]);
    beforeGit(
      'export GIT_TEST_ASSUME_DIFFERENT_OWNER=1 GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1 GIT_CONFIG_COUNT=0',
    );
    await expect(scanRepository(folder)).rejects.toThrow(
      `another user owns it. If you trust it, run: git config --global --add safe.directory ${folder}`,
    );
  });

  it('says so when it has no temporary folder', async () => {
    const folder = gitRepo([{ files: { 'a.py': 'a\n' } }]);
    vi.stubEnv('TMPDIR', join(tempFolder(), 'missing'));
    await expect(scanRepository(folder)).rejects.toThrow(/needs a temporary folder.*TMPDIR/);
  });

  it('ends its git processes and clears up when cancelled', async () => {
    const [folder, temporary, started] = [pythonRepo(), tempFolder(), join(tempFolder(), 'started')];
    // Each diff stops itself, so only a kill can end it.
    beforeGit(`case "$*" in *diff-tree*) echo $$ >> "${started}"; kill -STOP $$;; esac`);
    vi.stubEnv('TMPDIR', temporary);
    const cancel = new AbortController();
    const scan = scanRepository(folder, { signal: cancel.signal });
    const ids = () => readFileSync(started, 'utf8').match(/\d+/g).map(Number);
    await vi.waitFor(ids, { timeout: 60_000 });
    cancel.abort();
    await expect(scan).rejects.toMatchObject({ name: 'AbortError' });
    await vi.waitFor(() => ids().forEach((id) => expect(() => process.kill(id, 0)).toThrow(/ESRCH/)), {
      timeout: 60_000,
    });
    expect(readdirSync(temporary)).toEqual([]);
  });
});
