// The cards beside a race's ending: its record, and how far it rests on the cost of a failure.
import { capitalise } from '../base';
import type { RaceResult } from '../findings/race';
import { raceKind, type RaceSetting } from './race';
import { aboutDollars, isTie, lastComparison, setDollars, todayOf } from './race-figures';

/** A heading, one large figure, and the sentence that goes with it. */
export interface RaceCard {
  title: string;
  figure: string;
  sentence: string;
}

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
  const replays = 'in replays of public results';
  if (kind === 'clear')
    return card('under 1 in 100', `Of clear endings ${replays}, that many picked a dearer option.`);
  if (kind === 'leans')
    return card('4–14 in 100', `Of such endings ${replays}, that many leaned to a dearer option.`);
  return card('79–93%', `Following the rule took that much of the saving on offer, ${replays}.`);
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
  const doubt = isTie(last.saving) ? ', though its lead may be chance' : '';
  return card(
    'any cost',
    `${ahead} cost no more than ${behind} and failed no more often, so it stays ahead${doubt}.`,
  );
}

/** A card as a line of running text. */
export const cardLine = ({ title, figure, sentence }: RaceCard): string =>
  `${title}${title.endsWith('?') ? ` ${capitalise(figure)}` : `: ${figure}`}. ${sentence}`;
