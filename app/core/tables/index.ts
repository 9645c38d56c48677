// Turns the bytes of a file into tables and cells.
export { readDays, tryDays } from './days';
export { decodeBytes, decodeText, type SourceFile } from './decode';
export { type ParsedFile, parseFile } from './document';
export { parseFlag, readFlags } from './flags';
export { type Footnote, marksIn, withoutMarksOf } from './footnotes';
export { isJsonLines, parseJson } from './json';
export { withoutMarks } from './marks';
export * from './numbers';
export { tableOfRecords } from './records';
export { tableOfCells, WrittenCells, writtenCellsOf } from './sheet';
export * from './table';
export { isParquet, isZip, unpack } from './unpack';
