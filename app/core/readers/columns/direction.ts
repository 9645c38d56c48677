import { type Column, quote, readFigures } from '../../tables';

const LOWER = /\b((error|failure)[ _-]rate|latency|perplexity|bpb|lower is better)(\b|_)/i;
const ARROW = /[↓⬇]/;
const SUCCESS = /accuracy|resolved|solved|pass|success|correct|win|elo|rating/i;

export const suggestsLower = (title: string): boolean => LOWER.test(title) || ARROW.test(title);

/** Web pages also put a down arrow on the column that is sorted from high to low. */
function isSortArrow(column: Column): boolean {
  const values = readFigures(column).flatMap((figure) => figure?.value ?? []);
  return SUCCESS.test(column.title) || values.every((value, at) => value <= (values[at - 1] ?? Infinity));
}

/** Higher is better, unless the user or a clear title says otherwise. */
export function directionOf(
  score: Column | undefined,
  chosen: boolean | undefined,
): { lowerIsBetter: boolean; notes: string[] } {
  if (chosen !== undefined || !score || !suggestsLower(score.title))
    return { lowerIsBetter: chosen ?? false, notes: [] };
  const lowerIsBetter = LOWER.test(score.title) || !isSortArrow(score);
  const note = lowerIsBetter
    ? `Lower scores are read as better, because the column is called ${quote(score.title)}.`
    : `Higher scores are read as better: the arrow in ${quote(score.title)} seems only to show how the table is sorted.`;
  return { lowerIsBetter, notes: [note] };
}
