import { type Commit, newestOnLine } from './commits';
import type { Git } from './run';

export interface Branch {
  /** "develop", or "origin/develop" for a remote's. */
  name: string;
  /** The name without its remote. */
  bare: string;
  head: string;
  time: number;
}

/** Local branches, then those of remotes, each newest first. */
export async function branchesOf(git: Git): Promise<Branch[]> {
  const format = '--format=%(objectname) %(committerdate:unix) %(refname) %(symref)';
  const text = await git.text([
    'for-each-ref',
    '--sort=-committerdate',
    format,
    'refs/heads',
    'refs/remotes',
  ]);
  return text
    .split('\n')
    .flatMap((line) => {
      const [, head, time, name] = /^(\w+) (\d+) refs\/\w+\/(\S+) $/.exec(line) ?? [];
      const bare = / refs\/remotes\/[^/]+\/(\S+)/.exec(line)?.[1] ?? name;
      return head && name && bare ? [{ name, bare, head, time: Number(time) }] : [];
    })
    .sort((a, b) => Number(a.name !== a.bare) - Number(b.name !== b.bare));
}

/** The usual names of a branch that gathers work between releases. */
const GATHERS = /^(?:dev|devel|develop|development|next|staging|stage|integration|qa|uat)$/i;
const RELEASE = /^(?:releases?(?:$|\/)|(?:release|rel|rc|sprint)[-_/ ]?v?\d|v?\d+\.\d)/i;
const HOTFIX = /^hotfix/i;
const MERGED =
  /^(?:Merge (?:remote-tracking )?(?:branch|tag) '(?:origin\/)?([^']+)'|Merge pull request #\d+ from [^/\s]+\/(\S+)|Merged in (\S+))/;
/** A squashed pull request is titled after its branch, or after the release. */
const SQUASHED = /^(?:merge )?(.*?)(?: (?:in)?to (?:main|master))?(?: \([#!]\d+\))?$/i;
const MAIN = /^(?:main|master|trunk)$/;
/** How many of the newest commits show what a branch is used for. */
const TELLING = 30;

function mergedBranch({ subject, parents }: Commit): string {
  const [, git, github, bitbucket] = (parents.length > 1 ? MERGED.exec(subject) : null) ?? [];
  return git ?? github ?? bitbucket ?? '';
}

const isReleaseName = (name: string) => GATHERS.test(name) || RELEASE.test(name);

const isSquashedRelease = ({ subject, parents }: Commit) =>
  parents.length === 1 && isReleaseName(SQUASHED.exec(subject)?.[1] ?? '');

const isPullRequest = (commit: Commit) =>
  commit.request !== null || (mergedBranch(commit) !== '' && !MAIN.test(mergedBranch(commit)));

/** The branch that most merges bring in, whatever its name, if work reaches it by pull requests of its own. */
async function gatheringBranch(git: Git, merges: Commit[]): Promise<string | undefined> {
  const like = (merge: Commit) => merges.filter((other) => mergedBranch(other) === mergedBranch(merge));
  const newest = merges.find((merge) => like(merge).length > Math.max(2, merges.length / 2));
  if (!newest?.parents[1] || !isPullRequest(newest)) return undefined;
  const line = (await newestOnLine(git, newest.parents[1])).slice(0, TELLING);
  const isOwnLine = !line.some(({ id }) => merges.some((merge) => merge.id === id));
  return isOwnLine && line.filter(isPullRequest).length * 2 > line.length ? mergedBranch(newest) : undefined;
}

/** The releases, merged or squashed, newest first, if they are how work reaches this line; otherwise none. */
export async function releasesOn(git: Git, line: Commit[]): Promise<Commit[]> {
  const recent = line
    .slice(0, TELLING)
    .filter((commit) => commit.parents.length > 0 && !HOTFIX.test(mergedBranch(commit)));
  // A commit that only raises the version has such a title too, and may follow every change.
  const squashed = recent.filter(isSquashedRelease);
  if (squashed.length * 3 > recent.length * 2) return squashed;
  const merges = recent.filter(({ parents }) => parents.length > 1);
  const gathering = await gatheringBranch(git, merges);
  const releases = merges.filter(
    (merge) => isReleaseName(mergedBranch(merge)) || mergedBranch(merge) === gathering,
  );
  // A release may come with a commit or two that raise the version.
  return releases.length * 2 > merges.length && releases.length * 3 >= recent.length ? releases : [];
}

/**
 * The line on which the released work was done: a gathering branch that is still in use, or else the side that the
 * newest release merged, which needs no branch. A line that runs through the releases themselves is no better.
 */
export async function lineBehind(git: Git, releases: Commit[]) {
  const inUseSince = (releases[1] ?? releases[0])?.time ?? 0;
  const gathers = (name: string) =>
    GATHERS.test(name) || releases.filter((release) => mergedBranch(release) === name).length > 2;
  const named = (await branchesOf(git))
    .filter(({ bare, time }) => gathers(bare) && time >= inUseSince)
    .sort((a, b) => Number(/^dev/i.test(b.bare)) - Number(/^dev/i.test(a.bare)) || b.time - a.time);
  const merged = releases[0]?.parents.slice(1, 2).map((head) => ({ name: undefined, head })) ?? [];
  const ids = new Set(releases.map(({ id }) => id));
  for (const { name, head } of [...named, ...merged]) {
    const line = await newestOnLine(git, head);
    if (!line.some(({ id }) => ids.has(id)) && (await releasesOn(git, line)).length === 0)
      return { name, head, line };
  }
  return null;
}
