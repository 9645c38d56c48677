import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { sampleReport, savedOf } from '../../../testing/reports';
import { readReportFile, writeReportFile } from './report';

const saved = savedOf(await sampleReport());
const check = (text) => readReportFile('a.carryover', text).integrity;

function edited(edit, from = saved) {
  const data = JSON.parse(writeReportFile(from));
  edit(data);
  return check(JSON.stringify(data));
}

/** Edited, and then given hashes that match. */
function rehashed(edit) {
  const copy = structuredClone(saved);
  edit(copy.results.boards[0], copy.results);
  return check(writeReportFile(copy));
}

test('an edited score on a board is named first among the results', () => {
  const { status, differences } = edited(
    ({ report }) => (report.boards[0].snapshots[0].board.rows[2].score = 95.4),
  );
  expect(status).toBe('edited');
  expect(differences.slice(0, 2)).toEqual([
    'Scores: the board’s data, facts or choices were changed after saving.',
    'Scores, Cèdre 70B: the saved score is 55.4, but its data give 95.4.',
  ]);
  expect(differences).toHaveLength(12);
  expect(differences.at(-1)).toMatch(/^The results differ in \d+ more places?\.$/);
});

test.each([
  [({ report }) => (report.title = 'Other'), 'The title was'],
  [({ report }) => (report.notes = ''), 'The notes were'],
  [({ report }) => (report.decision = 'Buy.'), 'The decision was'],
  [({ report }) => (report.profile.name = 'Other'), 'The profile of the work was'],
  [({ report }) => (report.thresholds.frozenBoardDays = 181), 'The settings'],
  [({ report }) => (report.later = 1), 'The settings'],
  [({ report }) => report.boards.pop(), 'A board was taken out'],
  [({ results }) => (results.boards[0].headline = 'Buy it'), 'The saved results were'],
  [({ lists }) => (lists.find(({ codes }) => codes).values[0] = 0.5), 'Tasks: the board’s data'],
  [(data) => (data.savedOn = '2026-02-02'), 'The day of saving'],
  [(data) => (data.method += 1), 'The day of saving, the method’s version'],
  [(data) => delete data.hashes, 'The report’s hashes were removed'],
  [({ hashes }) => (hashes.content = '0'), 'The content hash'],
])('an edit is named by its part (%#)', (edit, part) => {
  const { status, differences } = edited(edit);
  expect(status).toBe('edited');
  expect(differences[0]).toContain(part);
});

test.each([
  [
    (board) => (board.rows[0].score = 84.4),
    'Scores, Alder 2: the saved score is 84.4, but its data give 74.4.',
  ],
  [
    (board) => (board.verdict = 'prior'),
    'Scores: the saved verdict is “prior”, but its data give “shortlist”.',
  ],
  [(board) => (board.rows[2].shortlisted = true), 'Cèdre 70B: the saved value of “shortlisted” is “yes”'],
  [(board) => (board.rows[0].band = null), 'Alder 2: the saved band is none'],
  [(board) => (board.questions[0].checks[0].result = 'fail'), 'the saved result is “fail”'],
  [(board) => (board.rows[0].model = 'Elm 3'), 'Alder 2: the saved model is “Elm 3”'],
  [(board) => (board.rows[0].name = 'Elm 3'), 'Alder 2: the saved name is “Elm 3”'],
  [(_, { decision }) => (decision.action = 'switch'), 'The saved decision action is “switch”'],
  [(_, { decision }) => (decision.pair.challenger = 'Elm 3'), 'decision pair challenger is “Elm 3”'],
  [(_, { decision }) => (decision.options[0].cells[0].score = 84.4), 'score is 84.4, but its data give 74.4'],
  [(_, { costs }) => (costs[0].cheapestTied = 'Elm 3'), 'cheapest tied” is “Elm 3”'],
  [(board) => board.rows.splice(1, 1), 'Scores, Birch Pro: its data give this'],
  [(board) => board.rows.reverse(), 'the saved rows are in another order'],
])('a wrong result is named although the hashes match (%#)', (edit, difference) => {
  expect(rehashed(edit)).toMatchObject({
    status: 'edited',
    differences: [expect.stringContaining(difference)],
  });
});

test('other wording, other advice and a last digit are no difference', () => {
  const { status } = rehashed((board) => {
    Object.assign(board, { headline: 'Older words', notes: ['An older note.'], nextSteps: [] });
    board.rows[0].band.low += 1e-12;
  });
  expect(status).toBe('intact');
});

/** As saved by another build, whose method gave what `edit` leaves. */
function byOtherMethod(edit) {
  const copy = structuredClone({ ...saved, method: saved.method + 1 });
  edit(copy.results);
  return copy;
}
const checked = (other) => check(writeReportFile(other));

describe('once a check is added to question 2', () => {
  const withoutCheck = ({ boards }) => boards.forEach(({ questions }) => questions[1].checks.pop());
  const earlier = byOtherMethod(withoutCheck);

  test('an untouched report is not edited, and opens as saved', () => {
    const { integrity, results } = readReportFile('a', writeReportFile(earlier));
    expect(integrity).toMatchObject({ status: 'other-method', notRecomputed: ['rule'] });
    expect(integrity.differences[0]).toMatch(/^Scores, .*but the saved results lack it\.$/);
    expect(results).toEqual(earlier.results);
  });

  test('an edit is still caught', () => {
    expect(edited(({ report }) => (report.title = ''), earlier).status).toBe('edited');
    expect(edited(({ results }) => (results.decision.action = 'switch'), earlier).status).toBe('edited');
  });

  test('a report that this very method wrote must hold it', () => {
    expect(rehashed((_, results) => withoutCheck(results)).status).toBe('edited');
  });
});

test('another method that gave the same results leaves a report intact', () => {
  expect(checked(byOtherMethod(() => null))).toEqual({
    status: 'intact',
    differences: [],
    notRecomputed: [],
  });
});

test('claiming another method hides no edit', () => {
  expect(edited((data) => (data.method += 1)).status).toBe('edited');
});

test('a trial’s detail and its comparison with the boards are saved and checked', () => {
  const { report } = readReportFile('a', readFileSync('fixtures/frozen/release-2/report.carryover', 'utf8'));
  const changed = (edit) => {
    const copy = structuredClone(savedOf(report));
    edit(copy.results.trial);
    return checked(copy).status;
  };
  expect(changed(() => null)).toBe('intact');
  expect(changed(({ detail }) => (detail.patches[0].lines = 999))).toBe('edited');
  expect(changed(({ versusBoards }) => (versusBoards.boards[0].rows[0].score = 1))).toBe('edited');
});
