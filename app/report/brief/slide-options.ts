// The slides that have a row for each option: the boards, the money, and each board in the appendix.
import { listOf, plural, sentences } from '../../core/base';
import { hasTrialColumn } from '../../core/decision/own-trial';
import { greatest } from '../../core/stats';
import { priceSourcesOf, pricesWords } from '../recommendation/cards';
import type { Results } from '../results/results';
import type { SavedReport } from '../results/saved';
import { decisionTable } from './decision-blocks';
import { type DecisionPage, type PageCell, type PageColumn, type PageLine } from './decision-page';
import { CELL_PADDING, type Slide, type SlideBox, type SlideCell } from './slide-parts';
import { slideCell, slideHead, SlideSheet } from './slide-sheet';
import { slideWords, widthOfWords } from './slide-type';

const MOST_OPTIONS = 12;
/** With more options than this, each gets one line, with its band beside its score. */
const MOST_ROOMY = 6;
const BAND_ROOM = 22;
const SCORE_WIDTH = 112;
const TONES = { ahead: 'accent', behind: 'fail', level: 'ink' } as const;
const SIGNS = { ahead: '▲', behind: '▼', level: '=' };
const MUTED = { colour: 'muted' } as const;

/** Past twelve options, the first (which is today's) and the picked ones keep their rows. */
function linesShown({ lines }: DecisionPage): PageLine[] {
  const kept = [...new Set([lines[0], ...lines.filter(({ picked }) => picked), ...lines])].slice(
    0,
    MOST_OPTIONS,
  );
  return lines.filter((line) => kept.includes(line));
}

const leftOut = ({ lines }: DecisionPage) =>
  lines.length > MOST_OPTIONS && `The memo has ${plural(lines.length - MOST_OPTIONS, 'more option')}.`;

/** The first column: each option's name, with its detail where there is a second line for it. */
function nameColumn(page: DecisionPage, { decision }: Results, sheet: SlideSheet) {
  const lines = linesShown(page);
  const isRoomy = lines.length <= MOST_ROOMY;
  const cellOf = ({ option, name, detail }: PageLine): SlideCell => {
    if (isRoomy)
      return { paragraphs: [slideWords(name, { bold: true, size: 20 }), slideWords(detail, MUTED)] };
    const { effort, agent } = decision.options.find((each) => each.name === option) ?? {};
    const isShared = lines.filter((line) => line.name === name).length > 1;
    const parts = [name, isShared && effort, isShared && agent, option === decision.today && 'today'];
    return slideCell(parts.filter(Boolean).join(' · '), { bold: true });
  };
  const needed = greatest(lines.flatMap((line) => cellOf(line).paragraphs.map(widthOfWords)));
  // The rows of a few options have a third line to wrap into, which leaves room for another board.
  const most = lines.length <= 4 ? 200 : sheet.room.width * 0.36;
  const width = Math.min(Math.max(needed, 80) + 2 * CELL_PADDING + 1, most);
  return { lines, isRoomy, cellOf, width };
}

function drawBand(
  sheet: SlideSheet,
  box: SlideBox,
  column: PageColumn,
  cell: PageCell | null | undefined,
): void {
  if (!cell) return;
  const [from, to] = column.axis;
  const along = (value: number) =>
    box.x + 6 + (box.width - 12) * (from === to ? 0.5 : (value - from) / (to - from));
  const span = (a: number, b: number, height: number) => ({
    x: Math.min(a, b),
    y: box.y + (box.height - height) / 2,
    width: Math.abs(b - a),
    height,
  });
  const { shade } = column;
  const isAhead = cell.tone === 'ahead';
  if (shade)
    sheet.add({ type: 'box', box: span(along(shade.low), along(shade.high), box.height), colour: 'line' });
  if (cell.band) {
    const range = span(along(cell.band.low), along(cell.band.high), 10);
    sheet.add({ type: 'box', box: range, colour: isAhead ? 'band' : 'band-behind' });
  }
  const at = along(cell.value);
  sheet.add({ type: 'dot', box: span(at - 6, at + 6, 12), colour: isAhead ? 'accent' : 'muted' });
}

const smallPrint = ({ caveat, secondLook }: PageCell) => [caveat, secondLook].filter(Boolean).join(' · ');
const standingOf = (cell: PageCell, text: string) =>
  slideWords(text, { colour: TONES[cell.tone], bold: cell.tone !== 'level' });

/** The first boards that fit get a column each; the tally counts them all. */
export function boardsSlide(page: DecisionPage, results: Results, width: number): Slide | null {
  if (page.columns.length === 0) return null;
  const sheet = new SlideSheet(width, 'How the options stand');
  const names = nameColumn(page, results, sheet);
  const { lines, isRoomy } = names;
  const tallyWidth =
    greatest(page.leadHead.map((text) => widthOfWords(slideWords(text, { bold: true })))) +
    2 * CELL_PADDING +
    1;
  const room = sheet.room.width - names.width - tallyWidth;
  const labels = lines.flatMap(({ cells }) =>
    cells.flatMap((cell) => (cell ? widthOfWords(standingOf(cell, `${cell.standing} ${cell.score}*`)) : [])),
  );
  const narrowest = isRoomy ? Math.max(120, greatest(labels) + 2 * CELL_PADDING) : SCORE_WIDTH + 60;
  const columns = page.columns.slice(0, Math.max(1, Math.floor(room / narrowest)));
  const rest = page.columns.slice(columns.length).map(({ name }) => name);
  const drawn = lines.flatMap(({ cells }) => cells.slice(0, columns.length)).filter((cell) => cell !== null);
  const marked = (cell: PageCell) => `${cell.score}${cell.caveat && '*'}${cell.secondLook && '†'}`;
  const key = sentences(
    `Bars are 95% bands; ${columns[0]?.shade ? 'one that touches today’s shade is a tie' : 'those that touch are ties'}.`,
    hasTrialColumn({ columns }) && 'Your trial is judged task by task.',
    !isRoomy && (results.decision.today ? '▲ ahead, = tie, ▼ behind.' : '▲ none ahead, ▼ behind.'),
    drawn.some(({ caveat }) => caveat) && '* Another effort or agent.',
    drawn.some(({ secondLook }) => secondLook) && '† Differs task by task.',
    rest.length > 0 &&
      `The tally also counts ${rest.length > 2 || !isRoomy ? plural(rest.length, 'more board') : listOf(rest)}.`,
    leftOut(page),
  );
  sheet.say('foot', isRoomy ? 90 : 66, [slideWords(key, MUTED)]);

  const head = {
    height: 48,
    cells: [
      slideHead('Option'),
      ...columns.map(({ name }) => slideHead(name)),
      slideHead(page.leadHead.join(' '), 'right'),
    ],
  };
  const top = ((sheet.room.height - head.height) / lines.length - 24 + BAND_ROOM) / 2;
  const cellOf = (cell: PageCell | null | undefined): SlideCell => {
    if (!cell) return slideCell('Not listed', MUTED);
    if (isRoomy) return { paragraphs: [standingOf(cell, `${cell.standing} ${marked(cell)}`)], top };
    return {
      paragraphs: [
        standingOf(cell, `${cell.isJudged && cell.standing ? SIGNS[cell.tone] : ''} ${marked(cell)}`),
      ],
    };
  };
  const boxOf = sheet.table(
    sheet.room,
    [names.width, ...columns.map(() => room / columns.length), tallyWidth],
    head,
    lines.map((line) => ({
      picked: line.picked,
      cells: [
        names.cellOf(line),
        ...columns.map((_, at) => cellOf(line.cells[at])),
        slideCell(line.standing, { bold: true }, 'right'),
      ],
    })),
  );
  for (const [row, { cells }] of lines.entries())
    for (const [at, column] of columns.entries()) {
      const box = boxOf(row, at + 1);
      const strip = isRoomy
        ? { ...box, y: box.y + top - BAND_ROOM, height: BAND_ROOM, width: box.width - 8 }
        : { ...box, x: box.x + SCORE_WIDTH - 8, width: box.width - SCORE_WIDTH + 8 };
      drawBand(sheet, strip, column, cells[at]);
    }
  const table = decisionTable(page);
  sheet.note(...[table.head, ...table.rows].map((row) => row.join(' | ')));
  return sheet.done();
}

/** Left out where there are no two bills to compare. */
export function moneySlide(
  page: DecisionPage,
  { report, results }: SavedReport,
  width: number,
): Slide | null {
  const { options } = results.decision;
  const monthlyOf = ({ option }: PageLine) => options.find(({ name }) => name === option)?.bill.monthly ?? 0;
  if (options.filter(({ bill }) => bill.monthly !== null).length < 2) return null;
  const sheet = new SlideSheet(width, 'What each would cost');
  const names = nameColumn(page, results, sheet);
  const { lines, isRoomy } = names;
  const worth = page.cards.find(({ id }) => id === 'worth');
  const sources = priceSourcesOf(results.decision).map((source) => pricesWords(source, results.boards));
  const key = sentences(sources.length > 0 && `Bills use ${listOf(sources, 2)}.`, leftOut(page));
  sheet.say('foot', 44, [slideWords(key, MUTED)]);
  if (worth) {
    const words = slideWords(sentences(worth.title, worth.figure, worth.text, worth.note), {
      size: isRoomy ? 22 : 18,
    });
    sheet.say('foot', isRoomy ? 106 : 90, [words], isRoomy);
  }
  const billWidth = 124;
  const rest = sheet.room.width - names.width - billWidth;
  const needed =
    greatest(lines.map(({ billNote }) => widthOfWords(slideWords(billNote)))) + 2 * CELL_PADDING + 1;
  // A roomy row has two lines for the note. In any other, the bar gives way to it.
  const noteWidth = Math.min(needed, isRoomy ? Math.max(rest * 0.55, 200) : rest - 2 * CELL_PADDING - 1);
  const hasBars = rest - noteWidth > 160;
  const boxOf = sheet.table(
    sheet.room,
    [names.width, billWidth, rest - noteWidth, noteWidth],
    {
      height: 26,
      cells: [
        slideHead('Option'),
        slideHead(page.billHead[0], 'right'),
        slideHead(hasBars ? page.billHead[1] : ''),
        slideHead(hasBars ? '' : page.billHead[1]),
      ],
    },
    lines.map((line) => ({
      picked: line.picked,
      cells: [
        names.cellOf(line),
        slideCell(line.bill, { bold: true, size: 24 }, 'right'),
        slideCell(''),
        slideCell(line.billNote, MUTED),
      ],
    })),
  );
  const dearest = greatest(lines.map(monthlyOf));
  if (hasBars)
    for (const [row, line] of lines.entries())
      sheet.bar(boxOf(row, 2), monthlyOf(line) / dearest, line.picked);
  return sheet.done();
}

/** One board, with each band in figures and what the board ran. */
export function boardSlide(page: DecisionPage, results: Results, width: number, at: number): Slide | null {
  const column = page.columns[at];
  const board = results.boards.find(({ id }) => id === column?.board);
  if (!column || !board) return null;
  const sheet = new SlideSheet(width, `Appendix: ${column.name}`);
  sheet.say('top', 44, [slideWords([board.byline, leftOut(page)].filter(Boolean).join(' · '), MUTED)]);
  const names = nameColumn(page, results, sheet);
  const { lines, isRoomy } = names;
  const cellOf = (cell: PageCell | null | undefined): SlideCell => {
    if (!cell) return slideCell('Not listed', MUTED);
    const score = `${cell.standing} ${cell.score}`;
    return {
      paragraphs: isRoomy
        ? [standingOf(cell, `${score} (${cell.range})`), slideWords(smallPrint(cell), { colour: 'caution' })]
        : [standingOf(cell, [score, smallPrint(cell)].filter(Boolean).join(' · '))],
    };
  };
  const rest = sheet.room.width - names.width;
  const needed = greatest(lines.flatMap(({ cells }) => cellOf(cells[at]).paragraphs.map(widthOfWords)));
  const scoreWidth = Math.min(needed + 2 * CELL_PADDING + 1, rest - 110);
  const boxOf = sheet.table(
    sheet.room,
    [names.width, rest - scoreWidth, scoreWidth],
    { height: 28, cells: ['Option', '95% band', 'Score'].map((text) => slideHead(text)) },
    lines.map((line) => ({
      picked: line.picked,
      cells: [names.cellOf(line), slideCell(''), cellOf(line.cells[at])],
    })),
  );
  for (const [row, { cells }] of lines.entries()) drawBand(sheet, boxOf(row, 1), column, cells[at]);
  return sheet.done();
}
