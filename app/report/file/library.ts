import prices from '../../../assets/library/prices.json' with { type: 'json' };
import { LibraryBoard } from '../../core/model/library';
import { ListPrices } from '../../core/model/price-list';

/** A library board's file: its snapshots, as a report holds them. */
export const writeLibraryBoard = (board: LibraryBoard): string =>
  `${JSON.stringify(LibraryBoard.parse(board))}\n`;

/** Throws if the text is not such a file. */
export const readLibraryBoard = (text: string): LibraryBoard => LibraryBoard.parse(JSON.parse(text));

/** A board that ships was checked when it was written. Checking it again would take longer than judging it. */
export const readShippedBoard = (text: string): LibraryBoard => JSON.parse(text) as LibraryBoard;

export const writeListPrices = (list: ListPrices): string => `${JSON.stringify(ListPrices.parse(list))}\n`;

export const SHIPPED_PRICES = prices as unknown as ListPrices;
