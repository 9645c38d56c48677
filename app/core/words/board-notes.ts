import { listOf, plural } from '../base';
import type { Unit } from '../catalog';
import type { DataNote, NoteFigures } from '../findings/board';
import type { HandEdit } from '../model/hand-rows';
import { wordBy, type Wording } from './wording';

const UNIT_WORDS: Record<Unit, string> = {
  percent: 'percentages',
  rating: 'ratings',
  points: 'points',
  tokens: 'tokens',
};

export function handEditSentence({ name, score, changes }: HandEdit): string {
  if (!changes) return `${name} was typed in by hand, with a score of ${score ?? 'none'}.`;
  const each = changes.map(
    ({ field, from, to }) =>
      `${field === 'plusMinus' ? '±' : field} from ${from ?? 'none'} to ${to ?? 'none'}`,
  );
  return `${name} was corrected by hand: ${listOf(each) || 'nothing differs yet'}.`;
}

const NOTE_WORDING: Wording<NoteFigures> = {
  'hand-edit': handEditSentence,
  'spread-unexplained': () =>
    'The table does not say what its ± means, so it is read as half of a 95% interval.',
  'other-unit': ({ benchmark, found, expected }) =>
    `These scores look like ${UNIT_WORDS[found]}, but ${benchmark} is scored in ${UNIT_WORDS[expected]}.`,
  'rescored-on-shared-tasks': ({ tasks }) =>
    `The candidates ran different tasks, so they are rescored on the ${plural(tasks, 'task')} that they share. Their published scores stand beside.`,
  'first-tries-shown': () =>
    'First-try scores are shown, because the headline takes more attempts than you allow.',
  'whole-run-cost-left-out': () =>
    'A cost that is published only for a whole run is left out, since it is not the cost of the tasks like yours.',
  'in-use-left-out': ({ name }) => `${name}, in use today, is not among the candidates.`,
};

export const dataNoteSentence = (note: DataNote): string => wordBy(NOTE_WORDING, note);
