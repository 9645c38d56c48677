import { formatCount, formatDay, groupBy, listNames, localDay } from '../../app/core/base';
import { boardsComparing, libraryBoardsFor } from '../../app/core/method/library/choose-boards';
import type { LibraryEntry, LibraryUpdate } from '../../app/core/model/library';
import { NO_LINEUP } from '../../app/core/names';
import { readPriceList } from '../../app/core/readers/prices/price-list';
import { libraryAgeSentence } from '../../app/core/words/library';
import { type Block, blocks, list, text } from '../../app/report/brief/blocks';
import { addFromLibrary } from '../../app/report/edits/library';
import type { Report } from '../../app/report/model/report';
import { listLibrary, loadLibraryBoards, loadListPrices } from '../host/library-store';
import { updateLibrary } from '../host/library-update';
import { importBoards } from '../host/sources';
import { fromAddress } from '../terminal/sources';
import { printBlocks, printJson, showProgress, warn } from '../terminal/terminal';
import { userFolder } from '../terminal/user-folder';
import type { CandidateFlags } from './candidates';

export interface LibraryFlags {
  json?: boolean;
  update?: boolean;
}

/** Lists the library, and says if it has aged or an update was passed over. */
async function checkedLibrary(today: string): Promise<LibraryEntry[]> {
  const entries = await listLibrary(userFolder());
  for (const notice of new Set(entries.map((entry) => entry.notice))) if (notice) warn(notice);
  const aged = libraryAgeSentence(entries, today);
  if (aged) warn(`${aged} Run "carryover library --update".`);
  return entries;
}

/** Adds the library's boards that have the models which the flags name. */
export async function withLibrary(report: Report, flags: CandidateFlags, today: string): Promise<Report> {
  const entries = await checkedLibrary(today);
  const named = flags.model ?? [];
  // Alone, --current leaves every row a candidate, and may be only a part of a row's name.
  const current = named.length > 0 ? (flags.current ?? null) : null;
  const lineup = { ...NO_LINEUP, named, current };
  const ids = libraryBoardsFor(entries, lineup).map(({ id }) => id);
  if (boardsComparing(entries, lineup).length === 0)
    warn(
      'No coding board in the library compares those models. Check the spelling, run "carryover library --update", or add a board with --board FILE.',
    );
  return addFromLibrary(
    report,
    await loadLibraryBoards(userFolder(), ids),
    await loadListPrices(userFolder()),
  );
}

/** Boards that ended alike share a line, so that one failed download is explained once. */
const updateLines = (updates: readonly LibraryUpdate[]): string[] =>
  [...groupBy(updates, (update) => (update.status === 'failed' ? update.why : update.status))].map(
    ([ending, alike]) => {
      const names = listNames(alike);
      return alike[0]?.status === 'failed' ? `${names}: kept as before. ${ending}` : `${names}: ${ending}.`;
    },
  );

const libraryTable = (entries: readonly LibraryEntry[]): Block => ({
  type: 'table',
  head: ['Board', 'Date', 'Rows', 'Credit', 'Terms'],
  rows: entries.map(({ name, date, rows, credit, secondHand, licence }) => [
    name,
    formatDay(date),
    formatCount(rows),
    secondHand ? `${credit} (second-hand)` : credit,
    licence,
  ]),
  numeric: [1, 2],
});

export async function runLibrary({ json, update }: LibraryFlags): Promise<void> {
  const updates = update
    ? await updateLibrary(userFolder(), {
        get: async (address, onProgress) => importBoards(await fromAddress(address, onProgress)),
        getPrices: async (address, onProgress) => {
          const { files, source } = await fromAddress(address, onProgress);
          return readPriceList(files, source.name);
        },
        onProgress: showProgress,
      })
    : undefined;
  const boards = await checkedLibrary(localDay(new Date()));
  const { date, credit, licence, listings } = await loadListPrices(userFolder());
  const prices = `The library also has ${formatCount(listings.length)} list prices, of ${formatDay(date)}, from ${credit} (terms: ${licence}).`;
  if (json) printJson({ boards, prices: { date, credit, licence }, updates });
  else await printBlocks(blocks(list(updateLines(updates ?? [])), libraryTable(boards), text(prices)));
  if (updates?.every(({ status }) => status === 'failed')) process.exitCode = 2;
}
