// What a browser shows of an exported page, as against the report inside it.
import { Parser } from 'htmlparser2';
import { hashOf, isFields, listOf } from '../../core/base';
import { briefOf } from '../brief/brief';
import { reportMarkdown } from '../brief/markdown';
import type { SavedReport } from '../results/saved';

const PERCENTAGE = /(?<![\d.,])\d+\.\d(?=%)/g;
/** Half of the last digit that a page shows, and a little for the arithmetic. */
const ROUNDING = 0.0501;

/** The words of a page, with those shown on hover or read aloud, however they are spaced or written. */
function visibleText(page: string, isLeftOut: (classes: string) => boolean = () => false): string {
  const hidden: boolean[] = [];
  let text = '';
  new Parser({
    onopentag(name, { class: classes = '', title = '', 'aria-label': spoken = '' }) {
      hidden.push(hidden.at(-1) === true || name === 'script' || name === 'style' || isLeftOut(classes));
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

/** A page of version 1 has no hash of its text, but each percentage on it must come from its report. */
export function strayPercentages(page: string, saved: SavedReport): string[] {
  const known = JSON.stringify([saved.results, briefOf(saved), reportMarkdown(saved)]);
  const figures = [...new Set(known.match(/\d+(\.\d+)?/g))].map(Number);
  // The marks along an axis are no figures of the report.
  const shown = visibleText(page, (classes) => classes.includes('recharts-cartesian-axis')).match(PERCENTAGE);
  const stray = [...new Set(shown)]
    .filter((each) => !figures.some((figure) => Math.abs(figure - Number(each)) <= ROUNDING))
    .map((each) => `${each}%`);
  return stray.length > 0
    ? [`The page’s visible text shows ${listOf(stray)}, which the report inside it does not give.`]
    : [];
}
