// A finished race as the Decision's answer. The ending's own sentences are the Trial screen's; this adds what the
// team's options, prices and earlier decisions make of it.
import { capitalise, listNames, sentences, verb } from '../../core/base';
import type { Decision, LeadGrade, OptionResult, RaceOutcome } from '../../core/findings/decision';
import type { RaceResult } from '../../core/findings/race';
import { USUAL_FAILURE_COST } from '../../core/model/costing';
import { raceAnswer, type RaceAnswer } from '../../core/words/race';
import { aboutDollars, isTie, lastComparison, setDollars, todayOf } from '../../core/words/race-figures';
import {
  candidateName,
  type DecisionView,
  isSettled,
  MOST_NAMED,
  namesOf,
  optionNamed,
  shortName,
  underWay,
} from './view';

/** The race, with its candidates called as the page calls them. */
export function namedRace(decision: Decision, race: RaceResult): RaceResult {
  const call = (name: string) => candidateName(decision, name);
  return {
    ...race,
    leader: call(race.leader),
    rival: race.rival === null ? null : call(race.rival),
    options: race.options.map((option) => ({
      ...option,
      name: call(option.name),
      stopped: option.stopped && { ...option.stopped, leader: call(option.stopped.leader) },
    })),
  };
}

export interface Raced extends RaceOutcome {
  race: RaceResult;
  answer: RaceAnswer;
  /** Today's whole bill for a month, if it is known. */
  paid: number | null;
}

/** Null unless a race has settled something. */
export function racedOf({ decision, trial }: DecisionView): Raced | null {
  if (!decision.race || !trial?.race) return null;
  const race = namedRace(decision, trial.race);
  // The page gives the stake for a year, so its paragraph gives none for a month.
  const answer = raceAnswer(race);
  return {
    ...decision.race,
    race,
    answer,
    paid: optionNamed(decision, decision.today)?.bill.monthly ?? null,
  };
}

const failureNow = ({ decision }: DecisionView) => decision.failureCost?.dollars ?? 0;

/** Which of our prices has reversed the race's last comparison. */
function reversalSentence(view: DecisionView, { race, bearing, saving }: Raced): string {
  const [rival, today] = [race.rival ?? '', todayOf(race)];
  const counted = `Our trial counted a failed task at ${setDollars(race.failureCost)}, and favoured ${race.leader}.`;
  const now = `At the ${setDollars(failureNow(view))} that we now count,`;
  if (bearing === 'would-pay') return `${counted} ${now} its results favour ${rival}, but do not prove it.`;
  return saving && saving.total <= 0
    ? `Our trial favoured ${rival} at what its attempts cost. But we pay a flat price, and at that ${today} is no dearer, failures counted.`
    : `${counted} ${now} ${today} comes out cheaper.`;
}

/** What the race said, where the page has moved on from its ending. */
export function raceSentence(view: DecisionView, raced: Raced): string {
  const { race, bearing, ending } = raced;
  const [today, before] = [shortName(view.decision, view.decision.today), todayOf(race)];
  const isMove = ending === 'clear' || ending === 'leans';
  switch (bearing) {
    case 'would-pay':
    case 'would-not-pay':
      return reversalSentence(view, raced);
    case 'moved-to-loser':
      return `Our trial stopped ${today} early, and found ${race.leader} the cheapest with failures counted.`;
    case 'moved':
      if (!isMove || race.leader !== today)
        return `Our trial could not tell ${today} from ${race.leader === today ? before : race.leader}.`;
      return ending === 'clear'
        ? `Our trial backed the switch to ${today} from ${before}.`
        : `Our trial found ${today} a better bet than ${before}, though the two tied.`;
    default:
      return isMove
        ? `Our last trial favoured ${race.leader}, and we stayed with ${today}.`
        : `Our last trial gave no reason to leave ${today}.`;
  }
}

/** Until a race ends, the page says only that. */
function unfinishedHeadline(view: DecisionView) {
  const { decision, trial } = view;
  if (!trial?.race || !underWay(view)) return null;
  const race = namedRace(decision, trial.race);
  return {
    label: 'Trial unfinished',
    title: `No answer yet from our trial of ${listNames(race.options.slice(1), MOST_NAMED)}`,
    paragraph: sentences(
      `Our trial against ${todayOf(race)} is unfinished, so it decides nothing yet: an early lead often fades.`,
      decision.options.some(({ bill }) => bill.basis === 'trial') &&
        'The bills already go by what its attempts have cost.',
    ),
  };
}

/** The label, title and paragraph, or null where other options are now in question. */
export function raceHeadline(view: DecisionView): { label: string; title: string; paragraph: string } | null {
  const raced = racedOf(view);
  const { decision } = view;
  if (!raced) return unfinishedHeadline(view);
  if (!isSettled(decision)) return null;
  const { bearing, answer, race } = raced;
  const today = shortName(decision, decision.today);
  if (bearing === 'answers' || (bearing === 'too-few-tasks' && today === todayOf(race)))
    return { label: answer.label, title: answer.headline, paragraph: answer.lede };
  if (bearing === 'too-few-tasks')
    return {
      label: answer.label,
      title: `Our trial was too small to judge ${today}`,
      paragraph: answer.lede,
    };
  const paragraph = raceSentence(view, raced);
  return bearing === 'moved-to-loser'
    ? { label: 'Not backed', title: `Our trial favoured ${race.leader} over ${today}`, paragraph }
    : { label: 'Keep', title: `Keep ${today}`, paragraph };
}

function newFailureCost(view: DecisionView, { race }: Raced): string | false {
  const now = failureNow(view);
  const last = lastComparison(race);
  if (now === race.failureCost || !last) return false;
  const { own, other } = last;
  const saving = (other.cost ?? 0) - (own.cost ?? 0) + ((own.passRate - other.passRate) / 100) * now;
  return `These figures count a failed task at ${setDollars(race.failureCost)}, as the trial’s plan did. At the ${setDollars(now)} that we now count, ${last.name} would ${saving < 0 ? 'cost' : 'save'} about ${aboutDollars(saving)} ${saving < 0 ? 'more ' : ''}a task.`;
}

/** Failures are often most of the saving, so a reader must know when nobody chose their price. */
const defaultFailureCost = ({ report }: DecisionView, { race }: Raced): string | false =>
  report.costing.failureCost === null &&
  race.failureCost === USUAL_FAILURE_COST &&
  `${setDollars(race.failureCost)} for a failed task is a default figure: check it against our own.`;

/** Options that have a case on the boards wait until this answer is decided on. */
function leftOut({ decision }: DecisionView): string | false {
  const waiting = decision.options
    .filter(
      ({ status }) => status === 'ahead' || status === 'level-and-cheaper' || status === 'cheaper-all-in',
    )
    .map(({ name }) => name);
  return (
    waiting.length > 0 &&
    `${namesOf(decision, waiting)} ${verb(waiting, 'was', 'were')} not in our trial, and public boards make a case for trying ${verb(waiting, 'it', 'them')} next.`
  );
}

/** What qualifies a race's answer on page 1. */
export function raceQualifiers(view: DecisionView): string[] {
  const raced = racedOf(view);
  if (!raced || !isSettled(view.decision)) return [];
  const isAnswer = raced.bearing === 'answers' || raced.bearing === 'too-few-tasks';
  return [
    ...(isAnswer ? raced.answer.caveats : []),
    raced.bearing === 'answers' && newFailureCost(view, raced),
    raced.bearing === 'answers' && defaultFailureCost(view, raced),
    leftOut(view),
  ].filter((line) => line !== false);
}

/** What follows a race's answer. It is never the same race again. */
export function afterRace({ answer, bearing }: Raced): string {
  const again = 'Ask again when a new model or price arrives.';
  if (bearing === 'moved-to-loser')
    return `Go back over the choice, or keep it for reasons that the trial did not measure. ${again}`;
  if (answer.kind === 'tooFewTasks')
    return answer.mayGoOn
      ? 'A larger budget would let the trial go on to an answer.'
      : 'This history gave too few graded tasks. Another of our repositories could supply more.';
  return sentences(
    bearing === 'answers' && answer.kind === 'leans' && 'Move, unless the move itself would cost much.',
    bearing === 'answers' &&
      answer.kind === 'level' &&
      !answer.mayGoOn &&
      'Choose on other grounds, such as the bill, support or terms.',
    answer.mayGoOn ? 'Decide on this, or give the trial a larger budget.' : 'The trial need not run again.',
    again,
  );
}

/** How an option did in a race that has settled something; null if it did not run. */
export function standingInRace(
  decision: Decision,
  race: RaceResult | undefined,
  { name, cells, status }: OptionResult,
): { standing: string; note: string; grade: LeadGrade | null } | null {
  const own = decision.race && race?.options.find((each) => each.name === cells[0]?.row);
  if (!own || name === decision.today) return null;
  if (!race?.hasEnoughTasks) return { standing: 'Not judged', note: 'too few tasks', grade: null };
  const saving = decision.options[0]?.cells[0]?.row === todayOf(race) ? own.versusToday?.saving : undefined;
  if (!saving) {
    const [standing, grade] = own.stopped
      ? (['Stopped', 'leans-worse'] as const)
      : decision.race?.bearing === 'moved-to-loser'
        ? (['Ahead', 'leans-better'] as const)
        : (['Tie', 'level'] as const);
    return { standing, note: 'in our trial', grade };
  }
  const side = saving.mean < 0 ? 'dearer' : 'cheaper';
  const size = aboutDollars(saving.mean);
  const note = size === '$0' ? 'in our trial' : `${size} a task ${side}, with failures`;
  if (status === 'lead-would-not-pay')
    return { standing: 'Would not pay', note: 'at our prices', grade: 'level' };
  if (status === 'cheaper-all-in') return { standing: 'May now pay', note: 'at our prices', grade: 'level' };
  if (own.name === race.leader && race.ending === 'clear')
    return { standing: 'Won our trial', note, grade: 'better' };
  if (own.name === race.leader && race.ending === 'leans')
    return { standing: 'Better bet', note, grade: 'leans-better' };
  if (!isTie(saving))
    return { standing: capitalise(side), note, grade: saving.mean < 0 ? 'worse' : 'better' };
  return own.stopped
    ? { standing: 'Stopped', note, grade: saving.mean < 0 ? 'leans-worse' : 'level' }
    : { standing: 'Tie', note, grade: 'level' };
}
