import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { InputError } from '../../../app/core/base';
import { type Git, gitIn } from './run';

export interface EmptyWorkTree {
  git: Git;
  /** Has git treat these paths as binary, which spares it from counting their lines. */
  skipLinesOf: (paths: string[], prefix: string) => Promise<void>;
  close: () => Promise<void>;
}

/** Paths that need quoting in .gitattributes are simply diffed in full. */
const isPlain = (path: string): boolean => /^[\w./@+-]+$/.test(path);

/**
 * Points git at a repository's objects, but at an empty work tree and index of our own. Git then never sees the
 * attributes that name filters and diff drivers, and a bare clone gives the same figures as a checkout.
 */
export async function openEmptyWorkTree(gitDir: string, signal: AbortSignal): Promise<EmptyWorkTree> {
  const folder = await mkdtemp(join(tmpdir(), 'carryover-scan-')).catch(() => {
    throw new InputError({
      file: tmpdir(),
      problem: 'A scan needs a temporary folder, and none can be made here.',
      remedy: 'Free some space, or set TMPDIR to a folder that you can write to.',
    });
  });
  return {
    git: gitIn(folder, signal, {
      GIT_DIR: gitDir,
      GIT_WORK_TREE: folder,
      GIT_INDEX_FILE: join(folder, 'index'),
    }),
    skipLinesOf: (paths, prefix) => {
      const outside = isPlain(prefix) ? ['* -diff', `/${prefix}** !diff`] : [];
      const named = paths.filter(isPlain).map((path) => `/${path}${path.endsWith('/') ? '**' : ''} -diff`);
      return writeFile(join(folder, '.gitattributes'), [...outside, ...named, ''].join('\n'));
    },
    close: () => rm(folder, { recursive: true, force: true, maxRetries: 3 }),
  };
}
