import { entryOf } from '../../core/model/board-entry';
import { type LibraryBoard, libraryIdOf } from '../../core/model/library';
import type { Report } from '../model/report';
import { changeBoard, withBoard } from './boards';
import { refreshBoard } from './refresh';

function withLibraryBoard(report: Report, { id, latest, earlier }: LibraryBoard): Report {
  const isThere = report.boards.some((held) => {
    const { board, source } = entryOf(held);
    const isSameFile = source.sha256 === latest.source.sha256 && board.benchmark === latest.board.benchmark;
    return isSameFile || libraryIdOf(held) === id;
  });
  if (isThere) return report;
  const added = withBoard(report, latest.board, latest.source);
  return changeBoard(added, added.boards.at(-1)?.id ?? '', (held) => {
    const { name } = entryOf(held).board;
    const before = earlier.map(({ board, source }) => ({ board: { ...board, name }, source }));
    return { ...held, snapshots: [...before, ...held.snapshots], active: before.length };
  });
}

/** Adds boards with their earlier snapshots. One that the report already has is left as it is. */
export const addFromLibrary = (report: Report, boards: readonly LibraryBoard[]): Report =>
  boards.reduce(withLibraryBoard, report);

/** Refreshes each board from the library where the library's copy was read later than any that the report has. */
export const takeLibraryUpdates = (report: Report, boards: readonly LibraryBoard[]): Report =>
  report.boards.reduce((next, held) => {
    const latest = boards.find(({ id }) => id === libraryIdOf(held))?.latest;
    const isNewer =
      latest && held.snapshots.every(({ source }) => source.importedAt < latest.source.importedAt);
    return isNewer ? refreshBoard(next, held.id, latest.board, latest.source) : next;
  }, report);
