import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './paths.mjs';
import { SetupError } from './run.mjs';

/** The files that differ from where this branch left `base`, committed or not. Deleted files are left out. */
export function changedFiles(base, folder = root) {
  const list = (...args) => {
    const { status, stdout, stderr, error } = spawnSync('git', args, { cwd: folder, encoding: 'utf8' });
    if (status === 0) return stdout.split('\0').filter(Boolean);
    const reason = error?.message ?? stderr.trim();
    throw new SetupError(
      `Could not compare with "${base}" (${reason}). Name a branch or a commit: npm run check:changed -- BASE`,
    );
  };
  return [
    ...list('diff', '--name-only', '-z', '--merge-base', base, '--'),
    ...list('ls-files', '--others', '--exclude-standard', '-z'),
  ].filter((file) => existsSync(join(folder, file)));
}
