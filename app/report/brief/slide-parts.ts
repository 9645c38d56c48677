// What a slide is made of. Every length is in points, so Present, the PDF and PowerPoint draw the same thing.

export const SLIDE_HEIGHT = 540;
/** A 16:9 page, and the narrowest that Present lays out: 1024 pixels, at their true size. */
export const SLIDE_WIDTHS = { wide: 960, narrow: 768 };
export const SMALLEST_TYPE = 18;
export const SLIDE_LEADING = 1.2;
/** The room on each side of a cell's text. */
export const CELL_PADDING = 6;

/** The names of colours in the window's theme. */
export type SlideColour =
  'ink' | 'muted' | 'accent' | 'caution' | 'pass' | 'fail' | 'wash' | 'line' | 'band' | 'band-behind';

export interface SlideBox {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface SlideParagraph {
  text: string;
  size: number;
  colour: SlideColour;
  bold: boolean;
  /** The gap above it. */
  before: number;
}

export interface SlideCell {
  paragraphs: SlideParagraph[];
  align?: 'right' | 'center';
  /** The room above its text, kept for a band or a bar. Without it, the text is centred. */
  top?: number;
}

export interface SlideRow {
  height: number;
  picked: boolean;
  cells: SlideCell[];
}

export interface SlideText {
  type: 'text';
  box: SlideBox;
  paragraphs: SlideParagraph[];
}

/** Its first row is the head. */
export interface SlideTable {
  type: 'table';
  box: SlideBox;
  widths: number[];
  rows: SlideRow[];
}

interface SlideShape {
  type: 'box' | 'dot';
  box: SlideBox;
  colour: SlideColour;
}

export type SlidePart = SlideText | SlideTable | SlideShape;

export interface Slide {
  title: SlideText;
  /** In the order of drawing. */
  parts: SlidePart[];
  /** For the speaker: what the slide had to fold or shorten, in full. */
  notes: string[];
}
