// Which line of a repository's history is read, and what its commits stand for.
import { InputError, listNames } from '../../app/core/base';
import { branchesOf, lineBehind, releasesOn } from './git/branches';
import { newestOnLine } from './git/commits';
import { rebasesByHabit } from './git/landings';
import { currentBranch, locateRepository, type Repository } from './git/locate';
import { type Git, gitIn } from './git/run';
import { type Job, runScanJob, type ScanOptions } from './scan-job';

export interface Line {
  head: string;
  /** Absent where no branch names the line. */
  branch: string | undefined;
  /** Whether its commits are whole releases. */
  releases: boolean;
  /** Whether pull requests reach it as several commits each. */
  rebased: boolean;
  notes: string[];
}

async function chosenBranch(git: Git, { dir }: Job, wanted: string) {
  const branches = await branchesOf(git);
  const found = branches.find(({ name }) => name === wanted) ?? branches.find(({ bare }) => bare === wanted);
  if (found) return found;
  const names = listNames(branches, 8, 'or');
  throw new InputError({
    file: dir,
    problem: `This repository has no branch named "${wanted}".`,
    remedy: names ? `Fetch it, or choose ${names}.` : 'Fetch it, or name no branch.',
  });
}

async function lineIn(job: Job, repository: Repository): Promise<Line | null> {
  const git = gitIn(job.folder, job.signal);
  const start =
    job.branch === undefined
      ? { name: await currentBranch(git), head: repository.head }
      : await chosenBranch(git, job, job.branch);
  if (!start.head) return null;
  const own = await newestOnLine(git, start.head);
  const releases = await releasesOn(git, own);
  const behind = releases.length > 0 && job.branch === undefined ? await lineBehind(git, releases) : null;
  const instead = behind?.name ?? 'the history behind its newest release';
  return {
    head: behind?.head ?? start.head,
    branch: (behind ?? start).name,
    releases: releases.length > 0 && !behind,
    rebased: await rebasesByHabit(behind?.line ?? own),
    notes: behind
      ? [`Work reaches ${start.name ?? 'this checkout'} as whole releases, so ${instead} was read instead.`]
      : [],
  };
}

/** The job's repository, if it has one, and the line to read there, if that has commits. */
export async function locateWork(job: Job): Promise<{ repository: Repository | null; line: Line | null }> {
  const repository = await locateRepository(job.folder, job.signal);
  if (!repository && job.branch !== undefined) {
    throw new InputError({
      file: job.dir,
      problem: 'This folder is not a git repository, so it has no branches.',
      remedy: 'Name no branch, or choose a repository.',
    });
  }
  return { repository, line: repository && (await lineIn(job, repository)) };
}

/** The names that a scan takes as its branch. */
export const listBranches = (dir: string, options: ScanOptions = {}): Promise<string[]> =>
  runScanJob(dir, options, async ({ folder, signal }) =>
    (await branchesOf(gitIn(folder, signal))).map(({ name }) => name),
  );
