// A commit's tree names its submodules and its files in Git LFS, and holds neither. A whole tree holds both as plain
// files, so that a patch, the real change and a copy all treat them like any other.
import { existsSync } from 'node:fs';
import { appendFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { locateRepository } from '../../host/git/locate';
import { inTempFolder } from '../disk/folders';
import { fieldsOf, lineOf, listed, plainGit, type RawPath, readerOf, type RunGit, textOf } from '../disk/git';
import { readBlobs } from './changes';
import type { TaskRepository } from './locate';

interface Entry {
  mode: string;
  id: string;
  size: number;
  path: RawPath;
  /** The file of the user's clone that holds its content, where `id` is only a pointer to it. */
  stored?: string;
  /** The user's clone lacks its content. */
  isMissing?: boolean;
}

const SUBMODULE = '160000';
const POINTER =
  /^version https:\/\/git-lfs\.github\.com\/spec\/v1\n(?:.*\n)*?oid sha256:((\w\w)(\w\w)\w{60})\n/;
const POINTER_BYTES = { least: 120, most: 1024 };

async function withStored(git: RunGit, entries: Entry[], store: string): Promise<Entry[]> {
  const idsOf = (some: Entry[]) => some.map(({ id }) => id);
  const rules = await readBlobs(
    git,
    idsOf(entries.filter(({ path }) => /(?:^|\/)\.gitattributes$/.test(path))),
  );
  if (![...rules.values()].some((text) => text.includes('filter=lfs'))) return entries;
  const small = entries.filter(({ size }) => size >= POINTER_BYTES.least && size <= POINTER_BYTES.most);
  const blobs = await readBlobs(git, idsOf(small));
  return entries.map((entry) => {
    const [, oid, first = '', second = ''] = POINTER.exec(String(blobs.get(entry.id) ?? '')) ?? [];
    if (!oid) return entry;
    const stored = join(store, first, second, oid);
    return existsSync(stored) ? { ...entry, stored } : { ...entry, isMissing: true };
  });
}

async function submoduleAt(parent: TaskRepository, { path, id }: Entry, signal: AbortSignal) {
  const folder = join(parent.path, textOf(path));
  const found = await locateRepository(folder, signal).catch(() => null);
  if (found?.top !== folder) return null;
  const type = await readerOf(found.gitDir, signal)(['cat-file', '--batch-check=%(objecttype)'], `${id}\n`);
  return lineOf(type) === 'commit' ? { gitDir: found.gitDir, path: folder } : null;
}

/** A commit's files with its submodules', and the folders that hold their objects. */
async function entriesOf(
  repository: TaskRepository,
  commit: string,
  signal: AbortSignal,
): Promise<{ entries: Entry[]; objects: string[] }> {
  const git = readerOf(repository.gitDir, signal);
  const [listing, shared] = await Promise.all([
    git(['ls-tree', '-r', '-z', '--long', commit]),
    git(['rev-parse', '--git-common-dir']),
  ]);
  const own = fieldsOf(listing).map((line): Entry => {
    const tab = line.indexOf('\t');
    const [mode = '', , id = '', size] = line.slice(0, tab).split(/ +/);
    return { mode, id, size: Number(size), path: line.slice(tab + 1) };
  });
  const common = resolve(repository.gitDir, lineOf(shared));
  const files = own.filter(({ mode }) => mode !== SUBMODULE);
  let entries = await withStored(git, files, join(common, 'lfs/objects'));
  const objects = [join(common, 'objects')];
  for (const link of own.filter(({ mode }) => mode === SUBMODULE)) {
    const submodule = await submoduleAt(repository, link, signal);
    const inner = submodule && (await entriesOf(submodule, link.id, signal));
    entries = entries.concat(
      inner?.entries.map((entry) => ({ ...entry, path: `${link.path}/${entry.path}` })) ?? {
        ...link,
        isMissing: true,
      },
    );
    objects.push(...(inner?.objects ?? []));
  }
  return { entries, objects };
}

async function writeTree(git: RunGit, entries: Entry[]): Promise<string> {
  const stored = entries.flatMap((entry) => entry.stored ?? []);
  const hashed = await git(
    ['hash-object', '-w', '--no-filters', '--stdin-paths'],
    stored.map((file) => `${file}\n`).join(''),
  );
  const ids = new Map(
    lineOf(hashed)
      .split('\n')
      .map((id, at) => [stored[at], id]),
  );
  const lines = entries.map(
    (entry) => `${entry.mode} ${(entry.stored && ids.get(entry.stored)) ?? entry.id}\t${entry.path}`,
  );
  await git(['read-tree', '--empty']);
  await git(['update-index', '-z', '--index-info'], listed(lines));
  return lineOf(await git(['write-tree']));
}

export interface WholeTrees {
  /** A git folder that can read them, while they are in use. */
  gitDir: string;
  /** For each commit, what git takes for its tree. */
  trees: string[];
  /** Submodules and files in LFS that the user's clone lacks. They stay empty folders and pointers. */
  missing: string[];
}

/** Given one commit, its whole tree. Given two, trees that are whole wherever they differ, which is all a diff needs. */
export async function withWholeTrees<T>(
  repository: TaskRepository,
  commits: [string] | [string, string],
  signal: AbortSignal,
  use: (whole: WholeTrees) => Promise<T>,
): Promise<T> {
  const found = await Promise.all(commits.map((commit) => entriesOf(repository, commit, signal)));
  const keyOf = ({ id, path }: Entry) => id + path;
  const [first, second] = found.map(({ entries }) => new Set(entries.map(keyOf)));
  const matters = (entry: Entry) => !(first?.has(keyOf(entry)) && second?.has(keyOf(entry)));
  const wanted = found.flatMap(({ entries }) => entries.filter(matters));
  const missing = [...new Set(wanted.flatMap(({ isMissing, path }) => (isMissing ? textOf(path) : [])))];
  const objects = [...new Set(found.flatMap((each) => each.objects))];
  if (objects.length === 1 && !wanted.some(({ stored }) => stored))
    return use({ gitDir: repository.gitDir, trees: commits, missing });

  return inTempFolder('trees', async (gitDir) => {
    const format = lineOf(await readerOf(repository.gitDir, signal)(['rev-parse', '--show-object-format']));
    await plainGit(
      gitDir,
      signal,
      {},
    )(['init', '--quiet', '--bare', '--template=', `--object-format=${format}`]);
    await appendFile(
      join(gitDir, 'objects/info/alternates'),
      objects.map((folder) => `${folder}\n`).join(''),
    );
    const trees: string[] = [];
    for (const { entries } of found) {
      const own = entries.map((entry) => (matters(entry) ? entry : { ...entry, stored: undefined }));
      trees.push(await writeTree(readerOf(gitDir, signal), own));
    }
    return use({ gitDir, trees, missing });
  });
}
