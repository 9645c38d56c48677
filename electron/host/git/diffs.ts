import { availableParallelism } from 'node:os';
import type { ChangedFile } from '../../../app/core/profile';
import type { Commit } from './commits';
import { isPartialClone } from './locate';
import { lostPaths, MOST_LOST } from './lost';
import { type Git, GitError, recordsOf } from './run';

// prettier-ignore
const DIFF = [
  'diff-tree', '--stdin', '--always', '-r', '-z', '--numstat', '-M', '-l1000', '--diff-algorithm=myers',
  '--no-ext-diff', '--no-textconv', '--ignore-submodules=all',
];
/** Starting git costs about as much as diffing a few dozen commits. */
const LEAST_PER_PROCESS = 50;
const MOST_PROCESSES = 8;

type OnDiff = (id: string, files: ChangedFile[]) => void;

const withParents = (commits: Commit[]): string =>
  commits.map(({ id, parents }) => `${id} ${parents[0] ?? ''}\n`).join('');

async function diffInTurn(
  git: Git,
  input: string,
  without: readonly string[],
  onDiff: OnDiff,
): Promise<void> {
  const paths = without.length > 0 ? ['--', ...without.map((path) => `:(exclude,literal)${path}`)] : [];
  let id: string | null = null;
  let files: ChangedFile[] = [];
  // A rename is three records: its counts, the old path and the new.
  let rename: { lines: number; pathsToCome: number } | null = null;
  for await (const records of recordsOf(
    git.stream(['--no-literal-pathspecs', ...DIFF, ...paths], input),
    '\0',
  )) {
    for (const record of records) {
      if (rename) {
        if (--rename.pathsToCome > 0) continue;
        files.push({ path: record, lines: rename.lines });
        rename = null;
        continue;
      }
      const [counts, added, deleted] = /^(\d+|-)\t(\d+|-)\t/.exec(record) ?? [];
      const lines = Number(added) + Number(deleted) || 0;
      if (counts === undefined) {
        if (id) onDiff(id, files);
        [id, files] = [record, []];
      } else if (counts === record) rename = { lines, pathsToCome: 2 };
      else files.push({ path: record.slice(counts.length), lines });
    }
  }
  if (id) onDiff(id, files);
}

/**
 * Git stops at a file whose contents are missing, so the diff is tried again without it.
 * A partial clone lacks too many for that.
 */
async function diffAroundLosses(git: Git, commits: Commit[], onDiff: OnDiff): Promise<string[]> {
  const input = withParents(commits);
  try {
    await diffInTurn(git, input, [], onDiff);
    return [];
  } catch (error) {
    const lost = error instanceof GitError && !(await isPartialClone(git)) ? await lostPaths(git, input) : [];
    if (lost.length === 0 || lost.length > MOST_LOST) throw error;
    await diffInTurn(git, input, lost, onDiff);
    return lost;
  }
}

/**
 * Diffs each commit against its first parent, and gives the paths that could not be read.
 * Each core takes a run of neighbours, which share git's caches.
 */
export async function diffCommits(git: Git, commits: Commit[], onDiff: OnDiff): Promise<string[]> {
  const processes = Math.min(
    availableParallelism(),
    MOST_PROCESSES,
    Math.ceil(commits.length / LEAST_PER_PROCESS),
  );
  const each = Math.ceil(commits.length / processes);
  const lost = await Promise.all(
    Array.from({ length: processes }, (_, run) =>
      diffAroundLosses(git, commits.slice(run * each, (run + 1) * each), onDiff),
    ),
  );
  return lost.flat();
}

/** The paths that each commit deletes. It compares names alone, so it reads no file. */
export async function deletedBy(git: Git, commits: Commit[]): Promise<Map<string, Set<string>>> {
  const args = ['diff-tree', '--stdin', '-r', '-z', '--name-status', '--no-renames', '--diff-filter=D'];
  const deleted = new Map<string, Set<string>>();
  let paths = new Set<string>();
  let isPath = false;
  for await (const records of recordsOf(git.stream(args, withParents(commits)), '\0')) {
    for (const record of records) {
      if (isPath) paths.add(record);
      else if (record !== 'D') deleted.set(record, (paths = new Set()));
      isPath = !isPath && record === 'D';
    }
  }
  return deleted;
}
