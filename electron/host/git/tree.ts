import type { SnapshotFile, SourceTree } from '../../../app/core/profile';
import { isPartialClone } from './locate';
import { MOST_LOST } from './lost';
import { type Git, GitError, recordsOf } from './run';

export interface Tree extends SourceTree {
  submodules: string[];
  /** How many files git lists but has no contents for. */
  lost: number;
}

/** The first `most` bytes of each blob, in order. The rest streams past without being kept. */
async function readBlobs(git: Git, ids: string[], most: number): Promise<string[]> {
  const texts: string[] = [];
  let header = '';
  let blob: { size: number; seen: number; kept: Buffer[] } | null = null;
  for await (const chunk of git.stream(['cat-file', '--batch', '--buffer'], `${ids.join('\n')}\n`)) {
    for (let at = 0; at < chunk.length;) {
      if (blob) {
        // A line break follows each blob.
        const length = Math.min(chunk.length - at, blob.size + 1 - blob.seen);
        const wanted = Math.min(length, Math.min(most, blob.size) - blob.seen);
        if (wanted > 0) blob.kept.push(chunk.subarray(at, at + wanted));
        blob.seen += length;
        at += length;
        if (blob.seen <= blob.size) continue;
        texts.push(Buffer.concat(blob.kept).toString());
        blob = null;
      } else {
        const end = chunk.indexOf('\n', at);
        header += chunk.toString('latin1', at, end < 0 ? chunk.length : end);
        if (end < 0) break;
        const size = Number(header.split(' ')[2]);
        if (Number.isNaN(size)) throw new GitError(`object ${header}`, null);
        blob = { size, seen: 0, kept: [] };
        header = '';
        at = end + 1;
      }
    }
  }
  return texts;
}

/** The files of a commit. Symbolic links are not files of their own. */
export async function readTree(git: Git, commit: string): Promise<Tree> {
  const files: SnapshotFile[] = [];
  const ids = new Map<string, string>();
  const submodules: string[] = [];
  let lost = 0;
  for await (const entries of recordsOf(
    git.stream(['ls-tree', '-r', '-l', '-z', '--full-tree', commit]),
    '\0',
  )) {
    for (const entry of entries) {
      const tab = entry.indexOf('\t');
      const [mode = '', , id = '', size] = entry.slice(0, tab).split(/ +/);
      const path = entry.slice(tab + 1);
      if (mode === '160000') submodules.push(path);
      if (!mode.startsWith('100')) continue;
      if (Number.isNaN(Number(size))) {
        if (++lost > MOST_LOST || (await isPartialClone(git)))
          throw new GitError(`object ${id} missing`, null);
        continue;
      }
      files.push({ path, bytes: Number(size) });
      ids.set(path, id);
    }
  }

  const read: SourceTree['read'] = async (wanted, most) => {
    if (wanted.length === 0) return new Map();
    const texts = await readBlobs(
      git,
      wanted.map((file) => ids.get(file.path) ?? ''),
      most,
    );
    return new Map(wanted.map((file, index) => [file.path, texts[index] ?? '']));
  };
  return { files, read, submodules, lost };
}
