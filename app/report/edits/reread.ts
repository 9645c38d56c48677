import type { Board, Source } from '../../core/model/board';
import { type BoardEntry, newEntry } from '../../core/model/board-entry';
import { entriesOf } from '../../core/model/inputs';
import type { Report } from '../model/report';
import { changeBoard } from './boards';
import { findMatchingBoard, refreshBoard } from './refresh';

/** A new reading corrects the snapshot, so it takes its place. The board's choices follow their rows. */
function withReading(report: Report, before: BoardEntry, board: Board, source: Source): Report {
  const held = report.boards.find(({ id }) => id === before.id);
  if (!held) return report;
  const isSame =
    board.benchmark === before.board.benchmark && board.publishedName === before.board.publishedName;
  const name = isSame ? before.board.name : board.name;
  return changeBoard(refreshBoard(report, before.id, board, source), before.id, ({ choices }) => ({
    ...held,
    snapshots: held.snapshots.with(held.active, { board: { ...board, name }, source }),
    choices: isSame ? choices : { ...choices, facts: newEntry(before.id, board, source).facts },
  }));
}

/** Gives a board a new reading of its table, and likewise the other boards that were added from that table. */
export function rereadBoard(
  report: Report,
  id: string,
  board: Board,
  all: readonly Board[],
  source: Source,
): Report {
  return entriesOf(report).reduce((next, entry) => {
    const isSibling = entry.source.sha256 === source.sha256 && entry.source.importedAt === source.importedAt;
    const own = entry.id === id ? board : isSibling && findMatchingBoard(entry, all);
    return own ? withReading(next, entry, own, source) : next;
  }, report);
}
