import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { faultLine, gradedTry, gradeLine, HASH, startLine, workLine } from '../../../testing/journal';
import { readJournalRuns } from '../importers/journal';
import { journalHead } from './entries';
import { parseJournal, readJournal, sealLine } from './journal';

const SEEDED = { seed: 1, numRuns: 300 };
const [A, B, C] = ['Old', 'Zoë 模型', 'New'].map((candidate) => ({ candidate, task: 't0', number: 1 }));
const USAGE = { input: 1, cacheRead: 20, cacheWrite: 300, output: 4000 };
const ENTRIES = [
  startLine(A, 1),
  startLine(B, 2),
  workLine(B, 2, { end: 'fault', cause: 'Rate\nlimit', cost: 0.25 }),
  workLine(A, 1, { cost: 2, usage: USAGE }),
  faultLine(A, 3),
  gradeLine(A, 1),
  ...gradedTry(B, 4, { cost: 3 }, { outcome: 'fail' }),
  faultLine(C, 5),
];

function sealed(entries, head = journalHead(HASH, 'run-1')) {
  let hash = null;
  const lines = [head, ...entries].map((content) => {
    const line = sealLine(content, hash);
    hash = line.hash;
    return line.text;
  });
  return { lines, end: JSON.stringify({ lines: lines.length, hash, stop: 'finished' }) };
}
const { lines: LINES, end: END } = sealed(ENTRIES);
const parse = (lines, end = null) => parseJournal('journal.jsonl', lines.join(''), end);
const firstBreak = (lines, end = null) => parse(lines, end).breaks[0];
const anyLine = fc.nat(LINES.length - 1);

test('a journal reads back as it was written', () => {
  expect(parse(LINES, END)).toMatchObject({
    head: { plan: HASH },
    entries: ENTRIES,
    torn: false,
    breaks: [],
  });
});

test('a journal cut at any byte reads as the lines that are whole', () => {
  const bytes = Buffer.from(LINES.join(''));
  // A line is whole even without its line break.
  const ends = LINES.map((_, line) => Buffer.byteLength(LINES.slice(0, line + 1).join('')) - 1);
  for (let cut = 0; cut <= bytes.length; cut++) {
    const whole = ends.filter((end) => end <= cut).length;
    const { entries, breaks, torn } = parse([bytes.toString('utf8', 0, cut)]);
    expect(entries).toEqual(ENTRIES.slice(0, Math.max(0, whole - 1)));
    expect(breaks.map(({ reason }) => reason)).toEqual(whole > 0 ? [] : ['cut']);
    expect(torn).toBe(cut > (ends[whole - 1] ?? -1) + 1);
  }
});

describe('a change is caught, at its line:', () => {
  test('any character edited', () => {
    fc.assert(
      fc.property(anyLine, fc.nat(), fc.constantFrom(...'01aZ"{,'), (line, place, sign) => {
        const signs = [...LINES[line]];
        const edited = signs.with(place % (signs.length - 1), sign).join('');
        fc.pre(edited !== LINES[line]);
        expect(firstBreak(LINES.with(line, edited), END)?.line).toBe(line + 1);
      }),
      SEEDED,
    );
  });

  test('any line dropped or repeated', () => {
    LINES.forEach((text, line) => {
      expect(firstBreak(LINES.toSpliced(line, 1), END)?.line).toBe(line + 1);
      expect(firstBreak(LINES.toSpliced(line, 0, text), END)?.line).toBe(line + 2);
    });
  });

  test('any two lines swapped', () => {
    for (let b = 1; b < LINES.length; b++)
      for (let a = 0; a < b; a++)
        expect(firstBreak(LINES.with(a, LINES[b]).with(b, LINES[a]))).toMatchObject({
          line: a + 1,
          reason: 'moved',
        });
  });

  test('an edit under fresh hashes, by the record of the last line', () => {
    const { lines } = sealed(ENTRIES.with(8, gradeLine(B, 4)));
    expect(firstBreak(lines, END)).toMatchObject({ line: 11, reason: 'rewritten' });
  });

  test.each([
    ['work that never started', [workLine(A, 1)]],
    ['a grade with no work', [startLine(A, 1), gradeLine(A, 1)]],
    ['a grade of another try', [startLine(A, 1), workLine(A, 1), gradeLine(A, 2)]],
    ['a patch passed over', [startLine(A, 1), workLine(A, 1), startLine(A, 2)]],
    ['a graded attempt tried again', [...gradedTry(A, 1), startLine(A, 2)]],
  ])('%s', (_, entries) => {
    expect(firstBreak(sealed(entries).lines)).toMatchObject({
      line: entries.length + 1,
      reason: 'outOfTurn',
    });
  });
});

test('a run may go on past the line at which it last stopped', () => {
  expect(parse(LINES, sealed(ENTRIES.slice(0, 4)).end).breaks).toEqual([]);
});

test('a broken journal, a damaged end and a newer version are refused', () => {
  const read = (lines, end) => () => readJournal('journal.jsonl', lines.join(''), end);
  expect(read(LINES.toSpliced(3, 1), END)).toThrow('line 4');
  expect(read(LINES, '{')).toThrow('end.json');
  expect(read(sealed([], { ...journalHead(HASH, 'run-1'), version: 99 }).lines, null)).toThrow('newer');
});

describe('a journal’s attempts', () => {
  const attemptsIn = async (lines) =>
    (await readJournalRuns([{ name: 'journal.jsonl', bytes: new TextEncoder().encode(lines.join('')) }]))
      .attempts;

  test('are each one’s last try, without what its earlier faults cost', async () => {
    expect(await attemptsIn(LINES)).toMatchObject([
      { ...A, outcome: 'pass', cost: 2, tokens: 4321, plan: HASH },
      { ...B, outcome: 'fail', cost: 3 },
      { ...C, outcome: 'fault', cause: 'Setup failed' },
    ]);
  });

  test('keep their ids through a retry, and differ from another run’s', async () => {
    const idOfB = async (lines) =>
      (await attemptsIn(lines)).find(({ candidate }) => candidate === B.candidate).harnessId;
    expect(await idOfB(LINES.slice(0, 4))).toBe(await idOfB(LINES));
    expect(await idOfB(sealed(ENTRIES, journalHead(HASH, 'run-2')).lines)).not.toBe(await idOfB(LINES));
  });
});
