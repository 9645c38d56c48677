import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { boardFixture, fieldOf, readOne, readSet, refusalOf } from '../../../../testing/boards';
import { InputError, LIMITS } from '../../base';

const SEEDED = { seed: 7, numRuns: 200 };

describe('a file as people save it', () => {
  const clean = 'model,score,tasks,date\nCèdre – 70B,74.4,500,2025-11-24\nB,70.6,500,2025-09-02\n';
  const utf16 = (text) => Buffer.from(text, 'utf16le');

  it.each([
    ['a byte-order mark', `\ufeff${clean}`],
    ['UTF-16', utf16(`\ufeff${clean}`)],
    ['big-endian UTF-16 with no mark', utf16(clean).swap16()],
    ['Windows-1252', Buffer.from(clean.replace('–', '\x96'), 'latin1')],
    ['UTF-16 with no mark', utf16(clean)],
    ['big-endian UTF-16', utf16(`\ufeff${clean}`).swap16()],
    ['its first accent far down', clean.replace('\n', `${' '.repeat(300_000)}\n`)],
    ['Windows line ends and blank rows', clean.replaceAll('\n', '\r\n,,,\r\n\r\n')],
    ['semicolons and decimal commas', clean.replaceAll(',', ';').replaceAll('.', ',')],
    ['tabs', clean.replaceAll(',', '\t')],
    ['spaces after the commas', clean.replaceAll(',', ', ')],
    ['a title', `Results\nRun in November, 2025\n\n${clean}`],
    ['a title with many commas', `Models, scores, tasks, dates, and more\n${clean}`],
    ['capitals', clean.replace(/^.*/, (header) => header.toUpperCase())],
    ['a code fence', `\`\`\`csv\n${clean}\`\`\`\n`],
    ['other dates', clean.replace('2025-11-24', '11/24/2025').replace('2025-09-02', '9/2/25')],
  ])('gives the same rows with %s', async (_, content) => {
    expect((await readOne(content)).rows).toMatchObject([
      { name: 'Cèdre – 70B', score: 74.4, tasks: 500, date: '2025-11-24' },
      { name: 'B', score: 70.6, tasks: 500, date: '2025-09-02' },
    ]);
  });

  it('reads the NaN that Python writes into JSON', async () => {
    const board = await readOne('[{"model":"a NaN b","score":5},{"model":"B","score":NaN}]');
    expect(board.rows).toMatchObject([{ name: 'a NaN b', score: 5 }, { score: null }]);
  });

  it.each([
    ['', /empty/],
    ['PK\x03\x04\0\0', /archive is damaged/],
    ['\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0', /not a text file/],
    ['<!DOCTYPE html><p>Not found', /web page/],
    ['[{"model":"A",\n"score":5', /JSON is broken/],
    ['- model: A\n\tscore: 5', /line 2: The YAML is broken/],
    ['model,score\n"A\nB",5\n\nC,74,4', /line 5: The line has 3 cells/],
    ['model,score\nA,1\nB,2\n"C,5\nD,6', /line 4: A quoted cell/],
  ])('refuses %j', async (text, message) => {
    expect(await refusalOf(text)).toMatch(message);
  });
});

describe('the limits', () => {
  const over = LIMITS.records + 100;
  const aliases = Array.from({ length: 12 }, (_, at) => `- &a${at + 1} [${`*a${at},`.repeat(9)}]`).join('\n');

  it.each([
    ['a huge file', () => new Uint8Array(LIMITS.fileBytes + 1), /256 MB/],
    ['CSV records', () => `model,score\n${'a,1\n'.repeat(over)}`, /1,000,000 records/],
    ['JSON records', () => `[${'{},'.repeat(over)}{}]`, /1,000,000 records/],
    ['YAML records', () => '- a: 1\n'.repeat(over), /1,000,000 records/],
    ['JSON nesting', () => '['.repeat(101) + ']'.repeat(101), /100 levels/],
    ['YAML nesting', () => `- ${'['.repeat(100_000)}`, /100 levels/],
    ['a YAML value inside itself', () => '- &a [*a]', /100 levels|aliases/],
    ['runaway aliases', () => `- &a0 [x]\n${aliases}`, /aliases/],
  ])('refuses %s', async (_, content, message) => {
    expect(await refusalOf(content())).toMatch(message);
  });
});

describe('any table', () => {
  it.each([
    [
      'model,harness,score,date',
      fc.constantFrom('', 'Loop', 'loop', 'Relay'),
      fc.constantFrom('50', '60.5'),
      fc.constantFrom('', '2025-01-01', '2025-02-02'),
    ],
    [
      'model,task,outcome,cost',
      fc.constantFrom('t1', 't2', 't3'),
      fc.constantFrom('1', '0', '0.1', 'fault'),
      fc.constantFrom('0.1', '0.2', '0.7'),
    ],
  ])('gives unique names and keys whatever the order of its rows: %s', async (header, ...cells) => {
    const line = fc
      .tuple(fc.constantFrom('A', ' A', 'A (Loop)', 'A (entry 1)', 'B'), ...cells)
      .map((row) => row.join());
    const orders = fc
      .array(line, { minLength: 1, maxLength: 12 })
      .chain((lines) =>
        fc.tuple(fc.constant(lines), fc.shuffledSubarray(lines, { minLength: lines.length })),
      );
    await fc.assert(
      fc.asyncProperty(orders, async (both) => {
        const [board, shuffled] = await Promise.all(
          both.map((lines) => readOne([header, ...lines].join('\n'))),
        );
        expect(shuffled).toEqual(board);
        for (const field of ['name', 'key'])
          expect(new Set(fieldOf(board, field)).size).toBe(board.rows.length);
      }),
      SEEDED,
    );
  });

  it.each(['scores.csv', 'ratings.csv', 'scores.json', 'by-task.csv', 'aider.yml', 'swe-bench.json'])(
    'is read or refused, never a crash, when %s is damaged',
    async (name) => {
      const text = new TextDecoder().decode(boardFixture(name));
      const junk = fc.constantFrom(
        '',
        ',',
        '"',
        '\n',
        '-',
        '.',
        '0',
        '±',
        '/',
        '%',
        'e999',
        '9'.repeat(20),
        '[',
        ':',
        ' ',
      );
      const edits = fc.array(fc.tuple(fc.nat(text.length), fc.nat(3), junk), { minLength: 1, maxLength: 3 });
      await fc.assert(
        fc.asyncProperty(edits, async (list) => {
          const damaged = list.reduce(
            (now, [at, cut, put]) => now.slice(0, at) + put + now.slice(at + cut),
            text,
          );
          await readSet(damaged).catch((error) => expect(error).toBeInstanceOf(InputError));
        }),
        SEEDED,
      );
    },
  );
});
