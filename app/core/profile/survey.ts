import { formatShare, plural } from '../base';
import { sum } from '../stats';
import { readAttributes } from './attributes';
import { classifierFor, type Classify, type PathRole } from './classify';
import { conventionsIn, governs, isSettingsFile } from './conventions';
import type { Scan } from './model';
import { baseName, endingOf } from './paths';
import { totalsOf } from './shares';

export interface SnapshotFile {
  path: string;
  bytes: number;
}

/** A project's files at one moment: a commit's tree, or a folder on disk. */
export interface SourceTree {
  files: SnapshotFile[];
  /** The first `bytes` of each file, as text. */
  read: (files: SnapshotFile[], bytes: number) => Promise<Map<string, string>>;
}

export interface Survey extends Pick<Scan, 'bytes' | 'conventions' | 'leftOut' | 'notes'> {
  classify: Classify;
}

const REASONS: Record<Exclude<PathRole, 'outside'>, string> = {
  test: 'Tests',
  docs: 'Documentation and examples',
  vendored: 'Vendored code',
  generated: 'Generated code',
  lock: 'Lock files',
  notebook: 'Notebooks',
  other: 'Data, settings and other files that are not source code',
};

/** Opening every file of a very large project would cost more than its history does. */
const OPENED = {
  files: 3_000,
  totalBytes: 64 * 2 ** 20,
  fileBytes: 8 * 2 ** 20,
  openingBytes: 2048,
  settings: 200,
};

function affordable(files: SnapshotFile[], most: number): SnapshotFile[] {
  let total = 0;
  return files
    .filter((file) => file.bytes <= OPENED.fileBytes && (total += file.bytes) <= OPENED.totalBytes)
    .slice(0, most);
}

function tally(files: SnapshotFile[], classify: Classify): Pick<Scan, 'bytes' | 'leftOut' | 'notes'> {
  const kinds = files.map((file) => ({ kind: classify(file.path), bytes: file.bytes }));
  const source = kinds.flatMap(({ kind, bytes }) =>
    kind.role === 'source' ? [[kind.language, bytes] as const] : [],
  );
  const counts = new Map(totalsOf(kinds.map(({ kind }) => [kind.role, 1])));
  const notebooks = counts.get('notebook') ?? 0;
  const notebookShare = notebooks / (notebooks + source.length);
  const notes = [
    sum(source.map(([, bytes]) => bytes)) === 0 ? 'No source files were found.' : [],
    notebookShare >= 0.2
      ? `${plural(notebooks, 'notebook')} (${formatShare(notebookShare)} of the files with code) ${notebooks === 1 ? 'is' : 'are'} left out, since a notebook's lines are mostly output.`
      : [],
  ].flat();
  const leftOut = Object.entries(REASONS)
    .map(([role, reason]) => ({ reason, count: counts.get(role) ?? 0, of: 'files' as const }))
    .filter(({ count }) => count > 0);
  return { bytes: Object.fromEntries(totalsOf(source)), leftOut, notes };
}

/** What the files alone say about a project, or about the subfolder `prefix` of it. */
export async function surveyFiles({ files, read }: SourceTree, prefix: string): Promise<Survey> {
  const own = files.filter((file) => file.path.startsWith(prefix));
  const above = files.filter((file) => !file.path.startsWith(prefix) && governs(file.path, prefix));
  const attributeFiles = [...above, ...own].filter((file) => baseName(file.path) === '.gitattributes');
  const attributes = readAttributes(await read(affordable(attributeFiles, OPENED.files), OPENED.fileBytes));
  const { byPath, withOpenings } = classifierFor({
    prefix,
    paths: files.map((file) => file.path),
    attributesOf: attributes.of,
  });

  const withRole = (role: string) => own.filter((file) => byPath(file.path).role === role);
  const [source, other] = [withRole('source'), withRole('other')];
  const maybeScripts = other.filter((file) => endingOf(file.path) === '' && file.bytes < 2 ** 18);
  const largest = [...source, ...maybeScripts].sort((a, b) => b.bytes - a.bytes);
  // A fixture's or a vendored library's settings are not the team's.
  const telling = [...above, ...other, ...source];
  const settingsFiles = telling
    .filter((file) => isSettingsFile(file.path))
    .sort((a, b) => a.path.length - b.path.length);
  const [openings, settings] = await Promise.all([
    read(affordable(largest, OPENED.files), OPENED.openingBytes),
    read(affordable(settingsFiles, OPENED.settings), OPENED.fileBytes),
  ]);

  const classify = withOpenings(openings);
  const tallied = tally(own, classify);
  if (attributes.skipped > 0) {
    tallied.notes.push(
      `${plural(attributes.skipped, 'pattern')} in .gitattributes had too many wildcards to apply.`,
    );
  }
  return {
    ...tallied,
    classify,
    conventions: conventionsIn(
      telling.map((file) => file.path),
      settings,
    ),
  };
}
