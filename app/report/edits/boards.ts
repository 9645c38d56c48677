import type { Board, Source } from '../../core/model/board';
import {
  type BoardEntry,
  type Choices,
  entryOf,
  newEntry,
  type ReportBoard,
  reportBoardOf,
} from '../../core/model/board-entry';
import { entriesOf } from '../../core/model/inputs';
import type { Report } from '../model/report';

/** Changes the board with this id. The other boards stay the same objects, so they are not judged again. */
export const changeBoard = (
  report: Report,
  id: string,
  change: (board: ReportBoard) => ReportBoard,
): Report => ({
  ...report,
  boards: report.boards.map((board) => (board.id === id ? change(board) : board)),
});

/** Changes the choices on every board for which `change` gives some. */
export const changeEveryBoard = (
  report: Report,
  change: (entry: BoardEntry) => Partial<Choices> | null,
): Report => ({
  ...report,
  boards: report.boards.map((board) => {
    const changed = change(entryOf(board));
    return changed ? { ...board, choices: { ...board.choices, ...changed } } : board;
  }),
});

/** Changes the choices on the board with this id. */
export const changeChoices = (
  report: Report,
  id: string,
  change: (entry: BoardEntry) => Partial<Choices>,
): Report => changeEveryBoard(report, (entry) => (entry.id === id ? change(entry) : null));

export const renameBoard = (report: Report, id: string, name: string): Report =>
  changeBoard(report, id, (held) => ({
    ...held,
    snapshots: held.snapshots.map(({ board, source }) => ({ board: { ...board, name }, source })),
  }));

/** The first of `name(1)`, `name(2)`… that is free. */
export function firstFree(taken: readonly string[], name: (attempt: number) => string): string {
  for (let attempt = 1; ; attempt++) if (!taken.includes(name(attempt))) return name(attempt);
}

/** Adds a board last, under an id and a name of its own. */
export function withBoard(report: Report, board: Board, source: Source): Report {
  const id = firstFree(
    report.boards.map((entry) => entry.id),
    (attempt) => `board-${attempt}`,
  );
  const name = firstFree(
    entriesOf(report).map((entry) => entry.board.name),
    (attempt) => (attempt > 1 ? `${board.name} (${attempt})` : board.name),
  );
  return {
    ...report,
    boards: [...report.boards, reportBoardOf(newEntry(id, { ...board, name }, source))],
    // Adding a board again takes it off the list of removed boards.
    removed: report.removed.filter((gone) => gone.name !== board.name),
  };
}

export const addBoards = (report: Report, boards: readonly Board[], source: Source): Report =>
  boards.reduce((next, board) => withBoard(next, board, source), report);

/** The report keeps the board's name and its verdict's tag, so that a reader sees what was left out. */
export const removeBoard = (
  report: Report,
  { id, name, tag }: { id: string; name: string; tag: string },
): Report => ({
  ...report,
  boards: report.boards.filter((board) => board.id !== id),
  // Clear references to this board, since the next one added may reuse its id.
  pair: typeof report.pair === 'object' && report.pair.board === id ? 'default' : report.pair,
  removed: [...report.removed, { name, tag }],
});
