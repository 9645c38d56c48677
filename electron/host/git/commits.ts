import { isBot } from '../../../app/core/profile';
import { type Git, recordsOf } from './run';

/** Authors and subjects serve only to tell what a commit is. No scan holds them. */
export interface Commit {
  id: string;
  parents: string[];
  /** When it was committed, in seconds since 1970. */
  time: number;
  author: string;
  byBot: boolean;
  subject: string;
  /** The pull request or review that it says it came by. */
  request: string | null;
  /** The first commit of several that this one stands for. */
  opening?: string;
}

const TRAILERS = '%(trailers:key=PR-URL,key=Pull-Request,key=Part-of,key=Change-Id,unfold,separator=%x20)';
const FORMAT = ['--encoding=UTF-8', `--format=%H%x00%P%x00%ct%x00%an%x00%ae%x00%s%x00${TRAILERS}`];
/** How many commits are enough to show a team's habits. */
const SAMPLE = 200;
/** 31 December 9999: a later time is a broken clock, and is no calendar day. */
const LAST_TIME = 253_402_214_400;

async function* listCommits(git: Git, args: string[]): AsyncGenerator<Commit> {
  for await (const lines of recordsOf(git.stream(['rev-list', ...FORMAT, ...args]), '\n')) {
    for (const line of lines) {
      const [id = '', parents, time, name = '', address = '', subject = '', trailers = ''] = line.split('\0');
      if (parents === undefined) continue;
      yield {
        id,
        parents: parents === '' ? [] : parents.split(' '),
        time: Math.min(Number(time) || 0, LAST_TIME),
        author: address,
        byBot: isBot(name, address),
        subject,
        request:
          /[/#!](\d+)>?(?: |$)|\bI[0-9a-f]{40}/.exec(trailers)?.[0] ??
          /\([#!]\d+\)$/.exec(subject)?.[0] ??
          null,
      };
    }
  }
}

/** The first-parent commits that touch `prefix`, newest first, listed only as far as they are read. */
export const mainLine = (git: Git, head: string, prefix: string): AsyncGenerator<Commit> =>
  listCommits(git, ['--first-parent', head, '--', ...(prefix ? [prefix] : [])]);

export async function newestOnLine(git: Git, head: string): Promise<Commit[]> {
  const commits: Commit[] = [];
  for await (const commit of listCommits(git, [
    '--first-parent',
    `--max-count=${String(SAMPLE)}`,
    head,
    '--',
  ]))
    commits.push(commit);
  return commits;
}

/**
 * Which commits of a stretch of the main line are the work of bots. A merge is judged by the branch that it brings
 * in: people merge the updates of bots, and merge queues merge the work of people.
 */
export async function botWork(git: Git, stretch: Commit[]): Promise<Set<string>> {
  const merges = stretch.filter((commit) => commit.parents.length > 1);
  const bots = new Set(
    stretch.filter((commit) => commit.byBot && commit.parents.length < 2).map(({ id }) => id),
  );
  const [newest, base] = [merges[0]?.id, merges.at(-1)?.parents[0]];
  if (!newest || !base) return bots;

  const branches = new Map<string, Commit>();
  for await (const commit of listCommits(git, [newest, `^${base}`, '--'])) branches.set(commit.id, commit);
  for (let commit = branches.get(newest); commit; commit = branches.get(commit.parents[0] ?? '')) {
    branches.delete(commit.id);
  }
  for (const merge of merges) {
    const tip = branches.get(merge.parents[1] ?? '');
    let commit = tip;
    while (commit?.byBot) commit = branches.get(commit.parents[0] ?? '');
    if (tip ? !commit : merge.byBot) bots.add(merge.id);
  }
  return bots;
}
