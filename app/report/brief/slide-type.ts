// Fits words to a box without a browser, so that the command line lays slides out as the window does.
import {
  SLIDE_LEADING,
  type SlideBox,
  type SlideParagraph,
  type SlideText,
  SMALLEST_TYPE,
} from './slide-parts';

/** Widths in em, a little over those of Inter and Arial, so a line that fits here fits there. */
const LETTER_WIDTHS: [RegExp, number][] = [
  [/[ iljI.,:;'’!|·]/, 0.29],
  [/[tfr()/]/, 0.39],
  [/[1-]/, 0.5],
  [/[mw]/, 0.88],
  [/[a-z“”?*–]/, 0.59],
  [/[\d$×=<>+&_]/, 0.65],
  [/[A-LN-VX-Z]/, 0.72],
  [/[ -~\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}]/u, 1.02],
];
const BOLD_WIDTH = 1.05;
const OTHER_WIDTH = 1.25;

/** Control characters are not allowed in a PowerPoint file, and a line break would upset the layout. */
export const oneLine = (text: string): string =>
  text.replace(/[\s\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]+/gu, ' ').trim();

export const slideWords = (text: string, style: Partial<SlideParagraph> = {}): SlideParagraph => ({
  size: SMALLEST_TYPE,
  colour: 'ink',
  bold: false,
  before: 0,
  ...style,
  text: oneLine(text),
});

export const widthOfWords = ({ text, size, bold }: SlideParagraph): number =>
  Array.from(text).reduce(
    (sum, letter) => sum + (LETTER_WIDTHS.find(([kind]) => kind.test(letter))?.[1] ?? OTHER_WIDTH),
    0,
  ) *
  size *
  (bold ? BOLD_WIDTH : 1);

function linesTaken(paragraph: SlideParagraph, width: number): number {
  const space = widthOfWords({ ...paragraph, text: ' ' });
  let [lines, used] = [0, Infinity];
  // A line may end at a space, or at a hyphen between letters.
  for (const text of paragraph.text.split(/(?= )|(?<=\p{L}-)(?=\p{L})/u)) {
    const word = widthOfWords({ ...paragraph, text: text.trim() });
    const gap = text.startsWith(' ') ? space : 0;
    if (used + gap + word <= width) used += gap + word;
    else [lines, used] = [lines + Math.max(1, Math.ceil(word / width)), word > width ? width : word];
  }
  return lines;
}

export const heightOfWords = (paragraphs: readonly SlideParagraph[], width: number): number =>
  paragraphs.reduce(
    (sum, each) => sum + each.before + linesTaken(each, width) * each.size * SLIDE_LEADING,
    0,
  );

/** Takes letters from the middle, since the names of models often differ only at their ends. */
function shortened(
  paragraph: SlideParagraph,
  fits: (shorter: SlideParagraph) => boolean,
): SlideParagraph | null {
  const letters = Array.from(paragraph.text);
  for (let kept = letters.length - 1; kept > 3; kept = Math.floor(kept * 0.95)) {
    const end = Math.min(12, Math.ceil(kept / 3));
    const text = `${letters.slice(0, kept - end).join('')}…${letters.slice(-end).join('')}`;
    if (fits({ ...paragraph, text })) return { ...paragraph, text };
  }
  return null;
}

/** The paragraphs at the largest size that fits, up to their own. What does not fit at 18 pt is shortened. */
export function fitWords(given: readonly SlideParagraph[], width: number, height: number): SlideParagraph[] {
  const fits = (paragraphs: SlideParagraph[]) => heightOfWords(paragraphs, width) <= height + 0.01;
  let paragraphs = given
    .filter(({ text }) => text !== '')
    .map((each, at) => (at === 0 ? { ...each, before: 0 } : each));
  while (!fits(paragraphs) && paragraphs.some(({ size }) => size > SMALLEST_TYPE))
    paragraphs = paragraphs.map((each) => ({
      ...each,
      size: Math.max(SMALLEST_TYPE, Math.floor(each.size * 0.95)),
      before: Math.floor(each.before * 0.9),
    }));
  const kept: SlideParagraph[] = [];
  for (const paragraph of paragraphs) {
    if (!fits([...kept, paragraph]))
      return [...kept, shortened(paragraph, (shorter) => fits([...kept, shorter])) ?? []].flat();
    kept.push(paragraph);
  }
  return kept;
}

export const slideText = (box: SlideBox, paragraphs: readonly SlideParagraph[]): SlideText => ({
  type: 'text',
  box,
  paragraphs: fitWords(paragraphs, box.width, box.height),
});
