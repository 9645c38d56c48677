import { sentences } from '../../app/core/base';
import { decisionPage, type DecisionPage, type PageCell } from '../../app/report/brief/decision-page';
import { cautionsOf } from '../../app/report/results/cautions';
import type { SavedReport } from '../../app/report/results/saved';
import { columns, table, wrap } from '../terminal/terminal';

const SIGNS = { pass: '✓', fail: '✗', unknown: '?' };
const GAP = 2;
const NAME_WIDTH = 20;
const BOARD_WIDTH = 14;
const TALLY_AND_BILL_WIDTH = 26;

/** Breaks at spaces, and inside a word that is wider than the room. */
const fold = (words: string, room: number): string[] =>
  (words.match(new RegExp(`\\S.{0,${room - 1}}(?=\\s|$)|\\S{${room}}`, 'gu')) ?? []).map((line) =>
    line.trim(),
  );

/** A table whose cells are each several texts, folded to their column's width. */
const foldedTable = (rows: string[][][], widthOf: (column: number) => number, numeric: number[] = []) =>
  table(
    rows.flatMap((row) => {
      const cells = row.map((texts, at) => texts.flatMap((words) => fold(words, widthOf(at))));
      const height = Math.max(...cells.map(({ length }) => length));
      return Array.from({ length: height }, (_, line) => cells.map((cell) => cell[line] ?? ''));
    }),
    numeric,
  );

const cellTexts = (cell: PageCell | null): string[] =>
  cell ? [`${cell.standing} ${cell.score}`, cell.range, cell.caveat, cell.secondLook] : ['Not listed'];

function billsText({ lines, tallyHead, billHead }: DecisionPage): string[] {
  const room = Math.floor((columns() - TALLY_AND_BILL_WIDTH) / 2);
  const rows = lines.map(({ name, detail, tally, bill, billNote }) => [
    [detail ? `${name}, ${detail}` : name],
    [tally],
    [bill],
    [billNote],
  ]);
  return foldedTable([[['Option'], tallyHead, [billHead[0]], [billHead[1]]], ...rows], () => room, [1, 2]);
}

/** As many boards side by side as fit, and the rest in further tables. */
function boardsText({ columns: boards, lines }: DecisionPage): string[] {
  const most = Math.floor((columns() - NAME_WIDTH) / (BOARD_WIDTH + GAP));
  const count = Math.ceil(boards.length / most);
  const each = Math.ceil(boards.length / count);
  const isShared = (name: string) => lines.filter((line) => line.name === name).length > 1;
  return Array.from({ length: count }, (_, part) => {
    const own = <T>(all: readonly T[]) => all.slice(part * each, (part + 1) * each);
    const head = own(boards).map(({ name, marks, tag }) => [
      name,
      sentences(marks.map((mark) => SIGNS[mark]).join(''), tag),
    ]);
    const rows = lines.map(({ name, detail, cells }) => [
      [name, isShared(name) ? detail : ''],
      ...own(cells).map(cellTexts),
    ]);
    const room = Math.floor((columns() - NAME_WIDTH) / each) - GAP;
    const rule = Array.from({ length: head.length + 1 }, (_, at) => [
      '╌'.repeat(at === 0 ? NAME_WIDTH : Math.min(room, NAME_WIDTH)),
    ]);
    return ['', ...foldedTable([[[], ...head], rule, ...rows], (at) => (at === 0 ? NAME_WIDTH : room))];
  }).flat();
}

/** The memo's first page, for a terminal. */
export function decisionText(saved: SavedReport): string[] {
  const page = decisionPage(saved);
  return [
    ...wrap(`${page.title}.`),
    ...wrap(page.paragraph),
    ...cautionsOf(saved).flatMap((caution) => wrap(caution, '▲ ')),
    ...(page.columns.length > 0 ? ['', ...billsText(page), ...boardsText(page), '', ...wrap(page.key)] : []),
    ...page.cards.flatMap(({ title, text, note }) => ['', title, ...wrap(sentences(text, note), '  ')]),
    ...(page.newer ? ['', ...wrap(page.newer)] : []),
  ];
}
