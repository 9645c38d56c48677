import { basename } from 'node:path';
import { InputError, plural } from '../../app/core/base';
import type { Scan } from '../../app/core/profile';
import { openEmptyWorkTree, type EmptyWorkTree } from './git/empty-work-tree';
import { isPartialClone, nameWithin, type Repository } from './git/locate';
import { GitError } from './git/run';
import { readTree } from './git/tree';
import { FETCH_THE_REST, type Job, runScanJob, type ScanOptions } from './scan-job';
import { emptyScan, scanFolder } from './scan-folder';
import { type History, historyOf, walkWindow } from './scan-history';
import { type Line, locateWork } from './scan-line';
import { surveyTree } from './scan-survey';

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

  const survey = await surveyTree(workTree, tree, prefix);
  const unread: History = { changes: [], period: null, leftOut: [], notes: [PARTIAL] };
  const walked = await walkWindow(git, repository, survey.classify, job.onProgress).catch(unlessPartial);
  const history = walked ? historyOf(walked, repository) : unread;

  const submodules = tree.submodules.filter((path) => path.startsWith(prefix)).length;
  const submoduleNote = `${plural(submodules, 'submodule is', 'submodules are')} left out. To count one, add its folder as another repository.`;
  return {
    name,
    commit: head,
    ...(repository.branch && { branch: repository.branch }),
    ...(history.doubt && { doubt: history.doubt }),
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
