// Bands and their axes, as shapes over a slide's table.
import type { Interval } from '../../core/stats';
import type { DecisionPage, PageAxis, PageCell, PageColumn, PageLine } from './decision-page';
import type { SlideBox } from './slide-parts';
import type { SlideSheet } from './slide-sheet';
import { slideWords, widthOfWords } from './slide-type';

export const AXIS_HEIGHT = 22;
/** Any narrower has no room for two labels. */
const NARROWEST_AXIS = 110;
const DOT = 12;

const along = (box: SlideBox, { axis: [from, to] }: PageAxis, value: number) =>
  box.x + DOT / 2 + (box.width - DOT) * (from === to ? 0.5 : (value - from) / (to - from));

function span(box: SlideBox, on: PageAxis, { low, high }: Interval, height: number): SlideBox {
  const [a, b] = [along(box, on, low), along(box, on, high)];
  return {
    x: Math.min(a, b),
    y: box.y + (box.height - height) / 2,
    width: Math.max(2, Math.abs(b - a)),
    height,
  };
}

export function drawBand(
  sheet: SlideSheet,
  box: SlideBox,
  on: PageAxis,
  value: number,
  band: Interval | null,
  isLit: boolean,
): void {
  if (band) sheet.add({ type: 'box', box: span(box, on, band, 10), colour: isLit ? 'band' : 'band-behind' });
  const dot = {
    x: along(box, on, value) - DOT / 2,
    y: box.y + (box.height - DOT) / 2,
    width: DOT,
    height: DOT,
  };
  sheet.add({ type: 'dot', box: dot, colour: isLit ? 'accent' : 'muted' });
}

/** A score's band, over today's as shading. */
export function drawScore(
  sheet: SlideSheet,
  box: SlideBox,
  column: PageColumn,
  cell: PageCell | null | undefined,
): void {
  if (!cell) return;
  if (column.shade)
    sheet.add({ type: 'box', box: span(box, column, column.shade, box.height), colour: 'line' });
  drawBand(sheet, box, column, cell.value, cell.band, cell.tone !== 'behind');
}

/** An upright line at today's figure. */
export function drawRule(sheet: SlideSheet, box: SlideBox, on: PageAxis, value: number): void {
  sheet.add({ type: 'box', box: { ...box, x: along(box, on, value) - 0.5, width: 1 }, colour: 'muted' });
}

/** A bill's band, over today's bill as a line. */
export function drawBill(sheet: SlideSheet, box: SlideBox, { bills }: DecisionPage, line: PageLine): void {
  if (bills.today !== null) drawRule(sheet, box, bills, bills.today);
  if (line.monthly !== null) drawBand(sheet, box, bills, line.monthly, line.billBand, line.picked);
}

/** The axis under a column's last box. A label that would touch the one before is left out. */
export function drawAxis(sheet: SlideSheet, last: SlideBox, on: PageAxis, y = last.y + last.height): void {
  if (last.width < NARROWEST_AXIS) return;
  let free = -Infinity;
  const ticks = on.ticks.map(({ value, label }) => ({ label, at: along(last, on, value) }));
  for (const { label, at } of ticks.sort((a, b) => a.at - b.at)) {
    const words = slideWords(label, { colour: 'muted' });
    const width = widthOfWords(words) + 1;
    const x = Math.max(last.x, Math.min(at - width / 2, last.x + last.width - width));
    if (x < free) continue;
    free = x + width + 8;
    sheet.add({ type: 'box', box: { x: at - 0.5, y, width: 1, height: 4 }, colour: 'muted' });
    sheet.write({ x, y: y + 4, width, height: AXIS_HEIGHT }, [words]);
  }
}
