import { expect, test } from 'vitest';
import { blocksText } from './blocks-text';

const page = { width: 60, mostRows: 20 };
const table = (head, rows, numeric = []) => blocksText([{ type: 'table', head, rows, numeric }], page);

test('a table too wide for the terminal is split, and loses no cell', () => {
  const head = ['Name', ...Array.from({ length: 12 }, (_, at) => `title${at}`)];
  const row = ['Alder', ...Array.from({ length: 12 }, (_, at) => `figure${at}`)];
  const lines = table(head, [row]);
  expect(lines.filter((line) => line.length > 60)).toEqual([]);
  expect(lines.join(' ').split(/ +/)).toEqual(expect.arrayContaining([...head, ...row]));
  expect(lines.filter((line) => line.startsWith('Alder'))).toHaveLength(3);
});

test('a long table keeps every row, in one set of columns', () => {
  const rows = Array.from({ length: 101 }, (_, at) => [`row ${at}`, String(at)]);
  const lines = table(['Name', 'N'], rows, [1]).slice(2);
  expect(lines).toEqual(rows.map(([name, count]) => `${name.padEnd(7)}  ${count.padStart(3)}`));
});

test('wide letters take two columns', () => {
  expect(table(['A', 'B'], [['模型', 'x']])).toEqual(['A     B', '╌╌╌╌  ╌', '模型  x']);
});

test('control characters in a name are shown, and take up their room', () => {
  expect(table(['A', 'B'], [['\u001b[31mr\nd', 'x']]).at(-1)).toBe('\ufffd[31mr d  x');
  expect(blocksText([{ type: 'text', text: 'a\u001b[2J\nb' }], page)).toEqual(['a\ufffd[2J b']);
});
