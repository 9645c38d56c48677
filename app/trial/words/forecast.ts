// What is said of a race before it is locked: its likely cost, what it may not count, and its record.
import { formatCount, listOf, plural, roughDollars, sentences, verb } from '../../core/base';
import { RACE_RECORD } from '../../core/findings/race-record';
import type { Interval } from '../../core/stats';
import { setDollars } from '../../core/words/race-figures';
import type { RaceTerms } from '../plan/plan';
import type { RaceCost, RaceForecast } from '../results/forecast';

export const RACE_IN_BRIEF =
  'The options race on the same tasks. The cheapest wins, once failed tasks are paid for too, and one that cannot win stops early.';

export function likelyRange(cost: Interval): string {
  const [low, high] = [roughDollars(cost.low), roughDollars(cost.high)];
  return low === high ? `about ${low}` : `${low} to ${high}`;
}

export const likelyCostWords = ({ cost }: RaceForecast): string =>
  cost ? `Probably ${likelyRange(cost)}` : 'No estimate of its cost';

export function costBasisWords({ cost }: RaceForecast, { budget }: RaceTerms): string {
  if (!cost) {
    return sentences(
      'No board or price list has these options.',
      budget === null && 'Without a budget, nothing limits what the race spends.',
    );
  }
  const priced = cost.from ? `the costs on ${cost.from}` : 'list prices, for an attempt of a usual length';
  return sentences(
    cost.isMeasured
      ? 'From replays, scaled to what the kept runs cost.'
      : `From replays at ${priced}; your tasks may cost more.`,
    roughDollars(cost.most) !== roughDollars(cost.high) &&
      `If no option stops early, it is ${roughDollars(cost.most)}.`,
    budget === null && 'With no budget here, the run sets one with room for every attempt.',
  );
}

function budgetWords({ least, overBudget }: RaceCost, budget: number, fewestTasks: number): string | false {
  if (budget < least)
    return `${setDollars(budget)} is too little for an answer: the first ${plural(fewestTasks, 'task')} would cost about ${roughDollars(least)}.`;
  const tenths = Math.round(10 * overBudget);
  return (
    tenths > 0 &&
    `${setDollars(budget)} would end ${tenths === 10 ? 'nearly every such race' : `about ${tenths} in 10 such races`} early, with a less certain answer. You can then go on with more.`
  );
}

function unknownCostWords({ unpriced, byCommand }: RaceForecast, { budget }: RaceTerms): string | false {
  const asks = budget !== null && 'The run will stop to ask, since the budget cannot count that spending.';
  if (unpriced.length > 0)
    return sentences(
      `No cost is known for ${listOf(unpriced)}, so only failures will count, for every option.`,
      asks,
    );
  return (
    byCommand.length > 0 &&
    `Unless the ${verb(byCommand, 'command for', 'commands for')} ${listOf(byCommand)} ${verb(byCommand, 'reports', 'report')} a cost in a CARRYOVER_RESULT line, ${budget === null ? 'only failures will count' : 'the run will stop to ask, since the budget cannot count that spending'}.`
  );
}

export function forecastCautions(forecast: RaceForecast, race: RaceTerms): string[] {
  const { cost, tasks, fewestTasks } = forecast;
  return [
    tasks < fewestTasks &&
      `An answer needs ${plural(fewestTasks, 'task')}, and this race has ${formatCount(tasks)}.`,
    cost !== null && race.budget !== null && budgetWords(cost, race.budget, fewestTasks),
    unknownCostWords(forecast, race),
  ].filter((caution) => caution !== false);
}

const FEWEST_IN_RECORD = 40;

/** `tasks` are those of the race that is planned, where they are known. */
export function raceRecordWords(tasks = Infinity): string {
  const { races, endings } = RACE_RECORD;
  const { clear, leans, keep, level } = endings;
  const percent = (part: number, whole = races) => `${Math.round((100 * part) / whole)}%`;
  const wrong = (ending: typeof clear) => `${percent(ending.wrong, ending.races)} of them wrongly`;
  const record = `Of ${formatCount(races)} races replayed on public results, ${percent(clear.races)} switched (${wrong(clear)}), ${percent(leans.races)} leaned (${wrong(leans)}), ${percent(keep.races)} kept today’s option, and ${percent(level.races)} tied.`;
  return sentences(
    record,
    tasks < FEWEST_IN_RECORD &&
      `Those had ${FEWEST_IN_RECORD} tasks or more, so expect less from ${formatCount(tasks)}.`,
  );
}
