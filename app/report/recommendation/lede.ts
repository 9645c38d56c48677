// The Decision's label, title and first paragraph. They are read aloud and pasted into memos, so they say "we".
import {
  capitalise,
  countInWords,
  groupBy,
  listOf,
  plural,
  roughDollars,
  sentences,
  verb,
} from '../../core/base';
import { hasTrialColumn } from '../../core/decision/own-trial';
import type { Decision, DecisionAction, LeadGrade, OptionResult } from '../../core/findings/decision';
import { reaches } from '../../core/model/thresholds';
import { intervalWords, marginWords } from '../../trial/words/results';
import { racedOf, raceSentence } from './race';
import {
  type DecisionView,
  MOST_NAMED,
  namesOf,
  optionNamed,
  optionsNamed,
  pointsWords,
  ratioWords,
  relationInTrial,
  shortName,
  underWay,
} from './view';

export const LABELS: Record<DecisionAction, string> = {
  switch: 'Switch',
  trial: 'Worth a trial',
  keep: 'No reason to move',
  shortlist: 'Shortlist',
  'need-evidence': 'Not enough evidence',
};

function shortlistTitle(decision: Decision): string {
  const { shortlist, options, pair, suggested } = decision;
  const anyCarries = decision.columns.some(({ carriesOver }) => carriesOver);
  const deciding = decision.columns.filter(({ carriesOver, decides }) =>
    anyCarries ? carriesOver : decides,
  );
  // Tied models that the table has no room for were set against the others on that one board alone.
  if (suggested?.alsoTied && deciding.some(({ name }) => name !== suggested.board))
    return `Shortlist at least ${shortlist.length > MOST_NAMED ? `${countInWords(shortlist.length)} of these models` : namesOf(decision, shortlist)}`;
  const count = shortlist.length + (suggested?.alsoTied ?? 0);
  // A prior may not narrow a shortlist to one by itself.
  if (count === 1 && pair && !anyCarries)
    return `Shortlist ${namesOf(decision, shortlist)}, and trial it against ${shortName(decision, pair.challenger)}`;
  if (count <= MOST_NAMED && count < options.length) return `Shortlist ${namesOf(decision, shortlist)}`;
  if (suggested)
    return count === options.length
      ? `Shortlist these ${countInWords(count)}`
      : `Shortlist the ${countInWords(count)} leading models`;
  return count === options.length
    ? `The boards cannot choose ${count === 2 ? 'between our two' : `among our ${countInWords(count)}`} options`
    : `Shortlist ${countInWords(count)} of our ${countInWords(options.length)} options`;
}

export function decisionTitle({ decision, boards }: DecisionView): string {
  const { action, pair, entrants } = decision;
  const today = shortName(decision, decision.today);
  switch (action) {
    case 'switch':
      return `Switch from ${today} to ${shortName(decision, decision.challenger)}`;
    case 'trial':
      return `Trial ${namesOf(decision, entrants)} against ${today}`;
    case 'keep':
      return `Keep ${today}`;
    case 'shortlist':
      return shortlistTitle(decision);
    case 'need-evidence':
      if (!pair && boards.length === 0) return 'Name the options, and add a board';
      if (!pair)
        return decision.today
          ? `Name an option to weigh against ${today}`
          : 'No board here compares two options';
      if (!decision.today) return 'The boards cannot tell which option to choose';
      return hasTrialColumn(decision) && decision.refuted.length === 0 && !decision.race
        ? `Our trial does not settle whether to move from ${today}`
        : `The boards cannot tell whether to move from ${today}`;
  }
}

const GRADE_WORDS: Record<LeadGrade, [one: string, many: string]> = {
  better: ['is clearly better', 'are clearly better'],
  'leans-better': ['leans better', 'lean better'],
  level: ['is level', 'are level'],
  'leans-worse': ['leans worse', 'lean worse'],
  worse: ['is clearly worse', 'are clearly worse'],
};

/** "Both lean better on public boards", "Alder is clearly better and Birch is level on DeepSWE". */
function leadsClause(decision: Decision, options: readonly OptionResult[], areInTitle: boolean): string {
  const judged = options.flatMap(({ name, lead }) => (lead ? [{ name, ...lead }] : []));
  const groups = [
    ...groupBy(
      judged.toSorted((a, b) => b.score - a.score),
      ({ grade }) => grade,
    ),
  ];
  const clauses = groups.map(([grade, own]) => {
    const all = ['It', 'Both', 'All three'][own.length - 1];
    const names = own.map(({ name }) => name);
    return `${areInTitle && groups.length === 1 && all ? all : namesOf(decision, names)} ${verb(own, ...GRADE_WORDS[grade])}`;
  });
  const boards = [...new Set(judged.flatMap((lead) => lead.boards))];
  const isWeak = judged.every(({ basis }) => basis === 'weak');
  const where = boards.length === 1 ? listOf(boards) : isWeak ? 'the boards here' : 'public boards';
  return clauses.length > 1 ? `On ${where}, ${clauses.join('; ')}` : `${clauses.join('')} on ${where}`;
}

/** A saving is only said to be sure where its whole band is one. */
function savingClause({ decision, context }: DecisionView, options: readonly OptionResult[]): string | null {
  const cheaper = options.filter(
    ({ bill: { ratio } }) => ratio !== null && reaches(1 - ratio, context.thresholds.worthwhileSaving),
  );
  if (cheaper.length === 0) return null;
  const isSure = cheaper.every(({ bill }) => (bill.ratioBand?.high ?? 1) < 1);
  const all = cheaper.length === options.length && (options.length === 1 ? 'it' : 'each');
  const who =
    all ||
    namesOf(
      decision,
      cheaper.map(({ name }) => name),
    );
  return `${who} ${isSure ? (all ? 'costs' : verb(cheaper, 'costs', 'cost')) : 'may cost'} less`;
}

function trialParagraph(view: DecisionView): string {
  const entrants = optionsNamed(view.decision, view.decision.entrants);
  // Its case is our own results, and not the boards.
  if (view.decision.race?.bearing === 'would-pay' && entrants.length === 1) return '';
  const [leads, saving] = [
    leadsClause(view.decision, entrants, !view.decision.race),
    savingClause(view, entrants),
  ];
  if (!saving) return `${leads}.`;
  return leads.includes(';') ? `${leads}. ${capitalise(saving)}.` : `${leads}, and ${saving}.`;
}

const withStatus = ({ options }: Decision, ...wanted: OptionResult['status'][]) =>
  options.filter(({ status }) => wanted.includes(status));
const named = (decision: Decision, options: readonly OptionResult[], joint?: string) =>
  namesOf(
    decision,
    options.map(({ name }) => name),
    joint,
  );

function keepParagraph({ decision }: DecisionView): string | false {
  const rivals = decision.options.filter(
    ({ lead, status }) => lead && status !== 'refuted' && status !== 'lead-would-not-pay',
  );
  const [level, cheap] = [withStatus(decision, 'no-cheaper'), withStatus(decision, 'saving-would-not-pay')];
  return (
    rivals.length > 0 &&
    sentences(
      rivals.length > 2 * MOST_NAMED
        ? 'No other option leans better.'
        : `${leadsClause(decision, rivals, false)}${level.length === rivals.length ? ', and would cost no less' : ''}.`,
      level.length > 0 && level.length < rivals.length && `${named(decision, level)} would cost no less.`,
      cheap.length > 0 &&
        `The saving with ${named(decision, cheap, 'or')} would not pay for the extra failed tasks, at ${roughDollars(decision.failureCost?.dollars ?? 0)} each.`,
    )
  );
}

/** An option that no board judges is not thereby beaten. */
function unjudgedSentence({ decision }: DecisionView): string | false {
  const unjudged = withStatus(decision, 'unjudged').filter((option) => !relationInTrial(decision, option));
  const other = decision.today ? shortName(decision, decision.today) : 'another option';
  return unjudged.length > 0 && `No board here compares ${named(decision, unjudged, 'or')} with ${other}.`;
}

function needParagraph(view: DecisionView): string {
  const { decision, boards } = view;
  const { pair, today, options } = decision;
  if (!pair && boards.length === 0) return 'There is no board in this report yet.';
  if (!pair && today) return 'No board here has it beside another model.';
  if (options.length === 1) return 'Only one option is named. Add another, or the one in use today.';
  const lacksBands = decision.uncounted.some(({ why }) => why === 'no-bands');
  const bands =
    lacksBands && 'One board would count if its number of tasks were known, to give its scores bands.';
  if (!pair)
    return (
      bands ||
      'The rows were not run alike, or are not about coding. Name the options, or open a board to see what would fix it.'
    );
  const level = withStatus(decision, 'level');
  return sentences(
    unjudgedSentence(view),
    level.length > 0 && `${leadsClause(decision, level, false)}, and any saving is small or unknown.`,
    bands,
    (!hasTrialColumn(decision) || !!decision.race) && 'A trial on our own tasks would tell.',
  );
}

/** Whether the boards may be relied on, which is said once. A pass is given with what weakens it. */
function weightSentence({ decision, boards, context }: DecisionView): string {
  const deciding = decision.columns.filter(({ board, decides }) => board !== null && decides);
  const carrying = deciding.filter(({ carriesOver }) => carriesOver);
  if (carrying.length > 0) {
    const weaknesses = new Set(carrying.flatMap((column) => column.weaknesses));
    const buts = [
      ...(weaknesses.has('leaked') ? ['its tasks have leaked'] : []),
      ...(weaknesses.has('self-reported') ? ['its scores are self-reported'] : []),
    ].map((clause) => (carrying.length > 1 ? clause.replace('its', 'some') : clause));
    const names = listOf(
      carrying.map(({ name }) => name),
      2,
    );
    return `${names} ${verb(carrying, 'carries', 'carry')} over to our work${weaknesses.has('own-judgement') ? ', by our own judgement' : ''}${buts.length > 0 ? `, though ${listOf(buts)}` : ''}.`;
  }
  const fits = boards.some(
    ({ id, questions }) =>
      deciding.some(({ board }) => board === id) &&
      questions.some((each) => each.id === 'shape' && each.result === 'pass'),
  );
  const why = !context.work
    ? 'Our work is not described yet'
    : fits
      ? 'No board that is like our work is clear enough to rely on'
      : 'No board is known to be like our work';
  return `${why}, so ${decision.action === 'trial' ? 'only our own tasks can settle it' : 'this is a prior, not a prediction'}.`;
}

/** What the team's own runs say, which comes before any board. */
function trialSentence(view: DecisionView): string | null {
  const { decision, trial } = view;
  if (!trial?.verdict) return null;
  if (underWay(view)) return 'Our trial is unfinished, so it decides nothing yet.';
  const raced = racedOf(view);
  if (raced) return raceSentence(view, raced);
  if (trial.verdict === 'invalid' && (trial.race ?? !hasTrialColumn(decision)))
    return 'Our trial is not valid, so it decides nothing.';
  if (!hasTrialColumn(decision)) return 'Our trial did not run today’s option, so it is left out here.';
  if (trial.grade === 'exploratory') return 'Our trial is exploratory, so it decides nothing.';
  const own = trial.contests.find(({ challenger }) => challenger === decision.options[0]?.cells[0]?.row);
  if (own) {
    const before = decision.options.find(({ cells }) => cells[0]?.row === own.baseline)?.name ?? own.baseline;
    return `Our trial ${own.verdict === 'supported' ? 'backed' : 'did not back'} the switch to ${shortName(decision, decision.today)} from ${shortName(decision, before)}.`;
  }
  const tooDear = withStatus(decision, 'lead-would-not-pay');
  if (tooDear.length > 0)
    return `Our trial shows ${marginWords(trial.margin)} for ${named(decision, tooDear)}, but with a failed task at ${roughDollars(decision.failureCost?.dollars ?? 0)}, a move would cost more than it saves.`;
  if (decision.refuted.length > 0)
    return `Our trial rules out ${marginWords(trial.margin)} for ${namesOf(decision, decision.refuted)}.`;
  return 'Our trial was inconclusive.';
}

function switchParagraph({ decision, trial }: DecisionView, { name, cells, bill }: OptionResult): string {
  const comparison = trial?.contests.find(({ challenger }) => challenger === cells[0]?.row);
  const range = comparison?.interval ? ` (${intervalWords(comparison.interval)})` : '';
  const margin = comparison?.margin ?? 0;
  const isMeasured = bill.basis === 'trial' || bill.basis === 'seats';
  const cost =
    bill.ratio === null
      ? ''
      : `, and ${isMeasured ? 'costs' : 'may cost'} ${ratioWords(bill.ratio)} ${bill.basis === 'seats' ? 'a month' : 'a task'}`;
  return `On ${plural(comparison?.sharedTasks ?? 0, 'task')} of our own, ${shortName(decision, name)} passed ${pointsWords(Math.abs(margin))} points ${margin < 0 ? 'fewer' : 'more'} than today’s option${range}${cost}. That shows ${marginWords(trial?.margin ?? 0)}, as the locked plan required.`;
}

function shortlistParagraph({ decision }: DecisionView): string {
  const { shortlist, options } = decision;
  const who =
    shortlist.length === options.length
      ? 'another'
      : shortlist.length <= MOST_NAMED
        ? verb(shortlist, 'it', 'them')
        : listOf(
            shortlist.map((name) => shortName(decision, name)),
            4,
            'or',
          );
  return sentences(
    `No option is clearly better than ${who}.`,
    shortlist.length > 1 && 'That means that they cannot be told apart, not that they are equal.',
  );
}

/** The few sentences under the title. */
export function decisionLede(view: DecisionView): string {
  const { decision } = view;
  const { action } = decision;
  const challenger = optionNamed(decision, decision.challenger);
  if (action === 'switch' && challenger) return switchParagraph(view, challenger);
  if (action === 'need-evidence') return sentences(trialSentence(view), needParagraph(view));
  const said =
    action === 'trial'
      ? trialParagraph(view)
      : action === 'keep'
        ? keepParagraph(view)
        : shortlistParagraph(view);
  return sentences(trialSentence(view), said, unjudgedSentence(view), said && weightSentence(view));
}
