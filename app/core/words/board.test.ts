import { expect, it } from 'vitest';
import { checkOf, inventedReport, judge, plusMinus } from '../../../testing/judge';
import { resultsOf } from '../../report/results/results-of';

const python = (share) => ({ work: { languages: { Python: share, Go: 100 - share } } });

it('gives the verdict a headline and a tag', () => {
  // The invented board's facts and profile are typed in.
  expect(judge().headline).toBe('By your judgement, this board may narrow your shortlist to 1 of 2');
  expect(judge(undefined, python(0)).tag).toBe('Prior: no Go tasks');
  expect(judge(undefined, { entry: { picked: [] } }).tag).toBe('Prior: no candidates');
});

it('says No on the card of a failed margin, and not again under the headline', () => {
  const { questions, lede } = judge([70, 69]);
  expect(questions[2].summary).toMatch(/^No: the two candidates tie\. /);
  expect(lede).toMatch(/^The two candidates tie\. /);
});

it('says who is ahead of the row in use, unless the bands may be too narrow', () => {
  const uncounted = [70, 40].map((score) => ({ score, tasks: null, spread: plusMinus(2) }));
  expect(judge(uncounted, { entry: { current: 'B' } }).lede).not.toMatch(/ahead|behind/);
  expect(judge(undefined, { entry: { current: 'B' } }).lede).toContain('B, in use today, is behind A.');
});

it('does not word a board again after an edit to something else', () => {
  const report = inventedReport();
  expect(resultsOf({ ...report, title: 'Another' }).boards[0]).toBe(resultsOf(report).boards[0]);
});

it('marks a hand answer beside the computed result', () => {
  const result = judge([70, 69], { entry: { answers: { margin: { result: 'pass', note: '' } } } });
  expect(checkOf(result, 'margin')).toMatchObject({
    result: 'pass',
    computed: 'fail',
    brief: 'Margin, by your judgement: pass.',
  });
  expect(result.headline).toBe('By your judgement, this board passes, but drops no candidate');
});

it('names one harness only if every row states it', () => {
  expect(judge([{ score: 70, harness: 'Kiln' }, 40], { facts: { harness: null } }).warning).toBeNull();
});

it('never rounds a miss up to its threshold', () => {
  expect(checkOf(judge(undefined, python(59.7)), 'languages').text).toContain('just under 60%');
});

it('does not say that a board lacks a language that it has', () => {
  expect(
    judge(undefined, { facts: { languages: { Python: 1, Go: 9 } }, thresholds: { languageTasks: 0 } })
      .headline,
  ).toContain('mix of languages');
});

it('offers the user’s own harness before the largest group', () => {
  const rows = [70, 60, 50, { score: 40, harness: 'Kiln' }, { score: 30, harness: 'Kiln' }];
  expect(judge(rows).nextSteps[0].action.label).toBe('Keep the 3 Loom rows');
  const own = judge(rows, { intent: { harness: 'Kiln' } });
  expect(own.nextSteps[0].action.label).toBe('Keep the 2 Kiln rows');
  expect(own.questions[0].remarks.map(({ text }) => text)).toContain(
    'Measured in Loom and Kiln; you use Kiln.',
  );
});
