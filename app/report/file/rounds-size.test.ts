import { describe, expect, test, vi } from 'vitest';
import { boardOf, reportOf, savedOf } from '../../../testing/reports';
import { afterRounds } from '../../../testing/rounds';
import { addDays, LIMITS } from '../../core/base';
import { exampleReport } from '../edits/example';
import { openRound, readReportFile, writeReportFile } from './report';

const textOf = (report) => writeReportFile(savedOf(report));
const small = reportOf(await boardOf('Ours', { 'Alder 2': 70, 'Birch Pro': 55, Cedar: 40 }));

describe.each([
  ['the example', exampleReport('2026-12-01')],
  ['one small board', small],
])('with %s', (_, start) => {
  test('24 rounds take at most three times the space of one, and each opens as it stood', () => {
    const [one, many] = [1, 24].map((count) => textOf(afterRounds(start, count)));
    expect(many.length / one.length).toBeLessThanOrEqual(3);
    const { report, integrity } = readReportFile('a', many);
    expect(integrity.status).toBe('intact');
    for (const at of [0, 11, 23])
      expect(openRound(report, report.rounds[at])).toMatchObject({
        integrity: { status: 'intact' },
        report: { decision: `Decision ${at + 1}`, asOf: addDays(start.asOf, 30 * at), boards: start.boards },
      });
  }, 60_000);
});

test('a board that did not change is in the file once', () => {
  expect(textOf(afterRounds(small, 3)).match(/taskIds/g)).toHaveLength(1);
});

test('720 rounds open again', () => {
  const { report, integrity } = readReportFile('a', textOf(afterRounds(small, 720)));
  expect([report.rounds.length, integrity.status]).toEqual([720, 'intact']);
  expect(openRound(report, report.rounds[719]).report.decision).toBe('Decision 720');
}, 180_000);

test('an edit inside a closed round is caught', () => {
  const text = textOf(afterRounds(small, 2));
  const edited = text.replace(/("archive"[^]*?)"score":70/, '$1"score":99');
  expect(readReportFile('a', edited).integrity.differences).toEqual([
    'The closed rounds’ reports were changed after saving.',
  ]);
});

test('a round whose parts are missing, or stand for each other, is refused', () => {
  const { rounds, ...report } = afterRounds(small, 1);
  for (const archive of [[], [{ '#': 0 }]])
    expect(() => openRound({ ...report, archive }, { ...rounds[0], file: 0 })).toThrow('damaged');
});

test.each(['fileBytes', 'records'])('nothing is saved that is over the limit of %s', (limit) => {
  const saved = savedOf(afterRounds(small, 1));
  const lowered = vi.spyOn(LIMITS, limit, 'get').mockReturnValue(10);
  expect(() => writeReportFile(saved)).toThrow('too large to open again');
  lowered.mockRestore();
});
