import { formatShare, listOf, plural, sentences, verb } from '../../core/base';
import { gradeOf } from '../../core/decision/lead';
import type { Lead, Reversals } from '../../core/findings/decision';
import type { TrialCaution } from '../../trial/findings/analysis';
import { cautionWords } from '../../trial/words/results';
import type { DecisionCard } from './recommendation';
import { type DecisionView, isSettled, optionsNamed } from './view';
import record from '../../../assets/lead-record.json' with { type: 'json' };

const CARD = { id: 'trust', title: 'How far to trust it' } as const;

/** The trial's own page has each in full. Had the verdict rested on such passes, it would be exploratory. */
function briefCaution(caution: TrialCaution): string {
  switch (caution.reason) {
    case 'namesRepository':
      return 'Some attempts may have read the answer in our repository; the verdict holds without them.';
    case 'versionChanged':
      return 'An agent’s version changed during the run.';
    case 'keptRuns':
      return cautionWords(caution);
  }
}

/** What a reader must know of a decision-grade trial, besides its answer. */
export function trialCautions({ report: { trial, rounds }, trial: judged }: DecisionView): string {
  const cautions = judged?.findings.cautions ?? [];
  // Trying again until one wins would flatter it.
  const earlier = trial.earlierLocks.filter(({ hash }) => rounds.some((round) => round.trial === hash));
  return sentences(
    cautions.length === 0 && 'It speaks for tasks like those drawn, graded as the plan says.',
    earlier.length > 0 && `It follows ${plural(earlier.length, 'earlier trial')}, kept in the rounds.`,
    ...new Set(cautions.map(briefCaution)),
  );
}

const shareOf = ({ claims, reversed }: Reversals) => reversed / claims;

/** "1 in 4", or "2 in 5" where one in so many would be far out. */
const oddsOf = (share: number) => (share > 0.36 && share < 0.45 ? '2 in 5' : `1 in ${Math.round(1 / share)}`);

const restsOnVotes = ({ boards }: Lead, { decision }: DecisionView) =>
  boards.every((board) =>
    decision.columns.some(({ name, weaknesses }) => name === board && weaknesses.includes('votes')),
  );

/** Votes never give more than a lean, so the lead's size picks the line. */
function votesRecordFor({ score }: Lead): [Reversals, string] {
  const grade = gradeOf(Math.abs(score));
  if (grade === 'better') return [record.votes.clear, 'wide leads in votes'];
  if (grade === 'level') return [record.votes.level, 'gaps this small in votes'];
  return [record.votes.leans, 'narrow leads in votes'];
}

/** The line of the record that fits a lead, and what to call leads like it. */
function recordFor(lead: Lead, view: DecisionView): [Reversals, string] {
  if (restsOnVotes(lead, view)) return votesRecordFor(lead);
  const { grade, basis } = lead;
  const { decision } = view;
  if (grade === 'level') return [record.level, 'gaps this small'];
  if (grade === 'leans-better' || grade === 'leans-worse') return [record.leans, 'slight leads'];
  const sameWork =
    basis === 'carries-over' && decision.trackRecord?.fit === 'same-work' && decision.trackRecord.measured;
  return sameWork ? [sameWork, 'clear leads on the same work and agent'] : [record.clear, 'clear leads'];
}

export function trustCard(view: DecisionView): DecisionCard | null {
  const { decision, trial } = view;
  const { action, hangsOn, entrants } = decision;
  if (trial && !decision.race && (isSettled(decision) || decision.refuted.length > 0))
    return {
      ...CARD,
      figure: 'Decision-grade',
      text: 'means that the trial’s plan was locked first, and that the results follow it.',
      note: trialCautions(view),
    };
  const leads = optionsNamed(decision, entrants).flatMap(({ lead }) => lead ?? []);
  const records = new Map(leads.map((lead) => recordFor(lead, view)));
  if (action === 'shortlist') records.set(record.clear, 'clear leads');
  const [first, ...others] = records;
  if (!first || action === 'need-evidence') return null;
  return {
    ...CARD,
    figure: oddsOf(shareOf(first[0])),
    text: `${first[1]}${first[0] === record.leans || first[0] === record.clear ? ' like these' : ''} were reversed on another public board.`,
    note: sentences(
      ...others.map(([line, name]) => `For ${name} it was ${formatShare(shareOf(line))}.`),
      leads.some((lead) => lead.basis === 'weak' && !restsOnVotes(lead, view)) &&
        'A lead that rests on unchecked tables is less sure than that.',
      hangsOn.length > 0 &&
        `The answer hangs on ${listOf(hangsOn, 3)}: it would change without ${verb(hangsOn, 'it', hangsOn.length === 2 ? 'either' : 'any one of them')}.`,
    ),
  };
}
