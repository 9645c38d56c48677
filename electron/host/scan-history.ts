import { formatCount, plural, type Progress } from '../../app/core/base';
import {
  type ChangedFile,
  changeOf,
  type Classify,
  type Scan,
  type Survey,
  totalsOf,
  WINDOW,
  windowStart,
} from '../../app/core/profile';
import { botWork, type Commit, mainLine } from './git/commits';
import { diffCommits } from './git/diffs';
import { asLanded } from './git/landings';
import type { Repository } from './git/locate';
import type { Git } from './git/run';
import type { Line } from './scan-line';

export type History = Pick<Scan, 'changes' | 'period' | 'leftOut' | 'notes' | 'doubt'>;
type Change = Scan['changes'][number];

const REASONS = {
  bot: 'Made by bots',
  root: 'First commit, with nothing to compare it to',
  shallow: 'Where the shallow clone is cut off',
  empty: 'No source lines changed',
};
const BATCH = { least: 40, most: 5_000 };
/**
 * The walk ends after this many commits in a row are older than twelve months, because a single one may just have
 * a wrong date.
 */
const OLD_IN_A_ROW = 5;

/** With more commits than this in a row from the future, it is this machine's clock that is wrong. */
const MOST_EARLY = 50;
const DAY = 86_400;
/** From this share of the changes, commits that only finish another one are a habit. */
const FOLLOW_UPS = 0.1;
const FOLLOW_UP =
  /^(?:fixup!|squash!|wip\b|address(?:ed|ing)? (?:\w+ )?(?:review|comments|feedback)|review (?:fixes|comments|feedback))/i;

type TimedCommit = Commit & { redated?: true };
type DatedCommit = TimedCommit & { recent: boolean };

interface Counted {
  change: Change;
  commit: DatedCommit;
  /** The test files that it touches, deleted ones too. */
  tests: string[];
}

/** A commit from the future takes the time of the one before it. */
async function* fixClocks(commits: AsyncIterable<Commit>): AsyncGenerator<TimedCommit> {
  let latest = Date.now() / 1000 + DAY;
  let early: Commit[] = [];
  for await (const commit of commits) {
    if (commit.time > latest && early.length < MOST_EARLY) {
      early.push(commit);
      continue;
    }
    if (commit.time > latest) latest = Infinity;
    yield* latest === Infinity
      ? early
      : early.map((held) => ({ ...held, time: commit.time, redated: true as const }));
    yield commit;
    early = [];
  }
  yield* early;
}

async function* markRecent(commits: AsyncIterable<TimedCommit>): AsyncGenerator<DatedCommit> {
  let start: number | undefined;
  let old: TimedCommit[] = [];
  let over = false;
  for await (const commit of commits) {
    start ??= windowStart(commit.time);
    old.push(commit);
    over ||= commit.time < start && old.length >= OLD_IN_A_ROW;
    if (!over && commit.time < start) continue;
    yield* old.map((held) => ({ ...held, recent: !over }));
    old = [];
  }
  yield* old.map((held) => ({ ...held, recent: false }));
}

export const dayOf = (time: number): string => new Date(time * 1000).toISOString().slice(0, 10);

async function changesAmong(git: Git, batch: Commit[], classify: Classify, onShare: (share: number) => void) {
  const bots = await botWork(git, batch);
  const wanted = batch.filter((commit) => commit.parents.length > 0 && !bots.has(commit.id));
  const changes = new Map<string, Omit<Counted, 'commit'> | null>();
  const testsAlone = new Set<string>();
  const isTest = ({ path }: ChangedFile) => classify(path).role === 'test';
  const lost = await diffCommits(git, wanted, (id, files) => {
    const change = changeOf(files, classify);
    changes.set(id, change && { change, tests: files.filter(isTest).map(({ path }) => path) });
    if (!change && files.some(isTest)) testsAlone.add(id);
    if (changes.size % 25 === 0) onShare(changes.size / wanted.length);
  });
  return { bots, changes, lost, testsAlone };
}

/** The changes of the twelve months before the newest commit, extended or cut to the window's bounds. */
export async function walkWindow(
  git: Git,
  { head, prefix, shallow, rebased }: Repository & Line,
  survey: Survey | Promise<Survey>,
  onProgress: (progress: Progress) => void,
  leastChanges: number = WINDOW.leastChanges,
) {
  const isWanted = (commit: DatedCommit, found: number) =>
    found < (commit.recent ? WINDOW.mostChanges : leastChanges);
  const counted: Counted[] = [];
  const skipped: (keyof typeof REASONS)[] = [];
  const line = mainLine(git, head, prefix);
  const commits = markRecent(fixClocks(rebased ? asLanded(line) : line));
  const looseTests: Commit[] = [];
  let next = await commits.next();
  let shown = 0;
  const lostSource = new Set<string>();
  try {
    while (!next.done && isWanted(next.value, counted.length)) {
      // Take as many commits as should fill the window, at the rate of changes seen so far.
      const rate = (counted.length + 1) / (counted.length + skipped.length + 1);
      const batch: DatedCommit[] = [];
      const hasRoom = (commit: DatedCommit) =>
        batch.length < BATCH.most &&
        isWanted(commit, counted.length + Math.max(0, batch.length - BATCH.least) * rate);
      for (; !next.done && hasRoom(next.value); next = await commits.next()) batch.push(next.value);

      const { classify } = await survey;
      const label = `Reading ${plural(counted.length + skipped.length + batch.length, 'commit')}`;
      // More batches may follow, so each fills only most of what is left of the bar.
      const [from, span] = [shown, (1 - shown) * 0.85];
      onProgress({ label, share: from });
      const { bots, changes, lost, testsAlone } = await changesAmong(git, batch, classify, (share) => {
        onProgress({ label, share: from + span * share });
      });
      shown = from + span;
      for (const path of lost) if (classify(path).role === 'source') lostSource.add(path);

      for (const commit of batch) {
        if (!isWanted(commit, counted.length)) break;
        const found = changes.get(commit.id);
        if (testsAlone.has(commit.id)) looseTests.push(commit);
        if (found) counted.push({ ...found, commit });
        else if (commit.parents.length === 0) skipped.push(shallow.has(commit.id) ? 'shallow' : 'root');
        else skipped.push(bots.has(commit.id) ? 'bot' : 'empty');
      }
    }
  } finally {
    await commits.return(undefined);
  }
  return { counted, skipped, lostSource, looseTests };
}

type Walk = Awaited<ReturnType<typeof walkWindow>>;

/** Nothing shows such a commit to be a whole pull request. */
const isLoose = ({ parents, request, opening }: Commit): boolean =>
  parents.length === 1 && request === null && !opening;

/** Whether commits look like parts of larger changes: tests come on their own, or many commits answer a review. */
function comesInPieces({ counted, looseTests }: Walk): boolean {
  const loose = counted.filter(({ commit }) => isLoose(commit));
  if (loose.length * 2 <= counted.length) return false;
  const apart = looseTests.filter(isLoose).length;
  const together = counted.filter(({ tests }) => tests.length > 0).length;
  const followUps = loose.filter(({ commit }) => FOLLOW_UP.test(commit.subject)).length;
  return (
    counted.length >= WINDOW.enoughChanges &&
    followUps + (apart > together ? apart : 0) >= counted.length * FOLLOW_UPS
  );
}

export function historyOf(walk: Walk, line: Line): History {
  const { counted, skipped, lostSource } = walk;
  const doubt = line.releases ? 'releases' : comesInPieces(walk) ? 'pieces' : null;
  const grouped = counted.filter(({ commit }) => commit.opening).length;
  const redated = counted.filter(({ commit }) => commit.redated).length;
  const times = counted.map(({ commit }) => commit.time);
  return {
    changes: counted.map(({ change }) => change),
    period: times.length > 0 ? { from: dayOf(Math.min(...times)), to: dayOf(Math.max(...times)) } : null,
    leftOut: totalsOf(skipped.map((why) => [REASONS[why], 1])).map(([reason, count]) => ({
      reason,
      count,
      of: 'commits',
    })),
    ...(doubt && { doubt }),
    notes: [
      ...line.notes,
      grouped > 0 &&
        `${plural(grouped, 'pull request')} arrived as several commits. Each counts as one change.`,
      redated > 0 &&
        `${plural(redated, 'change is', 'changes are')} dated in the future, so the date of the commit before is used.`,
      lostSource.size > 0 &&
        `Git lacks the contents of ${plural(lostSource.size, 'source file')}, whose lines are not counted. Run "git fsck" there to see which.`,
      skipped.includes('shallow') &&
        'This is a shallow clone, so its older history is missing. To deepen it, run "git fetch --unshallow" there and scan it again.',
      counted.some(({ commit }) => !commit.recent) &&
        `The last ${String(WINDOW.months)} months hold fewer than ${String(WINDOW.leastChanges)} changes, so older ones count too.`,
      counted.length === WINDOW.mostChanges &&
        `Only the newest ${formatCount(WINDOW.mostChanges)} changes count.`,
    ].filter((note) => note !== false),
  };
}
