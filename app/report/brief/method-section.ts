import { formatDay, plural } from '../../core/base';
import type { BoardEntry } from '../../core/model/board-entry';
import { citationWords } from '../../core/words/facts';
import type { WordedBoard } from '../../core/words/worded-board';
import { NO_SIGNATURE, type SavedReport } from '../results/saved';
import { type Block, blocks, type Section, text } from './blocks';
import { boardsToShow } from './board-section';
import { catalogLinks } from './links';

const METHOD = [
  'Each board is asked three questions: what it measures, whether that work is shaped like yours, and whether the margin clears the noise. A board that passes all three may narrow a shortlist. Any other is a prior: a reason to look, not a prediction.',
  'A band is a score’s 95% interval: Wilson’s for a rate over tasks, or the published one where that is wider. A row is ahead of another only if its whole band is. A tie means “cannot be told apart”, never “equal”.',
];

function sourceBlocks(entry: BoardEntry, result: WordedBoard): Block[] {
  const { board, source } = entry;
  const cited = new Set(
    result.questions.flatMap(({ checks }) => checks.flatMap(({ sources }) => sources.map(citationWords))),
  );
  const read =
    source.sha256 === ''
      ? `From ${source.name}.`
      : `${plural(board.rows.length, 'row')} from ${source.name}, read on ${formatDay(source.importedAt.slice(0, 10))} (SHA-256 ${source.sha256.slice(0, 12)}…).`;
  return blocks(
    { type: 'heading', text: board.name },
    text(read),
    result.notes.length > 0 && { type: 'list', items: result.notes },
    cited.size > 0 && {
      type: 'text',
      text: `Facts from: ${[...cited].join('; ')}.`,
      tone: 'muted',
      links: catalogLinks(entry),
    },
  );
}

export function methodSection(saved: SavedReport): Section {
  const sources = boardsToShow(saved).flatMap(({ board, entry }) => sourceBlocks(entry, board));
  const checking = `Made by Carryover. “carryover verify” checks a saved report’s hash and works out its results again. ${NO_SIGNATURE}`;
  return {
    topic: 'Method and sources',
    title: 'How this was judged',
    appendix: true,
    blocks: [...METHOD.map((paragraph) => text(paragraph)), ...sources, text(checking, 'muted')],
  };
}
