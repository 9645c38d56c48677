// What the steps of reshaping ask of a table's cells.
import {
  type Cell,
  cellText,
  type Column,
  columnAt,
  isBlank,
  isNoFigure,
  type Table,
  titleKey,
  withoutMarks,
} from '../../tables';
import { tryGrades } from '../columns/outcomes';

const SAMPLE = 200;

export const plainText = (cell: Cell | undefined): string => withoutMarks(cellText(cell ?? null));

/** Each column, with enough of its cells to tell what it holds. */
export const sampledColumns = (table: Table): (Column & { index: number })[] => {
  const start = { ...table, rows: table.rows.slice(0, SAMPLE) };
  return table.header.map((_, index) => ({ ...columnAt(start, index), index }));
};

const written = ({ cells }: Column): string[] => cells.map(plainText).filter((text) => !isBlank(text));

/** A figure may have words after it, which the reader then asks about. "7B", "3-shot" and "2025-01-31" are none. */
export const startsAsFigure = (text: string): boolean =>
  /^[-+−~≈<>$]?\.?\d[\d.,]*(e[-+]?\d+)?(?![\d.,]|-\w| ?[bkmt]\b|[a-z])/i.test(text);

export function holdsFigures(column: Column): boolean {
  const texts = written(column).filter((text) => !isNoFigure(text));
  return texts.length > 0 && texts.filter(startsAsFigure).length >= texts.length / 2;
}

export const holdsPercents = (column: Column): boolean => written(column).some((text) => text.includes('%'));

export const OUT_OF = /^(\d{1,2}) ?(?:\/|of) ?(\d{1,2})$/;

/** Whether each cell is the result of one task: a pass or a failure, "3/5", or with `partial` a share. */
export function holdsOutcomes(column: Column, partial = false): boolean {
  const texts = written(column);
  const grades = tryGrades({ ...column, cells: texts });
  const isOutcome = (text: string, at: number) =>
    OUT_OF.test(text) || (grades[at] !== undefined && (partial || Number.isInteger(grades[at].credit ?? 0)));
  return texts.length > 0 && texts.every(isOutcome);
}

const NO_SCORE =
  /\b(prices?|pricing|cost|usd|tokens?|context|window|param(eter)?s?|size|votes|speed|latency|seconds|year|shots?|cutoff|input|output)\b|\$|^(#|no|id|index|average|avg|mean|total)$/;

/** Whether a title says that its figures describe a model or sum up the table, and score nothing. */
export const describesModel = (title: string): boolean =>
  NO_SCORE.test(titleKey(title).replace(/\b(\d+|zero|few|one) shot\b/, ''));

const OTHER_MEASURE =
  /\b(time|duration|elapsed|runtime|minutes|mins?|secs?|hours|ms|steps|turns|calls|lines|loc|length|memory|ram|vram|gb|mb|layers|heads|downloads|version|temp(erature)?|day|month|seed|count|num|number|n|errors?|bugs|hallucinations?|refusals?|violations|regressions|vulnerabilities|loss|perplexity|fail(ed|ures?)?|timeouts?|std|stdev|sd|variance|delta|change|growth|discount|share|usage|uptime|cache|rank|throughput|tps|id|trials|runs|attempts|samples|limit|budget|max|weight)\b/;

/** The same, or that they measure something other than success. */
export const measuresNoScore = (title: string): boolean =>
  describesModel(title) || OTHER_MEASURE.test(titleKey(title).replace(/\bbugs (?=fixed|found)/, ''));

export const withTitle = (table: Table, index: number, title: string): Table => ({
  ...table,
  header: table.header.with(index, title),
});

/** The same table with a first column that holds one value. */
export const withColumn = (table: Table, title: string, cell: Cell): Table => ({
  ...table,
  header: [title, ...table.header],
  rows: table.rows.map((row) => [cell, ...row]),
});
