import type { Relation } from '../../core/method/rule/standings';
import { formatBand } from '../../core/words/scores';
import { wordedBy } from '../../core/words/wording';
import type { BoardVersusTrial, OrderFigures } from '../results/detail-findings';

const STANDS: Record<Relation, string> = { ahead: 'ahead of', tie: 'tied with', behind: 'behind' };
const LEANINGS = { level: 'are level', same: 'lean the same way', opposite: 'lean the other way' };

const orderWords = wordedBy<OrderFigures>({
  tiedInBoth: () => 'Your runs cannot tell them apart either.',
  separatedInRuns: ({ stands }) => `In your runs it is ${stands}, which the board could not show.`,
  notConfirmed: ({ leaning }) =>
    `Your runs ${LEANINGS[leaning]}, but cannot tell them apart: the order is not confirmed.`,
  held: () => 'The order held in your runs.',
  reversed: () => 'The order was reversed in your runs.',
});

/** Whether each board's order held, then the bands of the boards that cannot be drawn beside a pass rate. */
export const boardVersusTrialLines = ({ orders, boards }: BoardVersusTrial): string[] => [
  ...orders.map(
    ({ board, baseline, challenger, stands, finding }) =>
      `On ${board}, ${challenger} is ${STANDS[stands]} ${baseline}. ${orderWords(finding)}`,
  ),
  ...boards
    .filter(({ board }) => board.scale.unit !== 'percent')
    .map(
      ({ board, rows }) =>
        `${board.name} is on another scale: ${rows.map(({ name, band }) => `${name} ${formatBand(band, board.scale)}`).join(', ')}.`,
    ),
];
