// What a browser shows of an exported page, as against the report inside it.
import { Parser } from 'htmlparser2';
import { hashOf, isFields } from '../../core/base';

/** The words of a page, with those shown on hover or read aloud, however they are spaced or written. */
export function visibleText(page: string): string {
  const hidden: boolean[] = [];
  let text = '';
  new Parser({
    onopentag(name, { title = '', 'aria-label': spoken = '' }) {
      hidden.push(hidden.at(-1) === true || name === 'script' || name === 'style');
      text += hidden.at(-1) ? ' ' : ` ${title} ${spoken} `;
    },
    onclosetag() {
      hidden.pop();
      text += ' ';
    },
    ontext(words) {
      if (!hidden.at(-1)) text += words;
    },
  }).end(page);
  return text.replace(/\s+/g, ' ').trim();
}

export const pageTextHash = (page: string): string => hashOf(visibleText(page));

/** `hashes` are those that the page's report holds. */
export function changedPageText(page: string, hashes: unknown): string[] {
  const saved = isFields(hashes) ? hashes.page : undefined;
  if (saved === pageTextHash(page)) return [];
  return [
    saved === undefined
      ? 'The hash of the page’s visible text is missing, so that text may have been changed.'
      : 'The page’s visible text was changed after it was exported. Carryover shows the report inside the page, not that text.',
  ];
}
