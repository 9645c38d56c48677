import { formatCount, formatDollars, listOf, plural, verb } from '../../core/base';
import type { CandidateResult } from '../findings/analysis';
import type { PatchSummary, RepositoryReversal, TrialDetail } from '../results/detail-findings';

const MOST_NAMED = 2;

/** "12", and "0.4" for a gap that would round to none. */
const gapWords = ({ margin }: RepositoryReversal) => {
  const gap = Math.abs(margin);
  return plural(Number(gap < 1 ? gap.toPrecision(1) : gap.toFixed(0)), 'point');
};

const STRENGTH: Record<RepositoryReversal['strength'], string> = {
  clear: 'which is more than noise',
  'within-noise': 'which could be noise',
  'too-few-tasks': 'too few to tell from noise',
};

/** One sentence for a comparison: its strongest reversal in full, and the others by name. */
function reversalWords(
  first: RepositoryReversal,
  others: RepositoryReversal[],
  nameOf: (name: string) => string,
) {
  const { baseline, challenger, repository, margin, sharedTasks, ofLead, strength } = first;
  const [behind, ahead] = margin < 0 ? [challenger, baseline] : [baseline, challenger];
  const opening = ofLead ? `The lead reverses in ${repository}:` : `In ${repository} alone,`;
  const more = listOf(
    others.map((other) => other.repository),
    MOST_NAMED,
  );
  const clear = others.filter((other) => other.strength === 'clear').length;
  const how =
    clear === 0
      ? 'which could be noise'
      : clear === others.length
        ? 'by more than noise'
        : `by more than noise in ${clear}`;
  return `${opening} ${nameOf(behind)} is ${gapWords(first)} behind ${nameOf(ahead)} on ${plural(sharedTasks, 'task')}, ${STRENGTH[strength]}.${more && ` It is also behind in ${more}, ${how}.`}`;
}

export function reversalLines(
  reversals: readonly RepositoryReversal[],
  nameOf: (candidate: string) => string = String,
): string[] {
  return [...new Set(reversals.map(({ challenger }) => challenger))].flatMap((name) => {
    const [first, ...others] = reversals.filter(({ challenger }) => challenger === name);
    return first ? reversalWords(first, others, nameOf) : [];
  });
}

export const disqualifiedLines = (patches: readonly PatchSummary[]): string[] =>
  patches.flatMap(({ candidate, disqualified }) => {
    const all = disqualified.flatMap(({ reason, passes }) => Array<string>(passes).fill(reason));
    const reasons = disqualified.map(({ reason, passes }) =>
      disqualified.length > 1 ? `${reason} (${formatCount(passes)})` : reason,
    );
    return all.length > 0
      ? `${plural(all.length, 'pass', 'passes')} of ${candidate} ${verb(all, 'was disqualified, and counts as a failure', 'were disqualified, and count as failures')}: ${listOf(reasons, 4)}.`
      : [];
  });

export const progressWords = ({
  run,
  planned,
  mayStopEarly,
}: NonNullable<TrialDetail['unfinished']>): string =>
  `${formatCount(run)} of ${mayStopEarly ? 'up to' : 'its'} ${plural(planned, 'attempt')} ${run === 1 ? 'has' : 'have'} run`;

/** Attempts of unknown cost add nothing to the sum, so it is then only a floor. */
export const perSuccessWords = ({ costPerSuccess, uncosted }: CandidateResult): string | null =>
  costPerSuccess === null ? null : `${uncosted > 0 ? 'at least ' : ''}${formatDollars(costPerSuccess)}`;
