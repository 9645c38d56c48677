// How a race ended, in words. The Trial screen, the Decision, the memo and the terminal all say it so.
import { formatCount, formatDollars, listNames, listOf, plural, sentences } from '../base';
import type { HeadToHead, RaceOption, RaceResult } from '../findings/race';
import {
  aboutDollars,
  isTie,
  lastComparison,
  rateWords,
  savingBand,
  setDollars,
  stillRacing,
  todayOf,
} from './race-figures';

/** What bears on the answer, and is not in the race's own result. */
export interface RaceSetting {
  /** The candidates whose runs are not valid. */
  notValid?: readonly string[];
  isExploratory?: boolean;
  /** Whether attempts are being made now. */
  isRunning?: boolean;
  /** The team's tasks a month, where its bill gives them. */
  tasksAMonth?: number | null;
}

export interface RaceAnswer {
  /** The ending, or why there is none. */
  kind: RaceResult['ending'] | 'unfinished' | 'tooFewTasks' | 'notValid';
  /** A word or two above the headline. */
  label: string;
  headline: string;
  /** The saving with its band, and both pass rates. */
  lede: string;
  /** What qualifies the answer, a sentence or two each. */
  caveats: string[];
  /** What the trial cost. */
  cost: string;
  /** The option that the ending favours, if it favours one. */
  winner: string | null;
  /** Whether a larger budget would let the race go on. */
  mayGoOn: boolean;
}

export function raceKind(race: RaceResult, { notValid = [] }: RaceSetting = {}): RaceAnswer['kind'] {
  if (race.endedBy === null) return 'unfinished';
  if (notValid.length > 0) return 'notValid';
  return race.hasEnoughTasks && lastComparison(race) ? race.ending : 'tooFewTasks';
}

const counting = ({ countsCost, failureCost }: RaceResult) =>
  `Counting ${countsCost ? 'a failure at' : 'failures alone, at'} ${setDollars(failureCost)}${countsCost ? '' : ' each'}`;

function savingWords(subject: string, { saving }: HeadToHead): string {
  const size = aboutDollars(saving.mean);
  const middle =
    size === '$0'
      ? 'comes to the same a task'
      : saving.mean > 0
        ? `saves about ${size} a task`
        : `costs about ${size} more a task`;
  return `${subject} ${middle} (${savingBand(saving)})`;
}

/** Both pass rates and prices, and which outweighs the other where they point apart. */
function ratesWords({ tasks, own, other, saving }: HeadToHead): string {
  const rates = `It passed ${rateWords(own.passRate)} of the ${plural(tasks, 'task')} that both ran, against ${rateWords(other.passRate)}`;
  if (own.cost === null || other.cost === null) return `${rates}.`;
  const [price, usual] = [aboutDollars(own.cost), aboutDollars(other.cost)];
  if (price === usual) return `${rates}, at the same ${price} an attempt.`;
  const lead = Math.round(own.passRate) - Math.round(other.passRate);
  const prices = `${price} an attempt, against ${usual}`;
  if (lead < 0 && saving.mean > 0) return `${rates}, but its price makes up for that: ${prices}.`;
  if (lead > 0 && saving.mean < 0) return `${rates}, but its price outweighs that: ${prices}.`;
  return `${rates}, and costs ${prices}.`;
}

function comparisonWords(race: RaceResult, isNamed: boolean): string {
  const last = lastComparison(race);
  if (!last) return '';
  const subject = isNamed
    ? 'it'
    : race.leader !== last.name && race.options.length > 2
      ? `the nearest challenger, ${last.name},`
      : last.name;
  return `${counting(race)}, ${savingWords(subject, last)}. ${ratesWords(last)}`;
}

/** The other challengers that were still in the race at its end. */
function runnersUpWords(race: RaceResult): string | null {
  const others = stillRacing(race).filter(({ name }) => name !== race.leader && name !== todayOf(race));
  if (others.length === 0) return null;
  const [only] = others;
  const price = others.length === 1 ? (only?.means?.cost ?? null) : null;
  return `${listNames(others)}${price === null ? '' : `, at ${aboutDollars(price)} an attempt,`} could not be told from ${race.leader}.`;
}

/** Today's option may have been stopped by a leader that was overtaken later. */
function overtakenWords(race: RaceResult): string | null {
  const stop = race.options[0]?.stopped;
  if (!stop || stop.leader === race.leader) return null;
  const last = lastComparison(race);
  const direct = last && last.saving.low <= 0 ? ` Its own saving over ${todayOf(race)} is less sure.` : '';
  return `${todayOf(race)} was stopped after ${plural(stop.at, 'attempt')}, as clearly dearer than ${stop.leader}, which ${race.leader} later overtook.${direct}`;
}

/** The count may be an assumption, so the sentence gives it. */
const monthOf = (tasks: number) => `a month of ${plural(Number(tasks.toPrecision(2)), 'task')}`;

function stakeWords(race: RaceResult, { tasksAMonth }: RaceSetting): string | null {
  const last = lastComparison(race);
  if (!last) return null;
  const { saving } = last;
  if (race.ending === 'leans' && saving.low < 0) {
    const monthly = tasksAMonth
      ? `, or ${aboutDollars(saving.low * tasksAMonth)} over ${monthOf(tasksAMonth)}`
      : '';
    return `At worst, a move would lose about ${aboutDollars(saving.low)} a task${monthly}.`;
  }
  return race.ending === 'level' && tasksAMonth && isTie(saving)
    ? `Over ${monthOf(tasksAMonth)}, a move would be anything ${savingBand(saving, tasksAMonth)}.`
    : null;
}

/** A band that reaches this share of a failure's cost leaves room for ten points of pass rate. */
const WIDE = 0.1;

/** The headline of a level race is easily repeated as "they are equal". */
function unequalWords(race: RaceResult): string | null {
  const last = lastComparison(race);
  if (!last || Math.max(-last.saving.low, last.saving.high) <= WIDE * race.failureCost) return null;
  return `This does not show that they are equal: ${plural(last.tasks, 'task')} leave room for a large gap.`;
}

function unfinishedWords(race: RaceResult, { isRunning }: RaceSetting) {
  const label = isRunning ? 'Running' : 'Unfinished';
  if (race.looks.length === 0 || !race.hasEnoughTasks)
    return {
      label,
      headline: isRunning
        ? 'No answer yet: the race has just begun'
        : 'No answer: the race was stopped near its start',
      lede: sentences(
        'Too few tasks are done to compare the options.',
        !isRunning && 'Resume the run to go on.',
      ),
    };
  const sofar = `after ${formatCount(race.attempts)} of up to ${plural(race.mostAttempts, 'attempt')} each`;
  return {
    label,
    headline: isRunning ? `No answer yet, ${sofar}` : `No answer: the race was stopped ${sofar}`,
    lede: sentences(
      `${race.leader} leads so far, which may change.`,
      comparisonWords(race, race.leader === race.rival),
      !isRunning && 'Resume the run to finish it.',
    ),
  };
}

function endingWords(race: RaceResult, setting: RaceSetting, kind: RaceAnswer['kind']) {
  const [today, { leader }] = [todayOf(race), race];
  const isCutShort = race.endedBy === 'budget';
  switch (kind) {
    case 'unfinished':
      return unfinishedWords(race, setting);
    case 'notValid':
      return {
        label: 'Not valid',
        headline: `No answer: the runs of ${listOf(setting.notValid ?? [], 3)} are not valid`,
        lede: `Too many attempts went ungraded for a fair comparison, so nothing here is a reason to leave ${today}. The attempts show what went wrong.`,
      };
    case 'tooFewTasks':
      return {
        label: 'Too few tasks',
        headline: `Stay with ${today}: ${race.tasks > 0 ? `${plural(race.tasks, 'task')} cannot show a reason to move` : 'no task was compared'}`,
        lede: sentences(comparisonWords(race, false), 'So few tasks can stop no option, and favour none.'),
      };
    case 'clear':
      return {
        label: 'Switch',
        headline: `Switch from ${today} to ${leader}`,
        lede: sentences(comparisonWords(race, true), runnersUpWords(race)),
      };
    case 'leans':
      return {
        label: 'Better bet',
        headline: `A tie, but ${leader} is a better bet than ${today}`,
        lede: sentences(comparisonWords(race, false), stakeWords(race, setting), runnersUpWords(race)),
      };
    case 'keep':
      return {
        label: 'Keep',
        headline: `Keep ${today}`,
        lede: sentences(
          comparisonWords(race, false),
          `${race.options.length > 2 ? 'No challenger is' : 'It is not'} likely to save enough to be worth a move.`,
        ),
      };
    case 'level':
      return {
        label: 'Too close',
        headline: `${isCutShort ? 'Too close to call on this budget' : 'Too close to matter'}: stay with ${today}`,
        lede: sentences(unequalWords(race), comparisonWords(race, false), stakeWords(race, setting)),
      };
  }
}

function budgetWords(race: RaceResult, kind: RaceAnswer['kind']): string {
  const after =
    race.attempts > 0
      ? `after ${formatCount(race.attempts)} of up to ${plural(race.mostAttempts, 'attempt')} each`
      : 'before the first look';
  const left = stillRacing(race);
  const aim =
    kind === 'clear' ? `, to choose ${left.length > 2 ? 'among' : 'between'} ${listNames(left)}` : '';
  return `The budget ran out ${after}. With more, the race goes on from there${aim}.`;
}

function costWords({ spent, options, endedBy }: RaceResult): string {
  const attempts = plural(
    options.reduce((sum, option) => sum + option.attempts, 0),
    'attempt',
  );
  if (spent === null) return `The trial counts ${attempts}; what they cost is not known.`;
  return `The trial ${endedBy ? 'cost' : 'has cost'} ${spent < 100 ? formatDollars(spent) : setDollars(Math.round(spent))}, and counts ${attempts}.`;
}

export function raceAnswer(race: RaceResult, setting: RaceSetting = {}): RaceAnswer {
  const kind = raceKind(race, setting);
  const { label, headline, lede } = endingWords(race, setting, kind);
  const isAnswer = kind !== 'unfinished' && kind !== 'notValid';
  const isExploratory = isAnswer && setting.isExploratory === true;
  const mayGoOn = race.endedBy === 'budget' && kind !== 'notValid';
  const favoured = kind === 'clear' || kind === 'leans' || kind === 'keep';
  return {
    kind,
    label: isExploratory ? 'Exploratory' : label,
    headline: isExploratory ? exploratoryHeadline(race, kind) : headline,
    lede,
    caveats: [
      isExploratory && 'The results depart from the locked plan, so do not decide on them alone.',
      kind === 'clear' && overtakenWords(race),
      mayGoOn && budgetWords(race, kind),
      isAnswer &&
        !race.countsCost &&
        'An option’s cost could not be known, so the race left all prices out. Weigh them before you decide.',
    ].filter((caveat) => typeof caveat === 'string'),
    cost: costWords(race),
    winner: favoured ? race.leader : null,
    mayGoOn,
  };
}

/** Results that depart from their plan give no order to switch or keep. */
function exploratoryHeadline(race: RaceResult, kind: RaceAnswer['kind']): string {
  const today = todayOf(race);
  if (kind === 'clear') return `These runs favour ${race.leader} over ${today}`;
  if (kind === 'leans') return `These runs lean towards ${race.leader} over ${today}`;
  if (kind === 'keep') return `These runs favour keeping ${today}`;
  return `These runs show no reason to leave ${today}`;
}

/** Why the race stopped an option, or null if it did not. */
export function stopWords(race: RaceResult, { name, stopped }: RaceOption): string | null {
  if (!stopped) return null;
  const behind =
    aboutDollars(stopped.gap) === '$0'
      ? `level with ${stopped.leader}`
      : `${aboutDollars(stopped.gap)} a task dearer than ${stopped.leader}`;
  const why = name === todayOf(race) ? 'which is more than chance' : 'and unlikely to end well ahead of it';
  return `${name} stopped after ${plural(stopped.at, 'attempt')}: with its failures it was ${behind}, ${why}.`;
}
