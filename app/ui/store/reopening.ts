import type { ImportedBoards, Source } from '../../core/model/board';
import type { BoardEntry } from '../../core/model/board-entry';
import { desktop } from './desktop';
import { store } from './store';

/** A report keeps a table's cells only up to this many characters, so that it stays small. */
const MOST_KEPT = 20_000;

/** The source, with its table's cells if they are few. */
export function sourceWithCells({ source, table }: ImportedBoards): Source {
  const { cells, whole = false } = table?.written ?? {};
  // One table's cells could not bring back the boards of the others.
  return whole && !table?.withOthers && JSON.stringify(cells).length <= MOST_KEPT
    ? { ...source, cells }
    : source;
}

/** Opens a board's preview again, from the cells that the report keeps, or else from its file. */
export async function reopenPreview(entry: BoardEntry): Promise<void> {
  const { cells, choices = {}, kind, name, sha256 } = entry.source;
  const [file] = cells
    ? [await desktop().pickPasted('', JSON.stringify(cells))]
    : await desktop().pick(kind === 'folder' ? 'board-folder' : 'board');
  if (!file) return;
  await store().runJob(
    `Reading ${name}`,
    (job) => desktop().readBoards(job, file.ticket, {}),
    (imported) => {
      if (!cells && imported.source.sha256 !== sha256)
        store().sayFault(
          `${file.name} is not the table that this board was read from. Choose ${name}, or update the board from this file instead.`,
        );
      else
        store().offer({
          file,
          imported,
          remembered: cells ? { ...choices, table: undefined } : choices,
          reopened: entry,
        });
    },
  );
}
