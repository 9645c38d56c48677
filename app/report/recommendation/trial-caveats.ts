// What page 1 must say of the team's own trial, besides its verdict.
import { formatCount, listOf, plural, sentences } from '../../core/base';
import { hasTrialColumn } from '../../core/decision/own-trial';
import { least, sum } from '../../core/stats';
import { disqualifiedLines, reversalLines } from '../../trial/words/detail';
import { reviewCaveat } from '../../trial/words/review';
import { raceQualifiers } from './race';
import {
  candidateName,
  type DecisionView,
  namedReview,
  optionOfCandidate,
  ratioWords,
  shortName,
} from './view';

const optionOf = ({ decision }: DecisionView, candidate: string) => optionOfCandidate(decision, candidate);

/** After a switch, only the option that is switched to matters. */
function reversals(view: DecisionView): string[] {
  const { decision, detail } = view;
  const relevant = (detail?.reversals ?? []).filter(({ challenger }) => {
    const option = optionOf(view, challenger);
    return option && (decision.action !== 'switch' || option.name === decision.challenger);
  });
  return reversalLines(relevant, (name) => candidateName(decision, name));
}

/** The switch goes to the best buy on the means, which may be chance. */
function alsoSupported(view: DecisionView): string {
  const { decision, trial } = view;
  if (decision.action !== 'switch') return '';
  const others = (trial?.contests ?? [])
    .flatMap(({ challenger, verdict }) => (verdict === 'supported' ? (optionOf(view, challenger) ?? []) : []))
    .filter(({ name, status }) => name !== decision.challenger && status !== 'lead-would-not-pay')
    .map(
      ({ name, bill: { ratio } }) =>
        shortName(decision, name) + (ratio === null ? '' : ` (${ratioWords(ratio)} a task)`),
    );
  return others.length > 0
    ? `The trial also supports ${listOf(others, 3)}; it does not test one challenger against another.`
    : '';
}

/** A rule on tests, not their outcome, made these failures, and a lead may rest on them. */
const disqualified = (view: DecisionView): string[] =>
  disqualifiedLines((view.detail?.patches ?? []).filter(({ candidate }) => optionOf(view, candidate)));

/** Measured costs outrank a board's, so it must be said where they are thin. */
function thinBills(view: DecisionView): string {
  const { decision, trial, context } = view;
  if (!hasTrialColumn(decision) || !decision.options.some(({ bill }) => bill.basis === 'trial')) return '';
  const priced = (trial?.candidates ?? []).filter(
    ({ name }) => typeof optionOf(view, name)?.cells[0]?.costPerTask === 'number',
  );
  const tasks = least(priced.map((each) => each.tasks));
  const gaps = priced.filter(({ uncosted }) => uncosted > 0);
  const started = sum(gaps.map((each) => each.passed + each.failed + each.faults + each.undetermined));
  const who = gaps.map(({ name }) => candidateName(decision, name));
  return sentences(
    tasks < context.thresholds.fewestTrialTasks &&
      `The bills rest on only ${plural(tasks, 'task')} of our trial.`,
    gaps.length > 0 &&
      `The cost of ${formatCount(sum(gaps.map(({ uncosted }) => uncosted)))} of ${plural(started, 'attempt')} by ${listOf(who, 2)} is not known, so the bills go by the rest.`,
  );
}

/** The review cannot change the verdict, but the option that it favours may write worse patches. */
function behindInReview(view: DecisionView): string {
  const { decision } = view;
  const isWinner =
    decision.action === 'switch' || decision.race?.ending === 'keep' || decision.race?.bearing === 'moved';
  const today = shortName(decision, decision.today);
  const winner = decision.action === 'switch' ? shortName(decision, decision.challenger) : today;
  return (isWinner && reviewCaveat(namedReview(view), winner, today)) || '';
}

export const trialQualifiers = (view: DecisionView): string[] =>
  [
    behindInReview(view),
    ...raceQualifiers(view),
    alsoSupported(view),
    ...reversals(view),
    ...disqualified(view),
    thinBills(view),
  ].filter(Boolean);
