import type { ReadOptions } from '../../model/read-options';
import { benchmarkCalled } from '../draft/benchmark-names';
import type { DraftBoard } from '../draft/draft';

const SELF_REPORTED =
  'The table gathers figures under a benchmark’s name and does not say who checked them, so they count as self-reported.';

function selfReported<T extends DraftBoard>(board: T): T {
  if (board.rows.every(({ row }) => row.verified !== null)) return board;
  return {
    ...board,
    rows: board.rows.map((draft) => ({
      ...draft,
      row: { ...draft.row, verified: draft.row.verified ?? false },
    })),
    notes: [SELF_REPORTED, ...(board.notes ?? [])],
  };
}

/** Ties each board to the catalog by the name that its table gives it. `gathered`: each had its own column. */
export function linkToCatalogByName<T extends DraftBoard>(
  boards: T[],
  gathered: boolean,
  options: ReadOptions,
): T[] {
  const isOverruled = options.benchmark !== undefined && boards.length === 1;
  const entries = boards.map(({ publishedName = '' }) =>
    isOverruled ? null : benchmarkCalled(publishedName),
  );
  return boards.map((board, at) => {
    const [entry, written = board.name] = [entries[at], board.publishedName];
    if (!entry) return gathered ? selfReported({ ...board, name: written }) : board;
    // Words such as "(with tools)" stay in the name.
    const isPlain =
      entries.indexOf(entry) === entries.lastIndexOf(entry) &&
      !/\((?!n ?=|\d+ tasks)|@|\b(with|without|no)\b/i.test(written);
    return selfReported({ ...board, name: isPlain ? entry.name : written, benchmark: entry.id });
  });
}
