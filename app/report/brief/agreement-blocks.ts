import { capitalise } from '../../core/base';
import {
  type Agreement,
  agreementsAmong,
  degreeOf,
  FEWEST_TO_RATE,
  summariseAgreement,
} from '../../core/method/compare/agreement';
import type { ScoredStanding, WholeBoard } from '../../core/method/compare/whole-board';
import { displayName } from '../../core/names';
import { agreementLines, agreementTitle, agreementWords } from '../../core/words/compare';
import { formatBand, formatScore } from '../../core/words/scores';
import { type Block, blocks, text } from './blocks';
import { cellOf } from './heat-map';
import { scoreAxis } from './point-chart';

const MOST_POINTS = 60;

const sameness = (pair: Agreement) => (degreeOf(pair) === 'same' ? (pair.tau ?? 0) : 0);

/** The two boards that most say the same, or else that share the most models, if any share two. */
export const closestPair = (all: readonly Agreement[]): Agreement | undefined =>
  all
    .filter(({ shared }) => shared.length > 1)
    .sort((x, y) => sameness(y) - sameness(x) || y.shared.length - x.shared.length)[0];

/** How alike every two boards rank the models that they share. */
export function agreementBlocks(boards: readonly WholeBoard[]) {
  const all = agreementsAmong(boards);
  const summary = summariseAgreement(boards, all);
  const lines = agreementLines(summary);
  const rows = boards.map((board) => ({
    name: board.name,
    cells: all.filter(({ b }) => b === board).map(cellOf),
  }));
  return {
    all,
    title: agreementTitle(summary),
    blocks: blocks(
      lines.length > 0 && { type: 'list', items: lines },
      { type: 'heat', map: { rows } },
      text(
        `Kendall’s τ-b between two boards’ ranks, where 1 is the same order and 0 is none, with the number of models that they share.${summary.rated < summary.pairs ? ` A “?” has under ${FEWEST_TO_RATE}.` : ''} Every model counts, not only your options.`,
        'muted',
      ),
    ),
  };
}

export function scatterBlocks({ a, b, shared, finding }: Agreement): Block[] {
  const drawn = shared.slice(0, MOST_POINTS);
  const figures = (row: ScoredStanding, { scale }: WholeBoard) => [
    row.name,
    `${formatScore(row.score, scale)} (${formatBand(row.band, scale)})`,
  ];
  const axis = ({ name, scale }: WholeBoard, side: 'first' | 'second') =>
    scoreAxis(
      name,
      scale,
      drawn.map((pair) => pair[side]),
    );
  return blocks(
    text(agreementWords(finding)),
    shared.length > 0 && {
      type: 'points',
      chart: {
        title: `${b.name} against ${a.name}`,
        key: `Each model at your effort or else its best row, with its 95% band on each board that gives one. Filled: first or tied for first on at least one of the two.${shared.length > drawn.length ? ` The best ${MOST_POINTS} on ${a.name} are drawn.` : ''}`,
        source: `Scores from ${a.name} and ${b.name}. Bands by Carryover.`,
        x: axis(a, 'first'),
        y: axis(b, 'second'),
        points: drawn.map(({ model, first, second }) => ({
          label: displayName(model),
          x: first.score,
          y: second.score,
          xBand: first.band,
          yBand: second.band,
          lit: !!first.shortlisted || !!second.shortlisted,
        })),
      },
      table: {
        head: ['Model', ...[a, b].flatMap(({ name, scale }) => [`Row on ${name}`, capitalise(scale.label)])],
        rows: shared.map(({ model, first, second }) => [
          displayName(model),
          ...figures(first, a),
          ...figures(second, b),
        ]),
        numeric: [2, 4],
      },
    },
  );
}
