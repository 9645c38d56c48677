import { formatCount, formatDay, formatShare, listOf, plural, sentences } from '../../core/base';
import type { AttemptOutcome } from '../../core/model/outcome';
import type { Interval } from '../../core/stats';
import { raceAnswer } from '../../core/words/race';
import { signedPoints } from '../../core/words/scores';
import { wordedBy } from '../../core/words/wording';
import { countedOnceNote, repeatsNote } from '../attempts/same-attempts';
import type {
  Comparison,
  ComparisonFigures,
  InvalidFigures,
  TrialAnalysis,
  TrialCautionFigures,
  TrialDepartureFigures,
  TrialNoteFigures,
} from '../findings/analysis';
import { shortHash } from '../plan/plan';
import { raceSettingOf } from './race';
import type { WordedCandidate, WordedTrial } from './worded-trial';

export const intervalWords = ({ low, high }: Interval): string =>
  `${signedPoints(low)} to ${signedPoints(high)}`;

/** "a lead of over 5 points", "a lead", or "a margin better than −3 points", which a lead also is. */
export const marginWords = (margin: number): string =>
  margin === 0
    ? 'a lead'
    : margin > 0
      ? `a lead of over ${plural(margin, 'point')}`
      : `a margin better than −${plural(-margin, 'point')}`;

const invalidWords = wordedBy<InvalidFigures>({
  notRun: () => 'No attempt was run.',
  noHeldOutTask: () => 'It was run on none of the plan’s held-out tasks.',
  noneGraded: ({ started }) =>
    `${started === 1 ? 'Its one attempt was not' : `None of its ${formatCount(started)} attempts was`} graded.`,
  tooManyUngraded: ({ started, ungraded, allowed }) => {
    const [found, most] = [formatShare(1 - (started - ungraded) / started), formatShare(allowed)];
    return `${formatCount(ungraded)} of its ${plural(started, 'attempt')}${found === most ? '' : ` (${found})`} ${ungraded === 1 ? 'was' : 'were'} not graded, which is over the ${most} allowed.`;
  },
});

const endingWords = wordedBy<ComparisonFigures>({
  notValid: ({ broken }) =>
    broken.map(({ name, finding }) => `${name} is not valid. ${invalidWords(finding)}`).join(' '),
  noSharedTask: ({ baseline, challenger }) =>
    `${challenger} and ${baseline} have no deciding task graded for both.`,
  tooFewTasks: ({ fewestTasks }) => `A verdict needs at least ${plural(fewestTasks, 'task')}.`,
  ruledOut: ({ required }) => `That rules out ${marginWords(required)}.`,
  undecided: ({ required }) => `That neither shows nor rules out ${marginWords(required)}.`,
  restsOnUndetermined: ({ required, challenger }) =>
    `That would show ${marginWords(required)}, but not if the undetermined attempts of ${challenger} were failures.`,
  raced: ({ hasWon, stoppedAt }) =>
    hasWon
      ? 'Counting cost and failures together, it won the race.'
      : stoppedAt === null
        ? 'The race did not stop it.'
        : `The race stopped it after ${plural(stoppedAt, 'attempt')}.`,
  shown: ({ required }) => `That shows ${marginWords(required)}.`,
});

const comparisonWords = ({
  baseline,
  challenger,
  sharedTasks,
  margin,
  interval,
  finding,
}: Comparison): string =>
  sentences(
    margin !== null &&
      interval &&
      `On ${plural(sharedTasks, 'shared task')}, ${challenger} is ${signedPoints(margin)} points against ${baseline}, and the truth may lie from ${intervalWords(interval)}.`,
    endingWords(finding),
  );

export const percentWords = (share: number): string => `${Number((100 * share).toFixed(4))}%`;
const heldOutTasks = (tasks: string[]) => `${plural(tasks.length, 'held-out task')}: ${listOf(tasks, 5)}`;
const WITHOUT = 'Attempts were reclassified by hand; without that, the verdict';

const departureWords = wordedBy<TrialDepartureFigures>({
  noPlan: () => 'There was no plan, so the rule was not fixed before the results were seen.',
  overnight: () => 'An overnight run is one task, and speaks for that task only.',
  notLocked: () => 'The plan is not locked.',
  changedAfterLock: () => 'The plan was changed after it was locked: it no longer fits its hash.',
  beforeLock: ({ attempts, lockedOn, earliest }) =>
    `${plural(attempts, 'attempt is', 'attempts are')} dated before the lock of ${formatDay(lockedOn)}, the earliest on ${formatDay(earliest)}.`,
  otherPlan: ({ attempts, hash }) =>
    `${plural(attempts, 'attempt carries', 'attempts carry')} the hash of another plan, ${shortHash(hash)}.`,
  undated: ({ attempts }) =>
    `${plural(attempts, 'attempt has', 'attempts have')} neither a time nor the plan’s hash, so nothing shows that the lock came first.`,
  noResults: ({ candidate }) => `${candidate} is in the plan, but has no results.`,
  tasksNotRun: ({ candidate, tasks }) => `${candidate} was not run on ${heldOutTasks(tasks)}.`,
  extraAttempts: ({ candidate, tasks, planned }) =>
    `${candidate} had extra attempts, over the ${planned} planned, at ${heldOutTasks(tasks)}.`,
  fewerAttempts: ({ candidate, tasks, planned }) =>
    `${candidate} had fewer than the ${plural(planned, 'attempt')} planned at ${heldOutTasks(tasks)}.`,
  raceUnfinished: ({ attempts, mostAttempts }) =>
    `The race has not ended: it stands at ${formatCount(attempts)} of at most ${plural(mostAttempts, 'attempt')} an option.`,
  budgetLowered: ({ locked, now }) =>
    `The race stopped at a budget of $${formatCount(now)}, but it was locked with $${formatCount(locked)}.`,
  winRestsOnUndetermined: ({ candidate, attempts }) =>
    `${candidate} would not have won had its ${plural(attempts, 'undetermined attempt')} failed.`,
  seenBeforeLock: ({ file }) => `The results in ${file} were in this report before the plan was locked.`,
  limitChanged: ({ limit, locked, now }) =>
    limit === 'mostUngraded'
      ? `The limit on ungraded attempts is ${percentWords(now)}, but the plan was locked with ${percentWords(locked)}.`
      : `A verdict now needs ${plural(now, 'task')}, but the plan was locked with ${formatCount(locked)}.`,
  namesChosen: ({ names }) =>
    `Who is who was chosen after the results were in: ${listOf(
      names.map(({ name, countsAs }) => `${name} counts as ${countsAs}`),
      4,
    )}.`,
  disputed: ({ attempts, tasks }) =>
    `${plural(attempts, 'attempt ends', 'attempts end')} differently in two files, at ${listOf(tasks, 5)}. One that both passed and failed is undetermined.`,
  resultsRemoved: ({ file }) => `The results in ${file} were seen after the lock, and then taken out.`,
  unsealed: ({ attempts }) =>
    `${plural(attempts, 'attempt')} ran with no sandbox, within reach of the answers.`,
  restsOnRepository: ({ candidate, passes }) =>
    `The verdict rests on ${plural(passes, 'pass', 'passes')} of ${candidate} that may have read the answer in your own repository.`,
  unplannedCandidates: ({ candidates }) =>
    `The results also hold ${listOf(candidates, 5)}, which the plan does not name.`,
  unplannedTasks: ({ tasks, counted }) =>
    `${plural(tasks.length, 'task is', 'tasks are')} not in the plan${counted ? '' : ', and not counted'}: ${listOf(tasks, 5)}.`,
  verdictReclassified: ({ asRead }) => `${WITHOUT} is ${asRead ?? 'none'}.`,
  contestReclassified: ({ challenger, asRead }) => `${WITHOUT} on ${challenger} is ${asRead}.`,
});

const noteWords = wordedBy<TrialNoteFigures>({
  fromFile: ({ file, note }) => `${file}: ${note}`,
  countedOnce: ({ files, attempts }) => countedOnceNote(files, attempts),
  countedAsRepeats: ({ files }) => repeatsNote(files),
  setupsApart: ({ candidates }) =>
    `Runs with different settings are different candidates: ${listOf(candidates, 5)}.`,
  flaggedAccepted: ({ tasks, of }) =>
    `${formatCount(tasks)} of the ${plural(of, 'task')} had a flagged prompt that was accepted.`,
  neverPassed: ({ tasks, of }) =>
    `No option ever passed ${formatCount(tasks)} of the ${plural(of, 'graded task')}. Such a task tells no option from another, and may be too hard or unfairly worded.`,
  unsharedTasks: ({ baseline, challenger, tasks }) =>
    `The margin of ${challenger} against ${baseline} leaves out ${plural(tasks, 'task')} graded for only one of them.`,
  uncosted: ({ candidate, attempts }) =>
    `${plural(attempts, 'attempt')} of ${candidate} ${attempts === 1 ? 'has' : 'have'} no cost, so its cost per success may be too low.`,
});

export const cautionWords = wordedBy<TrialCautionFigures>({
  namesRepository: ({ candidate, attempts, passes, tasks }) =>
    `${plural(attempts, 'transcript')} of ${candidate} ${attempts === 1 ? 'names' : 'name'} your own repository, which holds the answers (${listOf(tasks, 3)}; ${passes > 0 ? formatCount(passes) : 'none'} passed).`,
  versionChanged: ({ candidate, versions }) =>
    `The agent of ${candidate} changed during the run, from ${versions.join(' to ')}, so its attempts were not all run alike.`,
  keptRuns: ({ candidate, madeOn, days, versions, judged }) =>
    sentences(
      `The runs of ${candidate} are kept from ${formatDay(madeOn)}${days === null ? '' : days === 0 ? ', the day of the new ones' : `, ${plural(days, 'day')} before the new ones`}.`,
      versions && `Its agent has since gone from ${versions[0]} to ${versions[1]}.`,
      `These tasks had already judged ${plural(judged, 'challenger')}; each one more is another chance of a lucky win.`,
    ),
});

function headlineOf({ verdict, contests, candidates, margin }: TrialAnalysis): string {
  const challengers = listOf(
    contests.filter((comparison) => comparison.verdict === verdict).map(({ challenger }) => challenger),
    3,
  );
  const against = `${marginWords(margin)} for ${challengers} against ${contests[0]?.baseline ?? ''}`;
  const broken = candidates.filter(({ valid }) => !valid).map(({ name }) => name);
  switch (verdict) {
    case 'supported':
      return `Supported: the runs show ${against}`;
    case 'refuted':
      return `Refuted: the runs rule out ${against}`;
    case 'inconclusive':
      return `Inconclusive: the runs neither show nor rule out ${against}`;
    case 'invalid':
      return broken.length > 0
        ? `Not valid: the runs of ${listOf(broken, 3)} give no rate`
        : 'Not valid: the results hold no attempt';
    case null:
      return `One candidate, ${candidates[0]?.name ?? ''}: there is nothing to compare it with`;
  }
}

export const wordTrial = (trial: TrialAnalysis): WordedTrial => ({
  ...trial,
  candidates: trial.candidates.map((each) => ({
    ...each,
    reason: each.finding && invalidWords(each.finding),
  })),
  contests: trial.contests.map((each) => ({ ...each, text: comparisonWords(each) })),
  // Two long lists of tasks can read alike once they are cut short.
  departures: [...new Set(trial.findings.departures.map(departureWords))],
  headline: trial.race ? raceAnswer(trial.race, raceSettingOf(trial)).headline : headlineOf(trial),
  notes: trial.findings.notes.map(noteWords),
  cautions: trial.findings.cautions.map(cautionWords),
});

export const gradeWords = ({ grade }: WordedTrial): string =>
  grade === 'decision-grade'
    ? 'Decision-grade: the results follow the locked plan, and their dates, its hash or the author’s word put the lock first.'
    : 'Exploratory: do not decide on this alone.';

export const noRateLines = (candidates: readonly WordedCandidate[]): string[] =>
  candidates.flatMap(({ name, reason }) => (reason ? `${name} has no rate. ${reason}` : []));

/** Why an attempt, or a line of the ledger, did not pass. */
export function causeWords({
  cause = null,
  barredFor,
  failedTests = [],
}: {
  cause?: string | null;
  barredFor?: string | null;
  failedTests?: readonly string[];
}): string | null {
  if (typeof barredFor === 'string') return `Disqualified: ${barredFor}`;
  return cause && failedTests.length > 0 ? `${cause}: ${listOf(failedTests, 2)}` : cause;
}

export const OUTCOME_WORDS: Record<AttemptOutcome, string> = {
  pass: 'Passed',
  fail: 'Candidate failure',
  fault: 'Environment fault',
  undetermined: 'Undetermined',
  'not-run': 'Not run',
};
