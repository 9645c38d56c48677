import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { InputError } from '../../app/core/base';
import { EMPTY_PROFILE } from '../../app/core/profile';
import { writeProfileFile } from '../../app/report/file/profile';
import { readFileBytes, readProfile, writeFileAtomic } from './files';
import { importBoards, materialAt } from './sources';

let folder, path;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'carryover-'));
  path = join(folder, 'board.csv');
});
afterEach(() => rmSync(folder, { recursive: true }));

async function refusal(attempt) {
  await expect(attempt).rejects.toBeInstanceOf(InputError);
  return attempt.catch((error) => error.message);
}

test('a missing file and a folder are refused by name', async () => {
  expect(await refusal(readFileBytes(path))).toContain(`${path}: There is no such file.`);
  expect(await refusal(readFileBytes(folder))).toContain(`${folder}: This is a folder`);
});

test('a file over the limit is refused', async () => {
  writeFileSync(path, '');
  truncateSync(path, 256 * 2 ** 20 + 1);
  expect(await refusal(readFileBytes(path))).toContain(
    'It is 257 MB, and Carryover reads files of up to 256 MB.',
  );
});

test.skipIf(process.platform === 'win32')('a pipe is neither waited on nor replaced', async () => {
  execFileSync('mkfifo', [path]);
  expect(await refusal(readFileBytes(path))).toContain('not an ordinary file');
  expect(await refusal(writeFileAtomic(path, 'new'))).toContain('not an ordinary file');
});

test('a save replaces the file and leaves nothing beside it', async () => {
  await writeFileAtomic(path, 'old and longer');
  await writeFileAtomic(path, new TextEncoder().encode('néw'));
  expect(readFileSync(path, 'utf8')).toBe('néw');
  expect(readdirSync(folder)).toEqual(['board.csv']);
});

test('a save into a missing folder, or onto a folder, is refused', async () => {
  expect(await refusal(writeFileAtomic(join(folder, 'gone', 'a.json'), 'x'))).toContain(
    'Its folder does not exist.',
  );
  expect(await refusal(writeFileAtomic(folder, 'x'))).toContain('This is a folder');
});

test.skipIf(process.platform === 'win32')(
  'a save through a link keeps the link and the permissions',
  async () => {
    writeFileSync(path, 'old', { mode: 0o600 });
    symlinkSync(path, join(folder, 'link.csv'));
    await writeFileAtomic(join(folder, 'link.csv'), 'new');
    expect(readFileSync(path, 'utf8')).toBe('new');
    expect(statSync(path).mode & 0o777).toBe(0o600);
  },
);

test.skipIf(process.platform === 'win32')(
  'a save that runs out of room halfway keeps the previous file',
  () => {
    writeFileSync(path, 'old');
    const save = `const { runnerImport } = await import('vite');
    const { module } = await runnerImport('./electron/host/files.ts');
    await module.writeFileAtomic(process.argv[1], 'x'.repeat(100_000)).catch((error) => console.log(error.message));`;
    // A limit on file size cuts a write short just as a full disk does.
    const limited = [
      '-c',
      'ulimit -f 8 && exec "$@"',
      'sh',
      process.execPath,
      '--input-type=module',
      '-e',
      save,
      path,
    ];
    expect(execFileSync('sh', limited, { encoding: 'utf8' })).toContain('There is no room left on the disk.');
    expect(readFileSync(path, 'utf8')).toBe('old');
    expect(readdirSync(folder)).toEqual(['board.csv']);
  },
);

/** Permissions do not bind root, so root does the work as "nobody". */
async function withoutPrivilege(work) {
  if (process.geteuid?.() !== 0) return work();
  chmodSync(folder, 0o777);
  process.seteuid(65534);
  return work().finally(() => process.seteuid(0));
}

test('a read-only file is refused and kept', async () => {
  writeFileSync(path, 'old', { mode: 0o444 });
  expect(await refusal(withoutPrivilege(() => writeFileAtomic(path, 'new')))).toContain('read-only');
  expect(readFileSync(path, 'utf8')).toBe('old');
});

test.skipIf(process.platform === 'win32')('an unreadable file is refused', async () => {
  writeFileSync(path, 'old', { mode: 0o000 });
  expect(await refusal(withoutPrivilege(() => readFileBytes(path)))).toContain('permission to read it');
});

test.each(['utf8', 'utf16le'])('a profile saved as %s with a byte-order mark is read', async (encoding) => {
  const profile = { ...EMPTY_PROFILE, name: 'Café' };
  writeFileSync(path, `\ufeff${writeProfileFile(profile)}`, encoding);
  expect(await readProfile(path)).toEqual(profile);
});

test("an import records the file's name, checksum and time", async () => {
  writeFileSync(path, 'model,score,tasks\nAlpha,60,100\n');
  const before = new Date().toISOString();
  const { source, boards } = await importBoards(await materialAt(path));
  expect(boards[0].rows[0].name).toBe('Alpha');
  // From sha256sum.
  expect(source).toMatchObject({
    name: 'board.csv',
    sha256: '8c77793bce95b8645e9a1e0ce604412bb19a9f2ad37224c393b87787b8151446',
  });
  expect(source.importedAt >= before).toBe(true);
});
