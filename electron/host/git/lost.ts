import { type Git, recordsOf } from './run';

/** With more files lost than this, the repository is damaged, not just stripped. */
export const MOST_LOST = 100;

const RAW_DIFF = [
  'diff-tree',
  '--stdin',
  '--no-commit-id',
  '-r',
  '-z',
  '--raw',
  '--no-renames',
  '--ignore-submodules=all',
];

async function allRecords(stream: ReturnType<Git['stream']>, separator: '\0' | '\n'): Promise<string[]> {
  const batches: string[][] = [];
  for await (const records of recordsOf(stream, separator)) batches.push(records);
  return batches.flat();
}

/** The paths in these diffs whose contents the repository lacks, as a copy stripped of its large files does. */
export async function lostPaths(git: Git, commitPairs: string): Promise<string[]> {
  const records = await allRecords(git.stream(RAW_DIFF, commitPairs), '\0');
  // Each file is two records: its modes and blobs, then its path.
  const blobs = records.flatMap((record, at) =>
    at % 2 === 1
      ? []
      : record
          .split(' ')
          .slice(2, 4)
          .filter((id) => /[^0]/.test(id))
          .map((id) => ({ id, path: records[at + 1] ?? '' })),
  );
  const answers = await allRecords(
    git.stream(['cat-file', '--batch-check', '--buffer'], blobs.map(({ id }) => `${id}\n`).join('')),
    '\n',
  );
  return [...new Set(blobs.filter((_, at) => answers[at]?.endsWith(' missing')).map(({ path }) => path))];
}
