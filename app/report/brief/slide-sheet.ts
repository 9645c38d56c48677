import {
  CELL_PADDING,
  type Slide,
  SLIDE_HEIGHT,
  type SlideBox,
  type SlideCell,
  type SlideParagraph,
  type SlidePart,
  type SlideRow,
  type SlideText,
} from './slide-parts';
import { fitWords, heightOfWords, oneLine, slideText, slideWords } from './slide-type';

const MARGIN = 28;
const GAP = 10;
const PANEL_PADDING = 12;

/** A slide being laid out. Each part takes its room from the top or the foot of what is left. */
export class SlideSheet {
  room: SlideBox;
  private readonly title: SlideText;
  private readonly parts: SlidePart[] = [];
  private readonly notes: string[] = [];

  constructor(width: number, title: string, { size = 30, height = 44 } = {}) {
    this.room = { x: MARGIN, y: 20, width: width - 2 * MARGIN, height: SLIDE_HEIGHT - 40 };
    this.title = this.fit(this.take(height, 'top'), [slideWords(title, { size, bold: true })]);
  }

  take(height: number, from: 'top' | 'foot'): SlideBox {
    const { room } = this;
    this.room = {
      ...room,
      y: from === 'top' ? room.y + height + GAP : room.y,
      height: room.height - height - GAP,
    };
    return { ...room, y: from === 'top' ? room.y : room.y + room.height - height, height };
  }

  add(...parts: SlidePart[]): void {
    this.parts.push(...parts);
  }

  note(...notes: string[]): void {
    this.notes.push(...notes.map(oneLine));
  }

  /** Words in a box. A panel has a wash behind them. */
  write(box: SlideBox, paragraphs: readonly SlideParagraph[], isPanel = false): void {
    const pad = isPanel ? PANEL_PADDING : 0;
    if (isPanel) this.add({ type: 'box', box, colour: 'wash' });
    const inner = {
      x: box.x + pad,
      y: box.y + pad,
      width: box.width - 2 * pad,
      height: box.height - 2 * pad,
    };
    this.add(this.fit(inner, paragraphs));
  }

  /** Words that take the room that they need, up to `most`. */
  say(from: 'top' | 'foot', most: number, paragraphs: readonly SlideParagraph[], isPanel = false): void {
    const pad = isPanel ? 2 * PANEL_PADDING : 0;
    const width = this.room.width - pad;
    const height = heightOfWords(fitWords(paragraphs, width, most - pad), width);
    if (height > 0) this.write(this.take(height + pad, from), paragraphs, isPanel);
  }

  /** A table whose rows share the height under its head. Gives the box of any cell under the head. */
  table(
    box: SlideBox,
    widths: number[],
    head: Pick<SlideRow, 'height' | 'cells'>,
    body: readonly Omit<SlideRow, 'height'>[],
  ): (row: number, column: number) => SlideBox {
    const height = (box.height - head.height) / body.length;
    const fitted = (cell: SlideCell, column: number, room: number) => ({
      ...cell,
      paragraphs: fitWords(
        cell.paragraphs,
        (widths[column] ?? 0) - 2 * CELL_PADDING,
        room - (cell.top ?? 0) - 1,
      ),
    });
    const rows = [{ ...head, picked: false }, ...body.map((row) => ({ ...row, height }))].map((row) => ({
      ...row,
      cells: row.cells.map((cell, column) => fitted(cell, column, row.height)),
    }));
    this.add({ type: 'table', box, widths, rows });
    return (row, column) => ({
      x: box.x + widths.slice(0, column).reduce((sum, width) => sum + width, CELL_PADDING),
      y: box.y + head.height + row * height,
      width: (widths[column] ?? 0) - 2 * CELL_PADDING,
      height,
    });
  }

  /** A bar across `share` of a box's width, along its middle. */
  bar(box: SlideBox, share: number, isLit: boolean): void {
    const height = Math.min(22, box.height * 0.6);
    const width = Math.max(1, share * box.width);
    const y = box.y + (box.height - height) / 2;
    if (share > 0)
      this.add({ type: 'box', box: { x: box.x, y, width, height }, colour: isLit ? 'accent' : 'band' });
  }

  done(): Slide {
    return { title: this.title, parts: this.parts, notes: this.notes };
  }

  private fit(box: SlideBox, paragraphs: readonly SlideParagraph[]): SlideText {
    const part = slideText(box, paragraphs);
    const isWhole = (text: string) => text === '' || part.paragraphs.some((shown) => shown.text === text);
    this.note(...paragraphs.map(({ text }) => text).filter((text) => !isWhole(text)));
    return part;
  }
}

export const slideCell = (
  text: string,
  style?: Partial<SlideParagraph>,
  align?: SlideCell['align'],
): SlideCell => ({
  paragraphs: [slideWords(text, style)],
  align,
});

export const slideHead = (text: string, align?: SlideCell['align']): SlideCell =>
  slideCell(text, { bold: true, colour: 'muted' }, align);
