// The slides that have a row for each option: the boards, the money, and each board in the appendix.
import { plural, sentences } from '../../core/base';
import { hasTrialColumn } from '../../core/decision/own-trial';
import { greatest } from '../../core/stats';
import { cardSentence } from '../recommendation/recommendation';
import type { Results } from '../results/results';
import { decisionTable } from './decision-blocks';
import type { DecisionPage, PageCell, PageLine } from './decision-page';
import { AXIS_HEIGHT, drawAxis, drawBill, drawScore } from './slide-bands';
import { CELL_PADDING, type Slide, type SlideCell } from './slide-parts';
import { slideCell, slideHead, SlideSheet } from './slide-sheet';
import { slideWords, widthOfWords } from './slide-type';

const MOST_OPTIONS = 12;
/** With more options than this, each gets one line, with its band beside its score. */
const MOST_ROOMY = 6;
const BAND_ROOM = 22;
const SCORE_WIDTH = 112;
const TONES = { ahead: 'accent', behind: 'fail', level: 'ink' } as const;
const LEAD_TONES = {
  better: 'accent',
  'leans-better': 'accent',
  level: 'ink',
  'leans-worse': 'fail',
  worse: 'fail',
} as const;
const ONE_LINE = 26;
const SIGNS = { ahead: '▲', behind: '▼', level: '=' };
const MUTED = { colour: 'muted' } as const;

/** Where not all fit, the first (which is today's) and the picked ones keep their rows. */
function linesShown({ lines }: DecisionPage, most = MOST_OPTIONS): PageLine[] {
  const kept = [...new Set([lines[0], ...lines.filter(({ picked }) => picked), ...lines])].slice(0, most);
  return lines.filter((line) => kept.includes(line));
}

const leftOut = ({ lines }: DecisionPage, most = MOST_OPTIONS) =>
  lines.length > most && `The memo has ${plural(lines.length - most, 'more option')}.`;

/** The first column: each option's name, with its detail where there is a second line for it. */
function nameColumn(
  page: DecisionPage,
  { decision }: Results,
  sheet: SlideSheet,
  lines = linesShown(page),
  isRoomy = lines.length <= MOST_ROOMY,
) {
  const cellOf = ({ option, name, detail }: PageLine): SlideCell => {
    if (isRoomy)
      return { paragraphs: [slideWords(name, { bold: true, size: 20 }), slideWords(detail, MUTED)] };
    const { effort, agent, instructions } = decision.options.find((each) => each.name === option) ?? {};
    const isShared = lines.filter((line) => line.name === name).length > 1;
    const parts = [
      name,
      isShared && effort,
      isShared && agent,
      instructions,
      option === decision.today && 'today',
    ];
    return slideCell(parts.filter(Boolean).join(' · '), { bold: true });
  };
  const needed = greatest(lines.flatMap((line) => cellOf(line).paragraphs.map(widthOfWords)));
  // The rows of a few options have a third line to wrap into, which leaves room for another board.
  const most = isRoomy && lines.length <= 4 ? 200 : sheet.room.width * 0.36;
  const width = Math.min(Math.max(needed, 80) + 2 * CELL_PADDING + 1, most);
  return { lines, isRoomy, cellOf, width };
}

const widthOfCells = (cells: SlideCell[]) =>
  greatest(cells.flatMap(({ paragraphs }) => paragraphs.map(widthOfWords))) + 2 * CELL_PADDING + 1;

const leadCell = ({ standing, grade }: PageLine) =>
  slideCell(standing, { bold: true, colour: grade ? LEAD_TONES[grade] : 'muted' });

const billCell = ({ hasBill, bill }: PageLine) =>
  hasBill ? slideCell(bill, { bold: true }, 'right') : slideCell('Not known', MUTED, 'right');

const hasBills = ({ lines }: DecisionPage) => lines.filter(({ hasBill }) => hasBill).length > 1;

/** The boards that decide come first. */
const columnsInOrder = ({ columns }: DecisionPage) =>
  columns.map((column, at) => ({ ...column, at })).sort((a, b) => Number(b.decides) - Number(a.decides));

/** The first slide's picture: the main options with their bills, or without those, their scores on the first board. */
export function drawOverview(sheet: SlideSheet, page: DecisionPage, results: Results): void {
  const [first] = columnsInOrder(page);
  const column = hasBills(page) ? undefined : first;
  if (page.lines.length < 2) return;
  const room = { ...sheet.room, height: sheet.room.height - AXIS_HEIGHT };
  const lines = linesShown(page, Math.max(2, Math.min(4, Math.floor(room.height / ONE_LINE) - 1)));
  const names = nameColumn(page, results, sheet, lines, false);
  const figure = (line: PageLine) =>
    column ? slideCell(line.cells[column.at]?.score ?? '–', { bold: true }, 'right') : billCell(line);
  const leadHead = slideHead(page.leadHead[0]);
  const figureHead = slideHead(column ? 'Score' : 'A month', 'right');
  const widths = [
    names.width,
    widthOfCells([leadHead, ...lines.map(leadCell)]),
    widthOfCells([figureHead, ...lines.map(figure)]),
  ];
  const among =
    lines.length < page.lines.length ? `${lines.length} of ${page.lines.length} options` : 'Option';
  const boxOf = sheet.table(
    { ...room, height: Math.min(room.height, ONE_LINE + 56 * lines.length) },
    [...widths, widths.reduce((left, width) => left - width, room.width)],
    { height: ONE_LINE, cells: [slideHead(among), leadHead, figureHead, slideHead(column?.name ?? '')] },
    lines.map((line) => ({
      picked: line.picked,
      cells: [names.cellOf(line), leadCell(line), figure(line), slideCell('')],
    })),
  );
  for (const [row, line] of lines.entries())
    if (column) drawScore(sheet, boxOf(row, 3), column, line.cells[column.at]);
    else drawBill(sheet, boxOf(row, 3), page, line);
  if (column ?? lines.some(({ hasBill }) => hasBill))
    drawAxis(sheet, boxOf(lines.length - 1, 3), column ?? page.bills);
}

const smallPrint = ({ caveat, secondLook }: PageCell) => [caveat, secondLook].filter(Boolean).join(' · ');
const standingOf = (cell: PageCell, text: string) =>
  slideWords(text, { colour: TONES[cell.tone], bold: cell.tone !== 'level' });

/** The first boards that fit get a column each; the leads weigh them all. */
export function boardsSlide(page: DecisionPage, results: Results, width: number): Slide | null {
  if (page.columns.length === 0) return null;
  const sheet = new SlideSheet(width, 'How the options compare');
  const names = nameColumn(page, results, sheet);
  const { lines, isRoomy } = names;
  const leadWidth = widthOfCells([slideHead(page.leadHead[0]), ...lines.map(leadCell)]);
  const room = sheet.room.width - names.width - leadWidth;
  const labels = lines.flatMap(({ cells }) =>
    cells.flatMap((cell) => (cell ? widthOfWords(standingOf(cell, `${cell.standing} ${cell.score}*`)) : [])),
  );
  const narrowest = isRoomy ? Math.max(120, greatest(labels) + 2 * CELL_PADDING) : SCORE_WIDTH + 60;
  const columns = columnsInOrder(page).slice(0, Math.max(1, Math.floor(room / narrowest)));
  const rest = page.columns.length - columns.length;
  const drawn = lines.flatMap(({ cells }) => columns.flatMap(({ at }) => cells[at] ?? []));
  const marked = (cell: PageCell) => `${cell.score}${cell.caveat && '*'}${cell.secondLook && '†'}`;
  const key = sentences(
    `A bar is a score’s margin of error; ${columns[0]?.shade ? 'one that touches today’s shading is a tie' : 'those that touch are ties'}.`,
    hasTrialColumn({ columns }) &&
      (results.trial?.race ? 'Our trial also counts cost.' : 'Our trial is judged task by task.'),
    !isRoomy && (results.decision.today ? '▲ ahead, = tie, ▼ behind.' : '▲ none ahead, ▼ behind.'),
    drawn.some(({ caveat }) => caveat) && '* The memo has its settings.',
    drawn.some(({ secondLook }) => secondLook) && '† Differs task by task.',
    rest > 0 && `The memo has ${plural(rest, 'more board')}.`,
    leftOut(page),
  );
  sheet.say('foot', isRoomy ? 90 : 66, [slideWords(key, MUTED)]);
  sheet.room.height -= AXIS_HEIGHT;

  const head = {
    height: 48,
    cells: [slideHead('Option'), slideHead(page.leadHead[0]), ...columns.map(({ name }) => slideHead(name))],
  };
  const top = ((sheet.room.height - head.height) / lines.length - 24 + BAND_ROOM) / 2;
  const cellOf = (cell: PageCell | null | undefined, board: string | null): SlideCell => {
    if (!cell) return slideCell(board === null ? 'Not run' : 'Not listed', MUTED);
    if (isRoomy) return { paragraphs: [standingOf(cell, `${cell.standing} ${marked(cell)}`)], top };
    return {
      paragraphs: [
        standingOf(cell, `${cell.isJudged && cell.standing ? SIGNS[cell.tone] : ''} ${marked(cell)}`),
      ],
    };
  };
  const boxOf = sheet.table(
    sheet.room,
    [names.width, leadWidth, ...columns.map(() => room / columns.length)],
    head,
    lines.map((line) => ({
      picked: line.picked,
      cells: [
        names.cellOf(line),
        leadCell(line),
        ...columns.map(({ at, board }) => cellOf(line.cells[at], board)),
      ],
    })),
  );
  for (const [row, { cells }] of lines.entries())
    for (const [at, column] of columns.entries()) {
      const box = boxOf(row, at + 2);
      const strip = isRoomy
        ? { ...box, y: box.y + top - BAND_ROOM, height: BAND_ROOM, width: box.width - 8 }
        : { ...box, x: box.x + SCORE_WIDTH - 8, width: box.width - SCORE_WIDTH + 8 };
      drawScore(sheet, strip, column, cells[column.at]);
      if (row === lines.length - 1) drawAxis(sheet, strip, column, box.y + box.height);
    }
  const table = decisionTable(page);
  sheet.note(...[table.head, ...table.rows].map((row) => row.join(' | ')));
  return sheet.done();
}

/** Left out where there are no two bills to compare. */
export function moneySlide(page: DecisionPage, results: Results, width: number): Slide | null {
  if (!hasBills(page)) return null;
  const sheet = new SlideSheet(width, 'What each would cost');
  const names = nameColumn(page, results, sheet, linesShown(page, MOST_ROOMY), false);
  const { lines } = names;
  const stakes = page.stakes.map((text) => slideWords(text, { size: 22, before: 6 }));
  sheet.say('foot', 44, [
    slideWords(sentences(`${page.billHead.join(': ')}.`, leftOut(page, MOST_ROOMY)), MUTED),
  ]);
  sheet.say('foot', 195, stakes, true);
  const worth = page.cards.find(({ id }) => id === 'worth');
  if (worth) sheet.note(sentences(worth.title, cardSentence(worth), worth.note));
  sheet.note(...lines.flatMap(({ name, billCaveat }) => (billCaveat ? `${name}: ${billCaveat}` : [])));
  const billWidth = widthOfCells([slideHead('A month'), ...lines.map(billCell)]);
  const boxOf = sheet.table(
    { ...sheet.room, height: sheet.room.height - AXIS_HEIGHT },
    [names.width, billWidth, sheet.room.width - names.width - billWidth],
    { height: ONE_LINE, cells: [slideHead('Option'), slideHead('A month', 'right'), slideHead('')] },
    lines.map((line) => ({
      picked: line.picked,
      cells: [names.cellOf(line), billCell(line), slideCell('')],
    })),
  );
  for (const [row, line] of lines.entries()) drawBill(sheet, boxOf(row, 2), page, line);
  drawAxis(sheet, boxOf(lines.length - 1, 2), page.bills);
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
    { ...sheet.room, height: sheet.room.height - AXIS_HEIGHT },
    [names.width, rest - scoreWidth, scoreWidth],
    { height: 28, cells: ['Option', '95% band', 'Score'].map((text) => slideHead(text)) },
    lines.map((line) => ({
      picked: line.picked,
      cells: [names.cellOf(line), slideCell(''), cellOf(line.cells[at])],
    })),
  );
  for (const [row, { cells }] of lines.entries()) drawScore(sheet, boxOf(row, 1), column, cells[at]);
  drawAxis(sheet, boxOf(lines.length - 1, 1), column);
  return sheet.done();
}
