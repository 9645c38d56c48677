import { formatDay, plural } from '../../core/base';
import { type History, historyOf, scoreHistory } from '../../core/method/refresh/history';
import { representativeRows } from '../../core/method/rule/roster';
import { historyTitle, stepWords } from '../../core/words/history';
import { formatBand, formatScore } from '../../core/words/scores';
import type { WordedBoard } from '../../core/words/worded-board';
import type { SavedReport } from '../results/saved';
import { type Block, blocks, type Section, text } from './blocks';
import type { IntervalRow } from './interval-chart';
import { scoreAxis } from './point-chart';

const MOST_ROWS = 6;
const MOST_STEPS = 8;

/** A row's band in each snapshot. A stretch in which it did not move is drawn by its two ends. */
function linesOf(history: History, key: string, { scale }: WordedBoard): IntervalRow[] {
  const marks = scoreHistory(history, key);
  const holds = (at: number, other: number) => marks[at]?.score === marks[other]?.score;
  return history.editions.flatMap(({ day, scale: own }, at) => {
    const { score, band } = marks[at] ?? {};
    if (typeof score !== 'number' || own.unit !== scale.unit || (holds(at, at - 1) && holds(at, at + 1)))
      return [];
    const figures = [formatScore(score, scale), formatBand(band ?? null, scale)];
    return { label: formatDay(day), value: score, band: band ?? null, lit: at === marks.length - 1, figures };
  });
}

/** What each snapshot changed, and the bands of the rows that moved most and of the leading candidates. */
export function historyBlocks(history: History, board: WordedBoard): { title: string; blocks: Block[] } {
  const { steps } = history;
  const moved = steps.at(-1)?.moved ?? [];
  const stayed = representativeRows(
    board.rows.filter(({ key }) => steps.at(-1)?.earlierKeys.has(key)),
  ).values();
  const drawn = [
    ...new Map([...moved.slice(0, MOST_ROWS / 2), ...stayed].map(({ key, name }) => [key, name])),
  ]
    .slice(0, MOST_ROWS)
    .map(([key, name]) => ({ name, lines: linesOf(history, key, board) }))
    .filter(({ lines }) => lines.length > 1);
  const marks = drawn.flatMap(({ lines }) => lines.map(({ value, band }) => ({ score: value ?? 0, band })));
  const items = steps
    .slice(-MOST_STEPS)
    .reverse()
    .map((step) => `${formatDay(step.from)} to ${formatDay(step.to)}: ${stepWords(step, board.scale)}`);
  return {
    title: historyTitle(steps),
    blocks: blocks(
      { type: 'list', items },
      steps.length > MOST_STEPS &&
        text(
          `${plural(steps.length - MOST_STEPS, 'earlier step is', 'earlier steps are')} not listed.`,
          'muted',
        ),
      drawn.length > 0 && {
        type: 'intervals',
        chart: {
          title: `${board.name} over its snapshots`,
          key: 'Rows that are in more than one. Where a row’s bands overlap, its movement is noise.',
          source: 'Each snapshot as it was published, dated by its newest figures. Bands by Carryover.',
          axis: scoreAxis(board.scale.label, board.scale, marks),
          subject: 'Snapshot',
          columns: [board.scale.label, '95% band'],
          rows: drawn.flatMap(({ name, lines }) => [name, ...lines]),
        },
      },
    ),
  };
}

export const historySections = ({ report, results }: SavedReport): Section[] =>
  report.boards.flatMap((held) => {
    const [history, board] = [historyOf(held), results.boards.find(({ id }) => id === held.id)];
    return history && board
      ? [{ topic: `The history of ${board.name}`, ...historyBlocks(history, board) }]
      : [];
  });
