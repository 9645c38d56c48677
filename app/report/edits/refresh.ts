import { sameFigures, sameRows } from '../../core/method/refresh/snapshot-changes';
import { type Board, newestDay, type Source } from '../../core/model/board';
import {
  type BoardEntry,
  entryOf,
  newEntry,
  type ReportBoard,
  type Snapshot,
} from '../../core/model/board-entry';
import { entriesOf } from '../../core/model/inputs';
import { rekeyPrices } from '../../core/model/prices';
import type { Report } from '../model/report';
import { changeBoard } from './boards';

/** One publisher spells a category several ways, and calls the whole board "full" or "overall". */
const partOf = ({ name, publishedName }: Board): string =>
  (publishedName ?? name)
    .toLowerCase()
    .replace(/[\s_-]+/g, ' ')
    .replace(/^full$/, 'overall');

/** The board of a newer source that stands for this entry; null if it holds none. */
export function findMatchingBoard({ board, source }: Snapshot, boards: readonly Board[]): Board | null {
  const alike = boards.filter(({ benchmark }) => benchmark === board.benchmark);
  const named =
    alike.find(({ publishedName }) => publishedName && publishedName === board.publishedName) ??
    alike.find((each) => partOf(each) === partOf(board));
  const [only] = alike;
  // Two categories of one benchmark are not versions of each other.
  const unparted =
    alike.length === 1 && (!only?.publishedName || !board.publishedName || source.choices?.table);
  return named ?? (unparted ? (only ?? null) : null);
}

/** A snapshot with unchanged figures replaces the earlier one instead of adding to the history. */
function withSnapshot({ snapshots, active }: ReportBoard, next: Snapshot) {
  const held = snapshots[active];
  return held && sameFigures(held.board, next.board)
    ? { snapshots: snapshots.with(active, next), active }
    : { snapshots: [...snapshots, next], active: snapshots.length };
}

/** Adds a newer snapshot, which is the one judged. The board's name is kept, and every choice follows its row. */
export function refreshBoard(report: Report, id: string, board: Board, source: Source): Report {
  const before = entriesOf(report).find((entry) => entry.id === id);
  if (!before) return report;
  const kept = sameRows(before.board, board);
  const moved = (key: string) => kept.get(key)?.key ?? key;
  const remains = (key: string) => kept.has(key) || before.handRows.some((row) => row.key === key);
  const { escalation, current, picked, unticked } = before;
  const refreshed = changeBoard(report, id, (held) => ({
    ...held,
    ...withSnapshot(held, { board: { ...board, name: before.board.name }, source }),
    choices: {
      ...held.choices,
      picked: picked?.map(moved) ?? null,
      unticked: unticked.map(moved),
      typedCosts: before.typedCosts.map((cost) => ({ ...cost, key: moved(cost.key) })),
      escalation: escalation && { cheap: moved(escalation.cheap), strong: moved(escalation.strong) },
      // With its marked row gone, the model in use is found by its name again.
      current: current !== null && remains(current) ? moved(current) : null,
      prices: rekeyPrices(before.prices, moved),
      handRows: before.handRows.map((row) => ({ ...row, key: moved(row.key) })),
    },
  }));
  const { pair } = report;
  if (typeof pair === 'string' || pair.board !== id) return refreshed;
  const stands = remains(pair.a) && remains(pair.b);
  return { ...refreshed, pair: stands ? { board: id, a: moved(pair.a), b: moved(pair.b) } : 'default' };
}

/** Keeps an older snapshot beside the one that is judged: in order of date, or else in the order given. */
export const addEarlier = (report: Report, id: string, { board, source }: Snapshot): Report =>
  changeBoard(report, id, (held) => {
    const { snapshots, active } = held;
    if (snapshots.slice(0, active).some((each) => sameFigures(each.board, board))) return held;
    const day = newestDay(board);
    const at = snapshots.findIndex(
      (each, index) => index === active || (day !== undefined && (newestDay(each.board) ?? '') > day),
    );
    const earlier = { board: { ...board, name: entryOf(held).board.name }, source };
    return { ...held, snapshots: snapshots.toSpliced(at, 0, earlier), active: active + 1 };
  });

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
    // A sibling from another table of the file is no version of this board.
    return own && (entry.id === id || own !== board || own.publishedName === entry.board.publishedName)
      ? withReading(next, entry, own, source)
      : next;
  }, report);
}
