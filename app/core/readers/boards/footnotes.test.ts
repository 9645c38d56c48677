import { expect, test } from 'vitest';
import { setupIn } from '../draft/setup';
import { readBoards } from './read';

const read = async (text, options = {}) =>
  (await readBoards([{ name: 'pasted', bytes: new TextEncoder().encode(text) }], options)).boards;
const field = ({ rows }, name) => Object.fromEntries(rows.map((row) => [row.name, row[name]]));
const cells = (score) => [
  ['Benchmark', 'Alder 2', 'Birch Pro'],
  ['SWE-bench Verified', score, '80.2%'],
  ['Terminal-Bench 2.0', '60.1%', '55.0%'],
];
const markdown = ([head, ...rows], note) =>
  [head, head.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n') + `\n\n${note}\n`;
const delimited = (by) => (rows, note) => `${rows.map((row) => row.join(by)).join('\n')}\n${note}\n`;
const htmlRows = (rows) => rows.map((row) => `<tr><td>${row.join('</td><td>')}</td></tr>`).join('');
const LAYOUTS = {
  markdown,
  csv: delimited(','),
  tabs: delimited('\t'),
  html: (rows, note) => `<table>${htmlRows(rows)}</table>\n<p>${note}</p>`,
  foot: (rows, note) =>
    `<table>${htmlRows(rows)}<tfoot><tr><td colspan="3">${note}</td></tr></tfoot></table>`,
};
const MARKS = ['*', '**', '†', '‡', '§', '¹', '²', '[1]', '[a]', '<sup>1</sup>'];

test.each(Object.keys(LAYOUTS).flatMap((layout) => MARKS.map((mark) => [layout, mark])))(
  'in %s, the note marked %s belongs to its score alone',
  async (layout, mark) => {
    const [swe, terminal] = await read(
      LAYOUTS[layout](cells(`91.4%${mark}`), `${mark} best of 8, at high effort, in March, 2026 run`),
    );
    expect(field(swe, 'score')).toEqual({ 'Alder 2': 91.4, 'Birch Pro': 80.2 });
    expect(field(swe, 'attempts')).toEqual({ 'Alder 2': '8', 'Birch Pro': '1' });
    expect(swe.rows.map(({ doubts = [] }) => doubts.some(({ reason }) => reason === 'footnote'))).toEqual([
      true,
      false,
    ]);
    expect(field(terminal, 'attempts')).toEqual({ 'Alder 2': null, 'Birch Pro': null });
    expect(swe.benchmark).toBe('swe-bench-verified');
    expect([...swe.rows, ...terminal.rows].map(({ verified }) => verified)).toEqual([
      false,
      false,
      false,
      false,
    ]);
  },
);

test.each([
  ['**91.4%***', '* best of 8'],
  ['**91.4%**\\*', '\\* best of 8'],
  ['91.4%[^a]', '[^a]: best of 8'],
  ['91.4%¹', '1. best of 8'],
  ['91.4%†', '_* Run in March. † best of 8_'],
  ['91.4%', 'Note: Alder 2 on SWE-bench Verified is best of 8.'],
])('%s with "%s"', async (score, note) => {
  const [swe, terminal] = await read(markdown(cells(score), note));
  expect(field(swe, 'attempts')).toEqual({ 'Alder 2': '8', 'Birch Pro': '1' });
  expect(field(terminal, 'attempts')['Alder 2']).toBeNull();
});

test('bold is no mark, and a list is no note', async () => {
  const [swe] = await read(markdown(cells('**91.4%**'), '* We also tried best of 8\n** and pass@5'));
  expect(field(swe, 'attempts')).toEqual({ 'Alder 2': null, 'Birch Pro': null });
});

test.each(Object.keys(LAYOUTS))('in %s, a mark on a name holds for its scores', async (layout) => {
  const rows = cells('91.4%');
  rows[0][1] += '†';
  rows[2][0] += '¹';
  const [swe, terminal] = await read(
    LAYOUTS[layout](rows, '† With a custom scaffold. ¹ Birch Pro is pass@5.'),
  );
  expect(field(swe, 'harness')).toEqual({ 'Alder 2': 'custom scaffold', 'Birch Pro': null });
  expect(field(terminal, 'attempts')).toEqual({ 'Alder 2': '1', 'Birch Pro': '5' });
});

test('a row for each model keeps its note through an edit, and when its cells are reopened', async () => {
  const text = 'model,score,tasks\nAlder 2,91.4*,500\nBirch Pro,80.2,500\n* best of 8\n';
  const [edited] = await read(text, { edits: [{ row: 3, label: 'Birch Pro', column: 2, text: '80.4' }] });
  const { table } = await readBoards([{ name: 'pasted', bytes: new TextEncoder().encode(text) }], {});
  const [reopened] = await read(JSON.stringify(table.written.cells));
  for (const board of [edited, reopened])
    expect(field(board, 'attempts')).toEqual({ 'Alder 2': '8', 'Birch Pro': '1' });
});

test('a vendor’s table of one benchmark is self-reported too', async () => {
  const [board] = await read(markdown(cells('91.4%').slice(0, 2), ''));
  expect(field(board, 'verified')).toEqual({ 'Alder 2': false, 'Birch Pro': false });
});

test.each([
  ['pass@5', '5', null],
  ['With parallel test-time compute', '2+', null],
  ['pass@1 after majority voting', '2+', null],
  ['Up to three attempts, using the Acme Loop harness', '3', 'Acme Loop'],
  ['Uses our internal agent scaffold', null, 'internal agent scaffold'],
  ['Run in Claude Code', null, 'Claude Code'],
  ['pass@1, averaged over 10 attempts, no parallel test-time compute', '1', null],
])('"%s"', (note, attempts, harness) => expect(setupIn(note)).toEqual({ attempts, harness }));

test.each([
  'Averaged over 5 attempts',
  'Without a custom scaffold',
  'Run in the same harness',
  'Preview model',
])('"%s" changes no row', (note) => expect(setupIn(note)).toBeNull());

test('a separator at the end of each line adds no model, and keeps the note', async () => {
  const rows = cells('91.4%*').map((row) => [...row, '']);
  const [swe] = await read(LAYOUTS.csv(rows, '* best of 8,'));
  expect(field(swe, 'attempts')).toEqual({ 'Alder 2': '8', 'Birch Pro': '1' });
});
