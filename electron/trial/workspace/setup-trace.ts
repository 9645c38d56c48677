// What a setup read and what it made. Access times tell the first, whatever programs it ran.
import { lstatSync, lutimesSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { onDisk, type RawPath } from '../disk/git';
import { changedSince, filesIn, pathsIn, statesOf } from './file-states';
import { mentions } from './relocate';
import { takeTurns } from './turns';

/** A folder's path has its closing slash, and the top folder's is empty. */
export interface Trace {
  /** The files that it opened and the folders that it listed. Null if it may have read anything. */
  read: RawPath[] | null;
  /** The files of which it left an exact copy. Where a file system copies by sharing blocks, that is not noted as a read. */
  copied: RawPath[];
  /** New files, and new folders as a whole. */
  added: RawPath[];
  changed: RawPath[];
  gone: RawPath[];
  /** The files that hold the path where it ran. */
  withOwnPath: RawPath[];
  bytes: number;
  /** False if it made no file, since its work then lies elsewhere; or if it wrote to git's history. */
  isWorthKeeping: boolean;
}

export const isFolder = (path: RawPath): boolean => path === '' || path.endsWith('/');
const inGit = (path: RawPath) => path.startsWith('.git/');
const isGitSetting = (path: RawPath) => /^\.git\/(?:config$|hooks\/)/.test(path);

export function setTimes(dir: string, paths: readonly RawPath[], time: number): void {
  // Most systems note a read only if the last one was before the last write.
  for (const path of paths) lutimesSync(onDisk(dir, path), time / 1000 - 60, time / 1000);
}

interface Tracing {
  dir: string;
  /** All that `dir` holds. Each is dated at `time` first. */
  paths: RawPath[];
  time: number;
  run: () => Promise<void>;
  /** Runs next. What it reads does not count. */
  tidy: () => Promise<unknown>;
  signal: AbortSignal;
}

export async function traceSetup({ dir, paths, time, run, tidy, signal }: Tracing): Promise<Trace> {
  const wasRead = (path: RawPath) =>
    (lstatSync(onDisk(dir, path), { throwIfNoEntry: false })?.atimeMs ?? 0) > time;
  setTimes(dir, ['.git/', '.git/HEAD'], time);
  readdirSync(onDisk(dir, '.git/'));
  readFileSync(onDisk(dir, '.git/HEAD'));
  const notesReads = wasRead('.git/') && wasRead('.git/HEAD');
  setTimes(dir, paths, time);
  const files = paths.filter((path) => !isFolder(path));
  const states = statesOf(dir, files);
  const bySize = new Map<number, RawPath[]>();
  for (const path of files) {
    const stats = lstatSync(onDisk(dir, path));
    if (stats.isFile() && stats.size > 0) bySize.set(stats.size, [...(bySize.get(stats.size) ?? []), path]);
  }

  await run();
  const known = new Set(paths);
  // Before the walk below, which lists every folder.
  const read = new Set(
    paths.filter((path) => {
      try {
        return wasRead(path);
      } catch {
        return true;
      }
    }),
  );
  await tidy();
  const present = pathsIn(dir, (path) => known.has(path));
  const isPresent = new Set(present);
  const { changed } = changedSince(
    states,
    dir,
    present.filter((path) => !isFolder(path)),
  );
  const added = present.filter((path) => !known.has(path));
  const gone = paths.filter((path) => !isPresent.has(path));
  const isOwn = (path: RawPath) => !inGit(path) || isGitSetting(path);
  const written = [...added, ...changed]
    .filter(isOwn)
    .flatMap((path) => (isFolder(path) ? filesIn(dir, () => true, path) : path));

  const withOwnPath: RawPath[] = [];
  const copied = new Set<RawPath>();
  let bytes = 0;
  for (const path of written) {
    await takeTurns();
    signal.throwIfAborted();
    const file = onDisk(dir, path);
    const stats = lstatSync(file);
    if (!stats.isFile() && !stats.isSymbolicLink()) continue;
    bytes += stats.blocks * 512;
    // A hard link to a package store's older file cannot name this folder, and such links may be most of an install.
    const isFromStore =
      stats.nlink > 1 && stats.birthtimeMs > 0 && Math.max(stats.birthtimeMs, stats.mtimeMs) < time;
    if (!isFromStore && mentions(file, stats, basename(dirname(dir)))) withOwnPath.push(path);
    for (const twin of stats.isFile() ? (bySize.get(stats.size) ?? []) : [])
      if (!copied.has(twin) && isPresent.has(twin) && !inGit(twin))
        if (readFileSync(onDisk(dir, twin)).equals(readFileSync(file))) copied.add(twin);
  }
  const readsHistory = [...read].some((path) => /^\.git\/(?:index$|objects\/.*[^/]$)/.test(path));
  return {
    read: notesReads && !readsHistory ? [...read].filter((path) => !inGit(path)) : null,
    copied: [...copied],
    added: added.filter(isOwn),
    changed: changed.filter(isOwn),
    gone: gone.filter(isOwn),
    withOwnPath,
    bytes,
    isWorthKeeping:
      written.length > 0 && [...added, ...changed].every((path) => isOwn(path) || path === '.git/index'),
  };
}
