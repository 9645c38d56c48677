import PptxGenJS from 'pptxgenjs';
import {
  CELL_PADDING,
  SLIDE_HEIGHT,
  SLIDE_LEADING,
  SLIDE_WIDTHS,
  type SlideBox,
  type SlideColour,
  type SlideParagraph,
  type SlidePart,
  type SlideTable,
  SMALLEST_TYPE,
} from '../../report/brief/slide-parts';
import { slidesOf } from '../../report/brief/slides';
import type { ShownReport } from '../../report/results/saved';
import type { Sharing } from '../../report/sharing/choices';
import { pageFor } from '../../report/sharing/share';

/** The light theme of tokens.css. */
const COLOURS: Record<SlideColour, string> = {
  ink: '1A2033',
  muted: '5D667C',
  accent: '1F56D6',
  caution: '8F5200',
  pass: '0A7346',
  fail: 'B3261E',
  wash: 'EBF0FD',
  line: 'E2E5EB',
  band: 'A5BAEE',
  'band-behind': 'D0D4DC',
};
/** Arial, or a font with the same metrics, is installed almost everywhere. */
const TYPEFACE = 'Arial';
const TEXT = { margin: 0, align: 'left', valign: 'middle' } as const;
const NO_LINE = { type: 'none' } as const;

const inches = (points: number) => points / 72;
const placed = ({ x, y, width, height }: SlideBox) => ({
  x: inches(x),
  y: inches(y),
  w: inches(width),
  h: inches(height),
});

const runsOf = (paragraphs: readonly SlideParagraph[]) =>
  paragraphs.map(({ text, size, colour, bold, before }) => ({
    text,
    options: {
      fontSize: size,
      color: COLOURS[colour],
      bold,
      paraSpaceBefore: before,
      lineSpacing: size * SLIDE_LEADING,
      breakLine: true,
    },
  }));

const rowsOf = ({ rows }: SlideTable): PptxGenJS.TableRow[] =>
  rows.map(({ picked, cells }) =>
    cells.map(({ paragraphs, align, top }) => ({
      text: paragraphs.length > 0 ? runsOf(paragraphs) : '',
      options: {
        fontSize: SMALLEST_TYPE,
        align: align ?? 'left',
        valign: top === undefined ? 'middle' : 'top',
        // The library reads these as points if the first is 1 or more, and otherwise as inches.
        margin: top
          ? [top, CELL_PADDING, 0, CELL_PADDING]
          : [0, inches(CELL_PADDING), 0, inches(CELL_PADDING)],
        border: [NO_LINE, NO_LINE, { pt: 0.75, color: COLOURS.line }, NO_LINE],
        ...(picked && { fill: { color: COLOURS.wash } }),
      },
    })),
  );

function draw(page: PptxGenJS.Slide, part: SlidePart): void {
  const place = placed(part.box);
  if (part.type === 'text') page.addText(runsOf(part.paragraphs), { ...place, ...TEXT });
  else if (part.type === 'table')
    page.addTable(rowsOf(part), {
      ...place,
      colW: part.widths.map(inches),
      rowH: part.rows.map(({ height }) => inches(height)),
    });
  else
    page.addShape(part.type === 'dot' ? 'ellipse' : 'rect', {
      ...place,
      fill: { color: COLOURS[part.colour] },
    });
}

/** The talk with its words as text, its tables as tables and its bands as shapes. Import it on demand: the library is large. */
export async function talkPowerPoint(whole: ShownReport, sharing: Sharing): Promise<Uint8Array> {
  const saved = pageFor(whole, sharing);
  const deck = new PptxGenJS();
  const slides = slidesOf(saved);
  deck.defineLayout({ name: 'Talk', width: inches(SLIDE_WIDTHS.wide), height: inches(SLIDE_HEIGHT) });
  deck.layout = 'Talk';
  deck.theme = { headFontFace: TYPEFACE, bodyFontFace: TYPEFACE };
  deck.title = slides[0]?.title.paragraphs[0]?.text ?? '';
  deck.author = deck.company = 'Carryover';
  deck.subject = 'Model selection';
  for (const [at, { title, parts, notes }] of slides.entries()) {
    // A title is a placeholder, so that it shows in the outline. The first slide and the rest each have a layout.
    const masterName = at === 0 ? 'Opening' : 'Point';
    const options = { name: 'title', type: 'title', ...placed(title.box), ...TEXT } as const;
    if (at < 2)
      deck.defineSlideMaster({ title: masterName, objects: [{ placeholder: { options, text: '' } }] });
    const page = deck.addSlide({ masterName });
    page.addText(runsOf(title.paragraphs), { placeholder: 'title' });
    for (const part of parts) draw(page, part);
    page.addNotes(notes.join('\n'));
  }
  return new Uint8Array((await deck.write({ outputType: 'arraybuffer' })) as ArrayBuffer);
}
