import { formatCount, plural } from '../../core/base';

/** This many rows fill a printed page under a board's verdict and chart. */
const PAPER_ROWS = 12;
const TAG = /<((?:[^>"]|"[^"]*")*)>/g;

export const escapeAngles = (text: string): string => text.replaceAll('<', '&lt;').replaceAll('>', '&gt;');

/** Recharts fixes a chart's size on its wrapper; without that, the viewBox lets it shrink with the page. */
function loosen(wrapper: Element): void {
  wrapper.removeAttribute('style');
  wrapper.querySelector('svg')?.removeAttribute('style');
}

/**
 * Marks which rows of a folded table to print.
 * The chart already shows its own rows, so only the others are marked.
 */
function markForPaper(details: Element): void {
  const chart = details.previousElementSibling?.querySelectorAll('[data-row]') ?? [];
  if (chart.length === 0) return;
  const drawn = Array.from(chart, (row) => row.getAttribute('data-row'));
  const rows = Array.from(details.querySelectorAll('tbody tr'));
  // A chart may group its rows, so they are matched by name and not by place.
  const others = rows.filter((row) => !drawn.includes(row.getAttribute('data-name')));
  const next = others.slice(0, PAPER_ROWS);
  if (next.length === 0) return;
  for (const row of next) row.classList.add('on-paper');
  const caption = document.createElement('caption');
  caption.textContent =
    next.length < others.length
      ? `The next ${formatCount(next.length)} candidates. The CSV export has them all.`
      : `The other ${plural(next.length, 'candidate')}`;
  details.querySelector('table')?.prepend(caption);
}

/** What is drawn in `host`, as the body of a page with no script. */
export function staticMarkup(host: Element): string {
  const copy = host.cloneNode(true) as Element;
  copy.querySelectorAll('.recharts-wrapper').forEach(loosen);
  copy.querySelectorAll('figure + details').forEach(markForPaper);
  // What fits at this width may scroll at the reader's, with no script to make it a tab stop then.
  copy.querySelectorAll('.sideways').forEach((region) => region.setAttribute('tabindex', '0'));
  // Not every DOM escapes "<" in attributes, where a name could pass for the embedded report's tag.
  return copy.innerHTML
    .replace(TAG, (_tag, inside: string) => `<${escapeAngles(inside)}>`)
    .replace(/(?![\t\n])\p{Cc}/gu, '\ufffd');
}
