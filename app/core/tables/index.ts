// Turns the bytes of a file into tables and cells.
export { readDays, tryDays } from './days';
export { decodeBytes, decodeText, type SourceFile } from './decode';
export { type ParsedFile, parseFile } from './document';
export { parseFlag, readFlags } from './flags';
export { isJsonLines, parseJson } from './json';
export { withoutMarks } from './marks';
export {
  decimalsOf,
  type Distances,
  type Figure,
  readCounts,
  readDollars,
  readFigures,
  readIntervals,
} from './numbers';
export { isRecord, tableOfRecords } from './records';
export { tableOfCells, WrittenCells, writtenCellsOf } from './sheet';
export {
  type Cell,
  cellError,
  cellText,
  type Column,
  columnAt,
  columnNamed,
  isBlank,
  quote,
  readCells,
  readTexts,
  type Table,
  titleKey,
  withRows,
} from './table';
export { isParquet, isZip, unpack } from './unpack';
