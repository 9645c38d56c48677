// The cards beside a race's ending: its record, and how far it rests on the cost of a failure.
import { formatCount, listOf, sentences } from '../base';
import type { RaceResult } from '../findings/race';
import { RACE_RECORD } from '../findings/race-record';
import { raceKind, type RaceSetting } from './race';
import { aboutDollars, isTie, lastComparison, rateWords, setDollars, todayOf } from './race-figures';

/** A heading, one large figure, and the sentence that goes with it. */
export interface RaceCard {
  title: string;
  figure: string;
  sentence: string;
}

/** The tasks in the smallest race behind the record. */
const FEWEST_REPLAYED = 40;

export function trustCard(race: RaceResult, setting: RaceSetting = {}): RaceCard {
  const card = (figure: string, sentence: string) => ({ title: 'How far to trust it', figure, sentence });
  const kind = raceKind(race, setting);
  if (kind === 'unfinished')
    return card('not yet', 'An early lead often fades. Only an ending has a record.');
  if (kind === 'notValid') return card('not at all', 'Ungraded attempts could hide a pass or a failure.');
  if (kind === 'tooFewTasks')
    return card('a hint at most', 'On so few tasks, chance can put any option first.');
  if (setting.isExploratory)
    return card('no record', 'The rule was tested only on races that followed their plan.');
  const { races, wrong, missedPerTask } = RACE_RECORD.endings[kind];
  const replays = `in ${formatCount(races)} replays of public results`;
  const unlike = sentences(
    (race.endedBy === 'budget' && 'No budget cut those short.') ||
      (!race.countsCost && 'Those knew every price.'),
    race.tasks < FEWEST_REPLAYED &&
      `The replays had ${FEWEST_REPLAYED} tasks or more, so with ${formatCount(race.tasks)} this is less sure.`,
  );
  if (kind === 'level')
    return card(
      `${aboutDollars(missedPerTask)} a task missed`,
      sentences(
        `That is what staying put cost on average after such an ending, ${replays} at ${setDollars(RACE_RECORD.failureCost)} a failure.`,
        unlike,
      ),
    );
  const often = wrong < races / 100 ? 'under 1' : `about ${Math.round((100 * wrong) / races)}`;
  const mistake = kind === 'keep' ? 'missed a cheaper option' : 'picked an option that was dearer';
  return card(
    `wrong ${often} in 100`,
    sentences(`That is how often such an ending ${mistake}, ${replays}.`, unlike),
  );
}

export function failureCostCard(race: RaceResult): RaceCard {
  const card = (figure: string, sentence: string) => ({
    title: 'If a failure costs more, or less',
    figure,
    sentence,
  });
  const [last, { holdsFor }] = [lastComparison(race), race];
  const counted = `The race counted ${setDollars(race.failureCost)}`;
  if (!last || !holdsFor)
    return card('nothing to weigh', `${counted}, and has no lead that it could change.`);
  if (aboutDollars(last.saving.mean) === '$0')
    return card('dead level', `${counted}, at which ${last.name} and ${todayOf(race)} come to the same.`);
  const [ahead, behind] = last.saving.mean > 0 ? [last.name, todayOf(race)] : [todayOf(race), last.name];
  if (!race.countsCost)
    return card(
      'prices unknown',
      `${ahead} failed less often. That pays unless it costs ${aboutDollars(last.saving.mean)} an attempt more than ${behind}.`,
    );
  const [low, high] = [
    aboutDollars(holdsFor.low),
    holdsFor.high === null ? null : aboutDollars(holdsFor.high),
  ];
  if (high)
    return card(
      low === '$0' ? `up to ${high}` : `${low} to ${high}`,
      `${ahead} is cheaper to run but failed more often, so above ${high} a failure ${behind} comes out ahead. ${counted}.`,
    );
  if (low !== '$0')
    return card(
      `${low} or more`,
      `${ahead} failed less often but is dearer to run, so below ${low} a failure ${behind} comes out ahead. ${counted}.`,
    );
  const { own, other, saving } = last;
  const merits = [
    aboutDollars(own.cost ?? 0) === aboutDollars(other.cost ?? 0)
      ? 'cost the same to run'
      : 'was cheaper to run',
    rateWords(own.passRate) === rateWords(other.passRate) ? 'failed as often' : 'failed less often',
  ];
  const doubt = isTie(saving) ? ', though its lead may be chance' : '';
  return card('any cost', `${ahead} ${listOf(merits)}, so it stays ahead of ${behind}${doubt}.`);
}

/** A card as a line of running text. */
export const cardLine = ({ title, figure, sentence }: RaceCard): string => `${title}: ${figure}. ${sentence}`;
