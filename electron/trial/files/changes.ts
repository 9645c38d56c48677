import { InputError, plural } from '../../../app/core/base';
import { WINDOW } from '../../../app/core/profile';
import type { TaskDetails } from '../../../app/trial/plan/plan';
import { isBranchMerge } from '../../../app/trial/plan/upkeep';
import type { Commit } from '../../host/git/commits';
import { deletedBy } from '../../host/git/diffs';
import { type EmptyWorkTree, openEmptyWorkTree } from '../../host/git/empty-work-tree';
import { isPartialClone, nameWithin, type Repository } from '../../host/git/locate';
import { GitError } from '../../host/git/run';
import { titlesOf } from '../../host/git/titles';
import { readTree } from '../../host/git/tree';
import { surveyTree } from '../../host/scan';
import { dayOf, walkWindow } from '../../host/scan-history';
import { FETCH_THE_REST, type Job, runScanJob, type ScanOptions } from '../../host/scan-job';
import { type Line, locateWork } from '../../host/scan-line';

const ANOTHER = 'Choose another repository, or add tasks of your own.';

function noneFound(file: string, changes: number, isShallow: boolean): InputError {
  if (isShallow) {
    return new InputError({
      file,
      problem: 'This is a shallow clone, and no change in what it holds touches both source and tests.',
      remedy: 'Run "git fetch --unshallow" there and try again.',
    });
  }
  const problem =
    changes === 0
      ? 'Its history holds no change to source code, so there is nothing to draw tasks from.'
      : `Among its ${plural(changes, 'recent change')} to source code, none also adds or edits a test file.`;
  return new InputError({ file, problem, remedy: ANOTHER });
}

async function changesIn(job: Job, repository: Repository & Line, workTree: EmptyWorkTree) {
  const { git } = workTree;
  const survey = await surveyTree(workTree, await readTree(git, repository.head), repository.prefix);
  const { counted, skipped } = await walkWindow(git, repository, survey, job.onProgress, WINDOW.mostChanges);
  const tested = counted.filter(({ tests }) => tests.length > 0);
  const commits: Commit[] = tested.map(({ commit }) => commit);
  const [titles, deleted] = await Promise.all([titlesOf(git, commits), deletedBy(git, commits)]);
  const changes = tested
    .map(({ commit: { id, parents, subject, time }, change: [language, lines], tests }, index) => ({
      repository: nameWithin(repository),
      // The title of one of its commits would pass a branch merge off as a single change.
      title: isBranchMerge(subject) ? subject : (titles[index] ?? ''),
      base: parents[0] ?? '',
      reference: id,
      landedOn: dayOf(time),
      language,
      lines,
      testFiles: tests.filter((path) => !deleted.get(id)?.has(path)),
    }))
    .filter(({ testFiles }) => testFiles.length > 0);
  if (changes.length === 0) throw noneFound(job.dir, counted.length, skipped.includes('shallow'));
  return changes;
}

async function list(job: Job): Promise<TaskDetails[]> {
  const refuse = (problem: string, remedy: string) => new InputError({ file: job.dir, problem, remedy });
  const { repository, line } = await locateWork(job);
  if (!repository)
    throw refuse('This folder is not a git repository, so it has no history to draw tasks from.', ANOTHER);
  if (!line) throw refuse('This repository has no commits on its current branch.', ANOTHER);

  const workTree = await openEmptyWorkTree(repository.gitDir, job.signal);
  try {
    return await changesIn(job, { ...repository, ...line }, workTree);
  } catch (error) {
    if (!(error instanceof GitError && (await isPartialClone(workTree.git)))) throw error;
    throw refuse(
      'This partial clone lacks the older contents of its files, and Carryover never fetches.',
      `To get them, ${FETCH_THE_REST}`,
    );
  } finally {
    await workTree.close();
  }
}

/**
 * Lists the changes that touch both source and tests, newest first, as far back as a profile could ever go.
 * Paths start at the repository's top.
 */
export const listChanges = (dir: string, options: ScanOptions = {}): Promise<TaskDetails[]> =>
  runScanJob(dir, options, list);
