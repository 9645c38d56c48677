// The Decision's cards, once a race has settled it.
import { capitalise, sentences } from '../../core/base';
import { failureCostCard, type RaceCard, trustCard } from '../../core/words/race-cards';
import { reviewCard } from '../../trial/words/review';
import { afterRace, type Raced } from './race';
import { partsSentence, tasksSentence, yearlySaving } from './race-money';
import type { DecisionCard } from './recommendation';
import { trialCautions } from './trust-card';
import { type DecisionView, namedReview } from './view';

const cardOf = (id: DecisionCard['id'], { title, figure, sentence }: RaceCard, note = ''): DecisionCard => ({
  id,
  title,
  figure: `${capitalise(figure)}.`,
  text: sentence,
  note,
});

export function raceCards(view: DecisionView, raced: Raced): DecisionCard[] {
  const { race, answer, bearing, saving } = raced;
  const review = namedReview(view);
  const cards: (DecisionCard | false | null | undefined)[] = [
    bearing === 'answers' &&
      saving && {
        id: 'saving',
        title: 'What is at stake',
        ...yearlySaving(raced, saving),
        note: sentences(partsSentence(raced, saving), tasksSentence(saving)),
      },
    cardOf('trust', trustCard(race), sentences(answer.cost, trialCautions(view))),
    saving && cardOf('worth', failureCostCard(race)),
    review && cardOf('review', reviewCard(review, answer.winner)),
    { id: 'next', title: 'What comes next', figure: '', text: afterRace(raced), note: '' },
  ];
  return cards.filter((card) => !!card);
}
