import { basename } from 'node:path';
import { InputError, plural } from '../../app/core/base';
import {
  type Classify,
  folderOf,
  folderRules,
  type Scan,
  type SnapshotFile,
  surveyFiles,
} from '../../app/core/profile';
import { type EmptyWorkTree, openEmptyWorkTree } from './git/empty-work-tree';
import { isPartialClone, nameWithin, type Repository } from './git/locate';
import { GitError } from './git/run';
import { modelInTrailers } from './git/trailers';
import { readTree, type Tree } from './git/tree';
import { emptyScan, scanFolder } from './scan-folder';
import { type History, historyOf, walkWindow } from './scan-history';
import { FETCH_THE_REST, type Job, runScanJob, type ScanOptions } from './scan-job';
import { type Line, locateWork } from './scan-line';

/** Git matches every skipped path against every changed file, so only the largest are worth skipping. */
const SKIPPED = { leastBytes: 16_384, files: 150, folders: 50 };

/** Large files and vendored folders whose lines would be counted only to be thrown away. */
function notWorthDiffing(files: SnapshotFile[], prefix: string, classify: Classify): string[] {
  const isSource = (file: SnapshotFile) => classify(file.path).role === 'source';
  const large = files
    .filter((file) => file.bytes >= SKIPPED.leastBytes && !isSource(file))
    .sort((a, b) => b.bytes - a.bytes);
  const vendorFolders = (among: SnapshotFile[]) =>
    [...new Set(among.map((file) => folderOf(file.path.slice(prefix.length))))].flatMap((folder) => {
      const [rule] = folderRules(folder);
      return rule?.role === 'vendored'
        ? prefix + folder.slice(0, folder.indexOf('/', rule.parent.length) + 1)
        : [];
    });
  // .gitattributes can claim part of a vendor folder as the project's own.
  const claimed = new Set(vendorFolders(files.filter(isSource)));
  const folders = [...new Set(vendorFolders(files))].filter((folder) => !claimed.has(folder));
  return [...folders.slice(0, SKIPPED.folders), ...large.slice(0, SKIPPED.files).map((file) => file.path)];
}

/** Sorts the tree's files by kind, and readies the work tree for reading their history. */
export async function surveyTree(workTree: EmptyWorkTree, tree: Tree, prefix: string) {
  const survey = await surveyFiles(tree, prefix);
  const own = tree.files.filter((file) => file.path.startsWith(prefix));
  await workTree.skipLinesOf(notWorthDiffing(own, prefix, survey.classify), prefix);
  return survey;
}

const PARTIAL = `This is a partial clone, which lacks the older contents of its files, and Carryover never fetches. To get them, ${FETCH_THE_REST}`;

async function scanCommit(
  job: Job,
  repository: Repository & Line,
  name: string,
  workTree: EmptyWorkTree,
): Promise<Scan> {
  const { git } = workTree;
  const { head, prefix } = repository;
  const unlessPartial = async (error: unknown) => {
    if (!(error instanceof GitError && (await isPartialClone(git)))) throw error;
    return null;
  };

  const tree = await readTree(git, head).catch(unlessPartial);
  if (!tree) {
    if (repository.top) return scanFolder(job, name, PARTIAL);
    throw new InputError({
      file: job.dir,
      problem: 'This partial clone lacks the contents of its files, and Carryover never fetches.',
      remedy: `To get them, ${FETCH_THE_REST}`,
    });
  }
  if (prefix && !tree.files.some((file) => file.path.startsWith(prefix))) {
    return scanFolder(job, name, 'Git tracks no files in this folder, so it has no history to read.');
  }

  // The commits are listed while the files are sorted, and diffed afterwards.
  const surveying = surveyTree(workTree, tree, prefix);
  const unread: History = { changes: [], period: null, leftOut: [], notes: [PARTIAL] };
  const [survey, walked, model] = await Promise.all([
    surveying,
    walkWindow(git, repository, surveying, job.onProgress).catch(unlessPartial),
    modelInTrailers(git, head, prefix).catch(unlessPartial),
  ]);
  const history = walked ? historyOf(walked, repository) : unread;

  const submodules = tree.submodules.filter((path) => path.startsWith(prefix)).length;
  const submoduleNote = `${plural(submodules, 'submodule is', 'submodules are')} left out. To count one, add its folder as another repository.`;
  return {
    name,
    commit: head,
    ...(repository.branch && { branch: repository.branch }),
    ...(history.doubt && { doubt: history.doubt }),
    ...(model && { model }),
    period: history.period,
    changes: history.changes,
    bytes: survey.bytes,
    conventions: survey.conventions,
    leftOut: [
      ...history.leftOut,
      ...survey.leftOut,
      ...(tree.lost > 0
        ? [{ reason: 'Listed by git, but missing from this copy', count: tree.lost, of: 'files' as const }]
        : []),
    ],
    notes: [...history.notes, ...survey.notes, ...(submodules > 0 ? [submoduleNote] : [])],
    weight: null,
  };
}

async function scan(job: Job): Promise<Scan> {
  const { repository, line } = await locateWork(job);
  if (!repository) {
    const why = 'This folder is not a git repository, so it has no history to read.';
    return scanFolder(job, basename(job.folder) || 'folder', why);
  }
  const name = nameWithin(repository);
  const noCommits = 'This repository has no commits on its current branch.';
  if (!line) return repository.top ? scanFolder(job, name, noCommits) : emptyScan(name, noCommits);

  const workTree = await openEmptyWorkTree(repository.gitDir, job.signal);
  try {
    return await scanCommit(job, { ...repository, ...line }, name, workTree);
  } finally {
    await workTree.close();
  }
}

/** Profiles a repository, a subfolder of one, or a folder without git. It runs nothing from there and writes nothing there. */
export const scanRepository = (dir: string, options: ScanOptions = {}): Promise<Scan> =>
  runScanJob(dir, options, scan);
