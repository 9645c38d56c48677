import type { FileChange } from '../../../app/trial/grading/file-change';
import { GitError } from '../../host/git/run';
import { DIFF, fieldsOf, type RawPath, type RunGit, textOf } from '../disk/git';

export interface Change extends FileChange {
  raw: RawPath;
  /** The file afterwards; null if it is deleted. */
  content: Buffer | null;
  /** Whether it is then a symbolic link, whose content is its target. */
  isLink: boolean;
}

const isAbsent = (id: string): boolean => /^0+$/.test(id);

export async function readBlobs(git: RunGit, ids: string[]): Promise<Map<string, Buffer>> {
  const blobs = new Map<string, Buffer>();
  if (ids.length === 0) return blobs;
  const output = await git(['cat-file', '--batch', '--buffer'], `${ids.join('\n')}\n`);
  let at = 0;
  for (const id of ids) {
    const start = output.indexOf('\n', at) + 1;
    const size = Number(output.toString('latin1', at, start).split(' ')[2]);
    if (Number.isNaN(size)) throw new GitError(`object ${id} missing`, null);
    blobs.set(id, output.subarray(start, start + size));
    at = start + size + 1;
  }
  return blobs;
}

/** The files that differ, in git's order. `revisions` is a plumbing diff command with what it compares. */
export async function readChanges(git: RunGit, [command = '', ...revisions]: string[]): Promise<Change[]> {
  const fields = fieldsOf(await git([command, ...DIFF, '-z', '--raw', '--numstat', ...revisions, '--']));
  // Two fields for each file, and then one more for each with its counts of lines.
  const count = fields.length / 3;
  const entries = fields.slice(count * 2).map((counts, index) => {
    const [, mode, oldId = '', newId = ''] = (fields[index * 2] ?? '').split(' ');
    const [added, deleted] = counts.split('\t');
    return {
      raw: fields[index * 2 + 1] ?? '',
      oldId,
      newId,
      isLink: mode === '120000',
      lines: Number(added) + Number(deleted) || 0,
    };
  });
  const ids = entries.flatMap(({ oldId, newId }) => [oldId, newId]).filter((id) => !isAbsent(id));
  const blobs = await readBlobs(git, ids);
  const textIn = (id: string) => {
    const blob = blobs.get(id);
    if (!blob) return null;
    return blob.includes(0) ? '' : blob.toString();
  };
  return entries.map(({ raw, oldId, newId, isLink, lines }) => ({
    raw,
    path: textOf(raw),
    before: textIn(oldId),
    after: textIn(newId),
    content: blobs.get(newId) ?? null,
    isLink,
    lines,
  }));
}
