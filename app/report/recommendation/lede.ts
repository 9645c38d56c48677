import { countInWords, formatShare, listOf, plural, sentences, verb } from '../../core/base';
import { hasTrialColumn } from '../../core/decision/own-trial';
import type { Decision, OptionResult } from '../../core/findings/decision';
import { reaches } from '../../core/model/thresholds';
import { intervalWords, marginWords } from '../../trial/words/results';
import { type DecisionView, optionNamed, pointsWords, ratioWords, shortName, underWay } from './view';

const MOST_IN_A_TITLE = 3;

const namesOf = (decision: Decision, names: readonly string[], joint?: string) =>
  listOf(
    names.map((name) => shortName(decision, name)),
    MOST_IN_A_TITLE,
    joint,
  );

export function decisionTitle({ decision, boards }: DecisionView): string {
  const { action, shortlist, options, pair, suggested } = decision;
  const [today, challenger] = [shortName(decision, decision.today), shortName(decision, decision.challenger)];
  switch (action) {
    case 'switch':
      return `Switch from ${today} to ${challenger}`;
    case 'trial':
      return `Trial ${challenger} against ${today} before you switch`;
    case 'keep':
      return `Keep ${today}`;
    case 'shortlist': {
      const anyCarries = decision.columns.some(({ carriesOver }) => carriesOver);
      const deciding = decision.columns.filter(({ carriesOver }) => carriesOver || !anyCarries);
      // Tied models that the table has no room for were set against the others on that one board alone.
      if (suggested?.alsoTied && deciding.some(({ name }) => name !== suggested.board))
        return `Shortlist at least ${shortlist.length > MOST_IN_A_TITLE ? `${countInWords(shortlist.length)} of these models` : namesOf(decision, shortlist)}`;
      const count = shortlist.length + (suggested?.alsoTied ?? 0);
      // A prior may not narrow a shortlist to one by itself.
      if (count === 1 && pair && !anyCarries)
        return `Shortlist ${namesOf(decision, shortlist)}, and trial it against ${shortName(decision, pair.challenger)}`;
      if (count <= MOST_IN_A_TITLE && count < options.length)
        return `Shortlist ${namesOf(decision, shortlist)}`;
      // "These" would be wrong where some of the tied models are not listed.
      if (suggested)
        return count > shortlist.length
          ? `Shortlist the ${countInWords(count)} leading models`
          : `Shortlist these ${countInWords(count)}`;
      return count === options.length
        ? `The boards cannot choose ${count === 2 ? 'between your two' : `among your ${countInWords(count)}`} options`
        : `Shortlist ${countInWords(count)} of your ${countInWords(options.length)} options`;
    }
    case 'need-evidence':
      if (pair && hasTrialColumn(decision)) return `Your trial does not settle whether to move from ${today}`;
      if (boards.length === 0 && !pair) return 'Name your options, and add a board';
      if (!pair)
        return decision.today
          ? `Name an option to weigh against ${today}`
          : 'No board here compares two options';
      return `No board here compares ${decision.today ? `${today} with another option` : 'your options'}`;
  }
}

/** "is ahead of today’s option on three of four boards, behind on none". */
function standingWords({ aheadOn, tiedOn, behindOn }: OptionResult, { columns }: Decision): string {
  const met = [...aheadOn, ...tiedOn, ...behindOn];
  const all =
    met.length === 1
      ? listOf(met)
      : met.length === 2
        ? 'both boards'
        : `all ${countInWords(met.length)} boards`;
  const on = (boards: string[]) =>
    boards.length === met.length
      ? all
      : `${countInWords(boards.length)} of ${countInWords(met.length)} boards`;
  if (tiedOn.length === met.length) return `ties with today’s option on ${all}`;
  if (aheadOn.length === 0)
    return `is behind today’s option on ${on(behindOn)}${tiedOn.length > 0 ? ', ahead on none' : ''}`;
  const telling = behindOn.find((name) =>
    columns.some((column) => column.name === name && column.carriesOver),
  );
  const behind = telling
    ? ` but behind on ${behindOn.length > 1 ? `${countInWords(behindOn.length)}, among them ` : ''}${telling}`
    : aheadOn.length < met.length
      ? `, behind on ${countInWords(behindOn.length)}`
      : '';
  return `is ahead of today’s option on ${on(aheadOn)}${behind}`;
}

/** Where the boards disagree on which is dearer, the one that is quoted is named. */
function costClause(
  { bill: { ratio, ratios, basis, column } }: OptionResult,
  { columns }: Decision,
  joint = 'and',
): string {
  if (ratio === null) return '';
  const from = columns[column ?? -1];
  const where = ratios && ratios.low < 1 && ratios.high > 1 && from?.board ? ` on ${from.name}` : '';
  return `, ${joint} costs ${ratioWords(ratio)} ${basis === 'seats' ? 'a month' : 'a task'}${where}`;
}

/** A pass must not flatter figures that nobody but their owners has checked. */
function selfReported(boards: DecisionView['boards']): string {
  const counts = boards
    .flatMap(({ questions }) => questions.flatMap(({ checks }) => checks.flatMap(({ findings }) => findings)))
    .flatMap((finding) => (finding.reason === 'self-reported' ? finding.figures : []));
  if (counts.length === 0) return '';
  const isAll = counts.length === boards.length && counts.every(({ count, of }) => count === of);
  return `, though ${isAll ? 'the' : 'some'} scores are self-reported`;
}

/** Whether the boards may be relied on, which is said once. */
function weightSentence({ decision, boards, context }: DecisionView): string {
  const counted = boards.filter(({ id }) => decision.columns.some(({ board }) => board === id));
  const carrying = counted.filter(({ verdict }) => verdict === 'shortlist');
  if (carrying.length > 0) {
    const steered = carrying.some(
      ({ steering, basis }) => !!steering || (basis?.reason === 'passes' && basis.figures.byHand),
    );
    const names = listOf(
      carrying.map(({ name }) => name),
      2,
    );
    return `${names} ${verb(carrying, 'carries', 'carry')} over to your work${steered ? ', by your judgement' : ''}${selfReported(carrying)}.`;
  }
  const fits = counted.some(({ questions }) =>
    questions.some(({ id, result }) => id === 'shape' && result === 'pass'),
  );
  const why = !context.work
    ? 'Your work is not described yet'
    : fits
      ? 'No board passes all three questions'
      : 'No board’s work is known to be shaped like yours';
  return `${why}, so this is a prior, not a prediction.`;
}

/** What the team's own runs say, which comes before any board. */
function trialSentence(view: DecisionView): string | null {
  const { decision, trial } = view;
  if (!trial?.verdict) return null;
  if (underWay(view)) return 'Your trial is unfinished, so it decides nothing yet.';
  if (!hasTrialColumn(decision))
    return trial.verdict === 'invalid'
      ? 'Your trial is not valid.'
      : 'Your trial did not run today’s option, so it is left out here.';
  if (trial.grade === 'exploratory') return 'Your trial is exploratory, so it decides nothing.';
  const own = trial.contests.find(({ challenger }) => challenger === decision.options[0]?.cells[0]?.row);
  if (own) {
    const before = decision.options.find(({ cells }) => cells[0]?.row === own.baseline)?.name ?? own.baseline;
    return `Your trial ${own.verdict === 'supported' ? 'backed' : 'did not back'} the switch to ${shortName(decision, decision.today)} from ${shortName(decision, before)}.`;
  }
  if (decision.refuted.length > 0)
    return `Your trial rules out ${marginWords(trial.margin)} for ${namesOf(decision, decision.refuted)}.`;
  return 'Your trial was inconclusive.';
}

function switchSentence({ decision, trial }: DecisionView, option: OptionResult): string {
  const contest = trial?.contests.find(({ challenger }) => challenger === option.cells[0]?.row);
  const range = contest?.interval ? ` (${intervalWords(contest.interval)})` : '';
  const margin = contest?.margin ?? 0;
  return `On ${plural(contest?.sharedTasks ?? 0, 'task')} of your own, ${shortName(decision, option.name)} passed ${pointsWords(Math.abs(margin))} points ${margin < 0 ? 'fewer' : 'more'} than today’s option${range}${costClause(option, decision)}. That shows ${marginWords(trial?.margin ?? 0)}, as the locked plan required.`;
}

function keepSentence({ decision, context }: DecisionView): string | false {
  const rivals = decision.options.filter(
    ({ name }) => name !== decision.today && !decision.refuted.includes(name),
  );
  const judged = rivals.filter(
    ({ aheadOn, tiedOn, behindOn }) => aheadOn.length + tiedOn.length + behindOn.length > 0,
  );
  const [only, second] = judged;
  if (!only) return false;
  if (!second)
    return `${shortName(decision, only.name)} ${standingWords(only, decision)}${costClause(only, decision)}.`;
  const anyLead = judged.some(({ aheadOn }) => aheadOn.length > 0);
  const none = `No other option is ahead of it on ${anyLead ? 'more boards than it is behind on' : 'any board'}`;
  const { worthwhileSaving } = context.thresholds;
  const [saver] = judged
    .filter(({ bill: { ratio } }) => ratio !== null && reaches(1 - ratio, worthwhileSaving))
    .sort((a, b) => a.behindOn.length - b.behindOn.length);
  return saver
    ? `${none}. ${shortName(decision, saver.name)} is behind on ${listOf(saver.behindOn, 2)}${costClause(saver, decision, 'though it')}.`
    : `${none}, and none is known to cost ${formatShare(worthwhileSaving)} less.`;
}

function shortlistSentence({ decision }: DecisionView): string {
  const { shortlist, options, columns } = decision;
  const anyCarries = columns.some(({ carriesOver }) => carriesOver);
  const kept = options.filter(({ name }) => shortlist.includes(name));
  const beaten = kept.some(({ cells }) =>
    cells.some((cell, at) => cell?.trails && (!anyCarries || columns[at]?.carriesOver)),
  );
  const who =
    shortlist.length <= MOST_IN_A_TITLE || shortlist.length === options.length
      ? verb(shortlist, 'it', 'them')
      : listOf(
          shortlist.map((name) => shortName(decision, name)),
          4,
          'or',
        );
  if (beaten)
    return `The boards disagree: every option is behind another somewhere, and ${verb(shortlist, 'this one', 'these')} least often.`;
  const where = anyCarries ? 'there' : columns.length === 1 ? `on ${columns[0]?.name ?? ''}` : 'on any board';
  return `No option is ahead of ${shortlist.length === options.length ? 'another' : who} ${where}.${shortlist.length > 1 ? ' A tie means that they cannot be told apart, not that they are equal.' : ''}`;
}

function needSentence({ decision, boards }: DecisionView): string {
  if (decision.pair && hasTrialColumn(decision)) return 'No board here compares these options.';
  if (boards.length === 0 && !decision.pair) return 'There is no board in this report yet.';
  if (!decision.pair && decision.today) return 'No board here has it beside another model.';
  if (decision.options.length === 1 && !decision.today)
    return 'Only one option is named. Add another, or the one in use today.';
  const whys = new Set(decision.uncounted.map(({ why }) => why));
  if (whys.has('no-bands'))
    return 'A board has two of the options, but no bands to trust. Give its number of tasks, and it will count.';
  if (!decision.pair)
    return 'The rows were not run alike, have no bands, or are not about coding. Name your options, or open a board to see what would fix it.';
  return `A coding board would count if it had ${decision.today ? 'today’s option and one other' : 'two of the options'}. Add one, or go straight to a trial.`;
}

/** An option that no counted board judges is not thereby beaten. */
function unjudgedSentence({ decision }: DecisionView): string | false {
  const unjudged = decision.options
    .filter(
      ({ name, cells }) =>
        name !== decision.today && !cells.some((cell) => (decision.today ? cell?.relation : cell?.band)),
    )
    .map(({ name }) => name);
  return unjudged.length > 0 && `Nothing here judges ${namesOf(decision, unjudged, 'or')}.`;
}

/** The few sentences under the title. */
export function decisionLede(view: DecisionView): string {
  const { decision } = view;
  const challenger = optionNamed(decision, decision.challenger);
  if (decision.action === 'switch' && challenger) return switchSentence(view, challenger);
  if (decision.action === 'need-evidence') return sentences(trialSentence(view), needSentence(view));
  const said = challenger
    ? `${shortName(decision, challenger.name)} ${standingWords(challenger, decision)}${costClause(challenger, decision)}.`
    : decision.action === 'keep'
      ? keepSentence(view)
      : shortlistSentence(view);
  const weight = said && weightSentence(view);
  // A shortlist rests on the boards that carry over alone, so those are named first.
  return decision.action === 'shortlist' && decision.columns.some(({ carriesOver }) => carriesOver)
    ? sentences(trialSentence(view), weight, said, unjudgedSentence(view))
    : sentences(trialSentence(view), said, unjudgedSentence(view), weight);
}
