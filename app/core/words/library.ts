import { formatDay, plural } from '../base';
import { libraryAge } from '../method/library/choose-boards';
import type { Source } from '../model/board';
import type { LibraryEntry } from '../model/library';

/** Null while the library is fresh. The caller says how to update it. */
export function libraryAgeSentence(entries: readonly LibraryEntry[], today: string): string | null {
  const age = libraryAge(entries, today);
  return (
    age &&
    `The library’s newest figures are of ${formatDay(age.newest)}, ${plural(age.days, 'day')} ago, so it may lack newer models.`
  );
}

/** Where a board came from, to follow "from" or "Source:". A library board has its credit, date and terms. */
export function boardCredit({ name, library }: Source): string {
  if (!library) return name;
  const { credit, date, licence, secondHand } = library;
  return `${credit}, ${formatDay(date)}, in Carryover’s library (${secondHand ? 'second-hand; ' : ''}terms: ${licence})`;
}

/** As `boardCredit`, with the file that a library board was read from. */
export const boardOrigin = (source: Source): string =>
  source.library ? `${boardCredit(source)}: ${source.name}` : source.name;
