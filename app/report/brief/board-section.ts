import { formatDay } from '../../core/base';
import type { BoardEntry } from '../../core/model/board-entry';
import { entriesOf } from '../../core/model/inputs';
import { verdictAboveQuestions } from '../../core/words/board-verdict';
import { boardCredit } from '../../core/words/library';
import { boardTrackRecord } from '../../core/words/track-record';
import type { WordedBoard } from '../../core/words/worded-board';
import type { Report } from '../model/report';
import type { SavedReport } from '../results/saved';
import { blocks, type Section, text } from './blocks';

/** The credit that goes wherever a board's chart goes. */
export const sourceLine = ({ source }: BoardEntry, asOf: string): string =>
  `Source: ${boardCredit(source)}. Bands by Carryover, as of ${formatDay(asOf)}.`;

/** The boards that count, in the decision's order. Where none does, every board with candidates is shown, to say why. */
export function boardsToShow({ report, results }: SavedReport): { board: WordedBoard; entry: BoardEntry }[] {
  const counted = results.decision.columns.flatMap(({ board }) =>
    results.boards.filter(({ id }) => id === board),
  );
  const shown = counted.length > 0 ? counted : results.boards.filter(({ rows }) => rows.length > 0);
  return shown.flatMap((board) =>
    entriesOf(report)
      .filter(({ id }) => id === board.id)
      .map((entry) => ({ board, entry })),
  );
}

export function boardSection(board: WordedBoard, entry: BoardEntry, { asOf, profile }: Report): Section {
  const record = boardTrackRecord(board, entry, profile.intent);
  const { coverage, questions } = board;
  const { lede, warning } = verdictAboveQuestions(board);
  return {
    topic: `${board.name} · ${board.byline}`,
    title: board.headline,
    blocks: blocks(
      coverage && coverage.absent.length + coverage.leftOut.length > 0 && text(coverage.sentence),
      lede && text(lede),
      warning && text(warning, 'caution'),
      record && text(record.line),
      board.rows.length > 0 && { type: 'questions', questions },
      board.rows.length > 0 && { type: 'bands', board, source: sourceLine(entry, asOf) },
    ),
  };
}
