import { expect, test } from 'vitest';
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

/** As saved by a release in which one part of the method differed. */
function withOther(part, edit?) {
  const copy = structuredClone(saved);
  copy.methods[part] += 1;
  edit?.(copy.results);
  return copy;
}
const checked = (other) => check(writeReportFile(other));

test('a changed part is named, with those that start from it, and not held to today’s results', () => {
  expect(checked(withOther('cost', ({ costs }) => (costs[0].bills[0].monthlyCost = 1)))).toEqual({
    status: 'other-method',
    differences: [expect.stringMatching(/“cost” is version \d+ in the report.*the costs and the decision/)],
    notRecomputed: ['cost', 'decision'],
  });
  expect(checked(withOther('rule')).notRecomputed).toEqual(['rule', 'pair', 'cost', 'compare', 'decision']);
});

test('every unchanged part is still worked out again, and the hashes still count', () => {
  expect(checked(withOther('cost', ({ boards }) => (boards[0].verdict = 'prior'))).status).toBe('edited');
  expect(edited(({ report }) => (report.title = ''), withOther('cost')).status).toBe('edited');
});

test('a change to a part that the report does not use leaves it intact', () => {
  expect(checked(withOther('trial')).status).toBe('intact');
});
