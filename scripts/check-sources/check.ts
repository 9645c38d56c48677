import { groupBy, listOf, plural } from '../../app/core/base';
import { ADDRESSES } from '../../app/core/catalog/addresses';
import type { BoardSet } from '../../app/core/model/board';
import { readBoards } from '../../app/core/readers/boards/read';
import { readPriceList } from '../../app/core/readers/prices/price-list';
import { PRICE_ADDRESSES } from '../../app/report/edits/prices';
import { readAddress } from '../../electron/host/address';
import { download } from '../../electron/host/download';
import { fetchInTerminal } from '../../electron/terminal/network';

/** Addresses by the catalog's id, and by the price list's name. */
interface Sources {
  boards: [string, string][];
  prices: [string, string][];
}

export const KNOWN_SOURCES: Sources = { boards: [...ADDRESSES], prices: Object.entries(PRICE_ADDRESSES) };

function describeBoard({ boards }: BoardSet, id: string): string {
  const board = boards.find(({ benchmark }) => benchmark === id);
  if (!board) {
    const found = boards.map(({ benchmark, name }) => benchmark ?? name);
    throw new Error(`It holds ${listOf(found, 6)}, and not this benchmark.`);
  }
  const scored = board.rows.filter(({ score }) => score !== null).length;
  if (scored === 0) throw new Error('No row has a score.');
  return plural(scored, 'row');
}

/** Prints a line for each source, and gives the exit code. An address that serves several is downloaded once. */
export async function checkSources(
  { boards, prices }: Sources,
  print: (line: string) => void,
): Promise<number> {
  const fetch = await fetchInTerminal();
  const filesAt = async (url: string) => {
    const address = readAddress(url);
    return [{ name: address.fileName, bytes: await download(fetch, address) }];
  };
  let failed = 0;
  const tell = async (name: string, url: string, found: Promise<string>) => {
    try {
      print(`ok    ${name}: ${await found}`);
    } catch (error) {
      failed += 1;
      const reason = error instanceof Error ? error.message : String(error);
      print(`FAIL  ${name}: ${reason.includes(url) ? reason : `${url}: ${reason}`}`);
    }
  };

  for (const [url, served] of groupBy(boards, ([, address]) => address)) {
    const read = filesAt(url).then((files) => readBoards(files));
    for (const [id] of served)
      await tell(
        id,
        url,
        read.then((set) => describeBoard(set, id)),
      );
  }
  for (const [name, url] of prices) {
    const read = filesAt(url).then(async (files) => {
      const list = await readPriceList(files, url);
      if (list.name !== name) throw new Error(`It holds the price list of ${list.name}.`);
      return plural(list.prices.length, 'price');
    });
    await tell(`${name} prices`, url, read);
  }
  print(`${String(boards.length + prices.length - failed)} passed, ${String(failed)} failed`);
  return failed > 0 ? 1 : 0;
}
