import { contextOf } from '../../app/core/method/rule/context';
import { entriesOf } from '../../app/core/model/inputs';
import { hasTokens, withUsableTokens } from '../../app/core/model/prices';
import { readPriceList } from '../../app/core/readers/prices/price-list';
import { CACHED_NOT_COUNTED, notRepricedReasons } from '../../app/core/words/prices';
import { nothingToReprice, repriceable, withPriceList } from '../../app/report/edits/prices';
import type { Report } from '../../app/report/model/report';
import { materialFrom } from '../terminal/sources';
import { warn } from '../terminal/terminal';

/** Reprices from the list at `place`, and says why each row that it passes over stays as published. */
export async function withPricesFrom(
  report: Report,
  place: string | undefined,
  today: string,
): Promise<Report> {
  if (place === undefined) return report;
  const { files, source } = await materialFrom(place);
  const list = await readPriceList(files, source.name);
  if (repriceable(report).length === 0) throw nothingToReprice(source.name);
  const repriced = withPriceList(report, list, today);
  for (const entry of entriesOf(repriced)) {
    const { board } = entry;
    if (board.rows.some(hasTokens) && withUsableTokens(board.rows).length === 0) {
      warn(`Note on ${board.name}: every cost stays as published. ${CACHED_NOT_COUNTED}`);
      continue;
    }
    const names = new Map(board.rows.map(({ key, name }) => [key, name]));
    for (const { row, reason } of notRepricedReasons(entry, contextOf(repriced)))
      warn(`Note on ${board.name}: ${names.get(row) ?? row} stays as published. ${reason}`);
  }
  return repriced;
}
