import { canonical, compareText } from '../../core/base';
import { findBenchmark, laterVersions } from '../../core/catalog';
import { refreshDoubts } from '../../core/method/refresh/snapshot-changes';
import { newestDay } from '../../core/model/board';
import { type BoardEntry, type Choices, entryOf, type ReportBoard } from '../../core/model/board-entry';
import { type LibraryBoard, libraryIdOf } from '../../core/model/library';
import type { ListPrices } from '../../core/model/price-list';
import { SHIPPED_PRICES } from '../file/library';
import type { Report } from '../model/report';
import { changeBoard, changeEveryBoard, withBoard } from './boards';
import { withOwnFacts } from './choices';
import { findMatchingBoard, refreshBoard } from './refresh';
import { setAsOf } from './settings';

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

/** Adds boards with their earlier snapshots, and the list prices. What the report already has is left as it is. */
export const addFromLibrary = (
  report: Report,
  boards: readonly LibraryBoard[],
  listPrices = SHIPPED_PRICES,
): Report => boards.reduce(withLibraryBoard, report.listPrices ? report : { ...report, listPrices });

/** A report that does not use the library takes none. */
function withLaterPrices(report: Report, listPrices: ListPrices): Report {
  const held = report.listPrices;
  const isLater = held
    ? held.date <= listPrices.date && canonical(held) !== canonical(listPrices)
    : report.boards.some((board) => libraryIdOf(board) !== null);
  return isLater ? { ...report, listPrices } : report;
}

/** Refreshes each board, and the list prices, where the library's copy was read later than any that the report has. */
export const takeLibraryUpdates = (
  report: Report,
  boards: readonly LibraryBoard[],
  prices = SHIPPED_PRICES,
): Report =>
  report.boards.reduce(
    (next, held) => {
      const latest = boards.find(({ id }) => id === libraryIdOf(held))?.latest;
      const isNewer =
        latest && held.snapshots.every(({ source }) => source.importedAt < latest.source.importedAt);
      return isNewer ? refreshBoard(next, held.id, latest.board, latest.source) : next;
    },
    withLaterPrices(report, prices),
  );

function todaysFacts(entry: BoardEntry): Pick<Choices, 'facts'> | null {
  const catalog = findBenchmark(entry.facts.id);
  if (!catalog) return null;
  const facts = withOwnFacts(catalog, entry.facts);
  return canonical(facts) === canonical(entry.facts) ? null : { facts };
}

/** The report as of today, with today's catalog. The user's own facts stay. */
const rejudge = (report: Report, today: string): Report =>
  setAsOf(changeEveryBoard(report, todaysFacts), today, today);

/** A board from the user's own file takes the library's figures only if they are plainly its later edition. */
function withLaterEdition(report: Report, held: ReportBoard, library: readonly LibraryBoard[]): Report {
  const entry = entryOf(held);
  if (libraryIdOf(held) !== null || entry.board.benchmark === null) return report;
  const match = findMatchingBoard(
    entry,
    library.map(({ latest }) => latest.board),
  );
  const latest = library.find((each) => each.latest.board === match)?.latest;
  const [then, now] = [newestDay(entry.board), latest && newestDay(latest.board)];
  const isLater =
    latest && then && now && compareText(now, then) > 0 && refreshDoubts(entry, latest).length === 0;
  return isLater ? refreshBoard(report, held.id, latest.board, latest.source) : report;
}

/** A later version is another board, so it joins the one that it succeeds. One that the user removed stays out. */
function withLaterVersion(report: Report, held: ReportBoard, library: readonly LibraryBoard[]): Report {
  const [later] = laterVersions(entryOf(held).facts.id).flatMap(({ id }) =>
    library.filter(({ latest }) => latest.board.benchmark === id),
  );
  if (!later) return report;
  const { name, benchmark } = later.latest.board;
  const isSettled =
    report.removed.some((gone) => gone.name === name) ||
    report.boards.some((board) => entryOf(board).facts.id === benchmark);
  return isSettled ? report : withLibraryBoard(report, later);
}

/** The report with the library's newer figures and later versions, judged as of today. */
export function updateToToday(
  report: Report,
  library: readonly LibraryBoard[],
  today: string,
  prices = SHIPPED_PRICES,
): Report {
  const extended = report.boards.reduce((next, held) => withLaterVersion(next, held, library), report);
  const updated = takeLibraryUpdates(extended, library, prices);
  return rejudge(
    updated.boards.reduce((next, held) => withLaterEdition(next, held, library), updated),
    today,
  );
}
