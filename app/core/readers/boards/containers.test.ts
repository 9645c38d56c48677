import fc from 'fast-check';
import { gzipSync, strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { boardFixture, fieldOf, noteAbout, readOne, readSet, refusalOf } from '../../../../testing/boards';
import { InputError, LIMITS } from '../../base';
import { attemptBoards, readBoards } from './read';

const CSV = 'model,score,tasks,date\nCèdre & Co,74.4,500,2025-11-24\nB,70.6,500,2025-09-02\n';
const SAMPLES = {
  'a page': () => `<!doctype html><h2>Results</h2><script>"<table>"</script><table><thead>
    <tr><th rowspan=2>Model<th colspan=2>Total<th rowspan=2>Date<tr><th>Score<th>Tasks</thead>
    <tr><td><svg><title>Logo</title></svg><a>Cèdre</a><span>&amp;</span><br>Co<sup>1</sup><td><b>74</b>.4<td rowspan=2>500<td>2025-11-24
    <tr><td>B<td>70.6<td>2025-09-02</table>`,
  'a fragment': () => CSV.replace(/^(?=.)/gm, '<tr><td>').replaceAll(',', '<td>'),
  Markdown: () => `# Results\n\n- a list\n\n| Model | Score | Tasks | Date | Note |\n|:--|--:|---|---|---|
| 🥇 [**Cèdre**](https://example.com/a_(b))<br>&amp; Co[^1] | **74.4**† | 500 | 2025-11-24 | a \\| b |\n| B* | 70.6 | 500 | 2025-09-02 |\n\nThe end.`,
  'JSON Lines': () => `{"model":"Cèdre & Co","metrics":{"score":74.4,"n":500},"date":"2025-11-24"}\n
{"model":"B","metrics":{"score":70.6,"n":500},"date":"2025-09-02"}\n`,
  'records by name': () =>
    '{"Cèdre & Co":{"score":74.4,"n":500,"date":"2025-11-24"},"B":{"score":70.6,"n":500,"date":"2025-09-02"}}',
  'a paste with wrapped cells': () =>
    'Rank\tModel\tScore\tTasks\tDate\tNote\n1\tCèdre\n& Co\t74.4¹\t500\t2025-11-24\tnew\n2\tB [2]\t70.6\t500\t2025-09-02',
  'a workbook': () => boardFixture('scores.xlsx'),
  parquet: () => boardFixture('scores.parquet'),
  gzip: () => gzipSync(strToU8(CSV), { mtime: 0 }),
  zip: () =>
    zipSync(
      { 'a/scores.csv': strToU8(CSV), '__MACOSX/._scores.csv': new Uint8Array(4) },
      { mtime: '2025-06-01' },
    ),
};
const bytesOf = (content) => (typeof content === 'string' ? strToU8(content) : content);

describe.each(Object.entries(SAMPLES))('%s', (_, content) => {
  it('gives the same rows as CSV', async () => {
    expect((await readOne(content())).rows).toMatchObject([
      { name: 'Cèdre & Co', score: 74.4, tasks: 500, date: '2025-11-24' },
      { name: 'B', score: 70.6, tasks: 500, date: '2025-09-02' },
    ]);
  });

  it('is read or refused, never a crash, when damaged', async () => {
    const clean = bytesOf(content());
    const junk = fc.oneof(fc.nat(255), fc.constantFrom(...strToU8('|<>\t\n"[]{}*-9')));
    const edits = fc.array(fc.tuple(fc.nat(clean.length - 1), junk), { minLength: 1, maxLength: 4 });
    await fc.assert(
      fc.asyncProperty(edits, async (list) => {
        const bytes = Uint8Array.from(clean);
        for (const [at, byte] of list) bytes[at] = byte;
        await readSet(bytes).catch((error) => expect(error).toBeInstanceOf(InputError));
      }),
      { seed: 7, numRuns: 150 },
    );
  });
});

it('reads or refuses any cell in any role', async () => {
  const piece = fc.constantFrom(...Array.from('019.,%±+-/()[]$=* e🥇¹'), '372', '2025-', '](', '<b>');
  const cell = fc.array(piece, { maxLength: 8 }).map((pieces) => pieces.join(''));
  const role = fc.constantFrom('±', 'tasks', 'passes', 'date', 'cost', 'attempts', 'se', 'runs');
  await fc.assert(
    fc.asyncProperty(role, fc.oneof(fc.constant('50'), cell), cell, async (title, score, other) => {
      await readSet(`model\tscore\t${title}\nA\t${score}\t${other}\nB\t60\t`).catch((error) =>
        expect(error).toBeInstanceOf(InputError),
      );
    }),
    { seed: 7, numRuns: 1000 },
  );
});

it('reads several files one by one, and names those that hold no board', async () => {
  const files = Object.entries({ 'a.csv': CSV, 'a.tsv': CSV.replaceAll(',', '\t'), 'notes.txt': 'Hello' });
  const set = await readBoards(files.map(([name, text]) => ({ name, bytes: strToU8(text) })));
  expect(set.boards.map(({ name }) => name)).toEqual(['a', 'a (a.tsv)']);
  expect(set.main).toBeNull();
  expect(noteAbout(set.boards[0], /No board/)).toContain('notes.txt');
});

describe('the limits', () => {
  const over = LIMITS.records + 100;
  function overstated() {
    const zip = Buffer.from(zipSync({ 'a.csv': strToU8(CSV) }, { level: 0 }));
    zip.writeUInt32LE(LIMITS.fileBytes + 1, zip.indexOf('PK\x01\x02') + 24);
    return zip;
  }
  it.each([
    ['a zip, from its headers', overstated, /Unpacked.*256 MB/],
    [
      'a gzip, while inflating',
      () => Buffer.concat(Array(257).fill(gzipSync(new Uint8Array(2 ** 20)))),
      /Unpacked.*256 MB/,
    ],
    ['JSON Lines', () => '{}\n'.repeat(over), /1,000,000 records/],
    ['HTML', () => `<table>${'<tr>'.repeat(over)}`, /1,000,000 records/],
    ['Markdown', () => `a|b\n-|-\n${'a|1\n'.repeat(over)}`, /1,000,000 records/],
  ])(
    'refuse %s',
    async (_, content, message) => {
      expect(await refusalOf(content())).toMatch(message);
    },
    60_000,
  );
});

describe('what the user says', () => {
  const attempt = (text, options) => attemptBoards([{ name: 'a.csv', bytes: strToU8(text) }], options);

  it.each([
    [
      'who,mark\nA,70',
      { columns: { model: 'who', score: 'MARK' } },
      /roles "model" and "score"/,
      { score: 70 },
    ],
    ['model,score,score\nA,10,20', { columns: { score: 'score (column 3)' } }, /Choose which/, { score: 20 }],
    ['model,score %\nA,0.7', { unit: 'fraction' }, /Set the unit/, { score: 70 }],
    ['model,score %\nA,0.7', { unit: 'percent' }, /Set the unit/, { score: 0.7 }],
    ['model,resolved,n\nA,40,50', { columns: { passes: 'resolved' } }, /role "passes"/, { score: 80 }],
    ['model;score\nA;1,507', { decimal: '.' }, /decimal mark/, { score: 1507 }],
  ])('settles %j with %j', async (text, options, fault, row) => {
    expect(await attempt(text)).toMatchObject({
      boards: [],
      table: { table: 1 },
      fault: expect.stringMatching(fault),
    });
    expect((await attempt(text, options)).boards[0].rows).toMatchObject([row]);
  });

  it('settles a date that was left unknown', async () => {
    const text = 'model,score,date\nA,5,01/02/2025';
    expect((await attempt(text)).boards).toMatchObject([
      { rows: [{ date: null }], notes: [expect.stringMatching(/day order/)] },
    ]);
    expect((await attempt(text, { dayOrder: 'day-first' })).boards[0].rows).toMatchObject([
      { date: '2025-02-01' },
    ]);
  });

  it.each([
    [{ columns: { colour: 'model' } }, /cannot have the role "colour"/],
    [{ columns: { score: 'mark' } }, /No single column is called "mark"/],
    [{ table: 2 }, /no table 2/],
    [{ unit: 'fraction' }, /not a fraction/],
    [{ decimal: ',' }, /"74.4" is not a score/],
  ])('refuses %j', async (options, message) => {
    expect(await refusalOf(CSV, options)).toMatch(message);
  });

  it.each(['model,price\nA,3', 'Dear all, hello\nSee you, then'])(
    'offers no mapping for %j',
    async (text) => {
      await expect(attempt(text)).rejects.toThrow(InputError);
    },
  );

  it('previews the table as it was read', async () => {
    const options = { spread: '90', lowerIsBetter: true, columns: { tasks: null } };
    const { table, boards } = await attempt('Model,Score,,n\nA,0.7±0.02,x,9\nB,0.6±0.02,y,9', options);
    expect(table).toMatchObject({
      header: ['Model', 'Score', 'Column 3', 'n'],
      unit: 'fraction',
      spread: '90',
    });
    expect(table.columns).toEqual({ model: 'Model', score: 'Score' });
    expect(fieldOf(boards[0], 'name')).toEqual(['B', 'A']);
  });

  it('takes the likeliest sheet, and says so', async () => {
    const { table, boards } = await readSet(boardFixture('scores.xlsx'));
    expect(table).toMatchObject({ table: 2, tables: ['About (1 row)', 'Results (2 rows)'] });
    expect(boards[0].notes[0]).toMatch(/Table 2.*likeliest/);
  });

  it.each([
    ['Error rate\nA,5\nB,9', false],
    ['Score ↓\nA,5\nB,9', false],
    ['Score ↓\nA,9\nB,5', true],
  ])('reads the direction of %j', async (text, higherIsBetter) => {
    const board = await readOne(`model,${text}`);
    expect(board.higherIsBetter).toBe(higherIsBetter);
    expect(noteAbout(board, /read as better/)).toBeDefined();
  });
});
