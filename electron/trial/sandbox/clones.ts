// Where on this machine the answers are.
import { existsSync, readdirSync } from 'node:fs';
import { readFile, realpath } from 'node:fs/promises';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { locateRepository } from '../../host/git/locate';
import { lineOf, readerOf } from '../disk/git';
import { realPaths } from './paths';

/** The folders that a clone names: its worktrees, the objects that it borrows, and its remotes on this machine. */
async function namedBy(gitDir: string, top: string, signal: AbortSignal): Promise<string[]> {
  const ask = (...args: string[]) => readerOf(gitDir, signal)(args).then(lineOf, () => '');
  const [shared, worktrees, remotes] = await Promise.all([
    ask('rev-parse', '--git-common-dir').then((path) => resolve(gitDir, path)),
    ask('worktree', 'list', '--porcelain'),
    ask('config', '--get-regexp', '^remote\\..*url$'),
  ]);
  const objects = join(shared, 'objects');
  const alternates = await readFile(join(objects, 'info/alternates'), 'utf8').catch(() => '');
  const each = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, path = '']) => path);
  return realPaths([
    shared,
    ...each(worktrees, /^worktree (.+)$/gm),
    ...each(remotes, /^\S+ (?:file:\/\/)?(.+)$/gm).map((path) => resolve(top, path)),
    ...each(alternates, /^([^#\n].*)$/gm).map((path) => dirname(resolve(objects, path))),
  ]);
}

/** The repositories, with every folder that shares their history. `proofs` are files that only a reader of them sees. */
export async function clonesOf(repositories: readonly string[], signal: AbortSignal) {
  const folders = new Set(await Promise.all(repositories.map((dir) => realpath(dir))));
  const proofs = new Set<string>();
  for (const folder of folders) {
    const found = await locateRepository(folder, signal).catch(() => null);
    if (!found) continue;
    const { gitDir, top } = found;
    if (top) folders.add(top);
    const proof = join(gitDir, 'HEAD');
    if (proofs.has(proof)) continue;
    proofs.add(proof);
    for (const other of [gitDir, ...(await namedBy(gitDir, top ?? gitDir, signal))]) folders.add(other);
  }
  return { folders: [...folders], proofs: [...proofs] };
}

const above = (path: string): string[] => (path === dirname(path) ? [] : [path, ...above(dirname(path))]);

function below(folder: string, depth: number): string[] {
  try {
    const inner = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory());
    return inner.flatMap(({ name }) => [
      join(folder, name),
      ...(depth > 1 ? below(join(folder, name), depth - 1) : []),
    ]);
  } catch {
    return [];
  }
}

/** The checkouts that hold one of the commits: those around the paths that a sandbox shows, or near their tops. */
export async function checkoutsNear(
  paths: readonly string[],
  commits: readonly string[],
  signal: AbortSignal,
) {
  const near = new Set(paths.filter(isAbsolute).flatMap((path) => [...above(path), ...below(path, 2)]));
  const asked = commits.filter((id) => /^[0-9a-f]+$/.test(id)).map((id) => `${id}\n`);
  const found = [...near].map(async (folder) => {
    const gitDir = folder.endsWith('.git') ? folder : join(folder, '.git');
    if (!existsSync(gitDir)) return [];
    const read = readerOf(gitDir, signal)(['cat-file', '--batch-check=%(objecttype)'], asked.join(''));
    return /^commit$/m.test(await read.then(lineOf, () => '')) ? [folder] : [];
  });
  return (await Promise.all(found)).flat();
}
