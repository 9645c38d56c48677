import { formatShare, listOf } from '../../core/base';
import { hasTrialColumn } from '../../core/decision/own-trial';
import type { Decision, OptionResult } from '../../core/findings/decision';
import type { Context } from '../../core/method/rule/context';
import { displayName } from '../../core/names';
import type { WordedBoard } from '../../core/words/worded-board';
import type { TrialDetail } from '../../trial/results/detail-findings';
import type { WordedTrial } from '../../trial/words/worded-trial';
import type { Report } from '../model/report';

/** The decision, with what its words are drawn from. */
export interface DecisionView {
  decision: Decision;
  boards: readonly WordedBoard[];
  trial: WordedTrial | null;
  detail: TrialDetail | null;
  context: Context;
  report: Report;
}

export const optionNamed = ({ options }: Decision, name: string | null): OptionResult | undefined =>
  options.find((option) => option.name === name);

export const optionsNamed = (decision: Decision, names: readonly string[]): OptionResult[] =>
  names.flatMap((name) => optionNamed(decision, name) ?? []);

/** The model alone, unless another option is the same model. */
export function shortName(decision: Decision, name: string | null): string {
  const option = optionNamed(decision, name);
  const namesakes = decision.options.filter(({ model }) => model === option?.model);
  return option && namesakes.length === 1 ? displayName(option.model) : (name ?? '');
}

/** The option whose cell in the trial's column is this candidate's. */
export const optionOfCandidate = (decision: Decision, candidate: string): OptionResult | undefined =>
  hasTrialColumn(decision) ? decision.options.find(({ cells }) => cells[0]?.row === candidate) : undefined;

/** A trial's candidate, as the page calls it. */
export const candidateName = (decision: Decision, candidate: string): string =>
  shortName(decision, optionOfCandidate(decision, candidate)?.name ?? candidate);

export const namedReview = ({ decision, trial }: DecisionView) =>
  trial?.review?.map((each) => ({ ...each, name: candidateName(decision, each.name) }));

/** Whether the team's own trial has answered, and no other is on offer. */
export const isSettled = ({ action, options, race, entrants }: Decision): boolean =>
  action === 'switch' ||
  (race
    ? entrants.length === 0
    : action === 'keep' &&
      options.some(({ status }) => status === 'refuted' || status === 'lead-would-not-pay'));

/** How an option stood to today's in the team's own trial, if both ran in it. */
export const relationInTrial = (decision: Decision, { cells }: OptionResult) =>
  hasTrialColumn(decision) ? (cells[0]?.relation ?? null) : null;

export const MOST_NAMED = 3;

export const namesOf = (decision: Decision, names: readonly string[], joint?: string): string =>
  listOf(
    names.map((name) => shortName(decision, name)),
    MOST_NAMED,
    joint,
  );

/** "18% less", "40% more", "2.3 times as much". */
export function ratioWords(ratio: number): string {
  if (Math.abs(ratio - 1) < 0.03) return 'about the same';
  return ratio >= 1.95
    ? `${ratio.toFixed(1)} times as much`
    : `${formatShare(Math.abs(ratio - 1))} ${ratio < 1 ? 'less' : 'more'}`;
}

/** "12", "2.6". */
export const pointsWords = (points: number): string => String(Number(points.toFixed(points < 1 ? 1 : 0)));

/** How far a trial has come, if running the rest is all that it needs. */
export function underWay({ trial, detail }: DecisionView): TrialDetail['unfinished'] {
  const isFaulty = trial?.candidates.some(({ finding }) => finding && finding.reason !== 'notRun');
  return isFaulty ? null : (detail?.unfinished ?? null);
}
