import { plural, sentences } from '../../core/base';
import { progressWords } from '../../trial/words/detail';
import type { SavedReport, ShownReport } from './saved';

/** Null unless the report failed its check. */
export const editedWarning = ({ integrity }: ShownReport): string | null =>
  integrity?.status === 'edited'
    ? sentences(
        'This report was changed outside Carryover, so do not rely on it.',
        ...integrity.differences.slice(0, 3),
      )
    : null;

function trialCaution({ results: { trial } }: SavedReport): string | null {
  const progress = trial?.detail.unfinished;
  if (progress) return `The trial is exploratory until it is finished: ${progressWords(progress)}.`;
  const [first, ...rest] = trial?.departures ?? [];
  if (first === undefined) return null;
  const more = rest.length > 0 ? ` (and ${plural(rest.length, 'more departure')})` : '';
  return `The trial is exploratory: ${first.replace(/\.$/, '')}${more}.`;
}

/** What qualifies the answer, wherever it is repeated. */
export const cautionsOf = (saved: SavedReport): string[] =>
  [...saved.results.recommendation.assumptions, trialCaution(saved)].filter((line) => line !== null);
