import { describe, expect, it } from 'vitest';
import { sampleReport } from '../../../../testing/reports';
import { changeChoices } from '../../../report/edits/boards';
import { resultsOf } from '../../../report/results/results-of';

/** A Python shop against SWE-bench Verified's invented scores, which pass as they stand. */
const sample = await sampleReport();
const scores = (report) => resultsOf(report).boards[0];
const inGo = {
  ...sample,
  profile: {
    ...sample.profile,
    scans: sample.profile.scans.map((scan) => ({
      ...scan,
      changes: scan.changes.map(([, ...rest]) => ['Go', ...rest]),
    })),
  },
};
const withFact = (report, name, value) =>
  changeChoices(report, 'board-1', ({ facts }) => ({
    facts: { ...facts, [name]: { value, source: 'You', basis: 'user' } },
  }));
const withThresholds = (report, change) => ({ ...report, thresholds: { ...report.thresholds, ...change } });
const corrected = (report, change) => ({
  ...report,
  profile: { ...report.profile, corrections: { ...report.profile.corrections, ...change } },
});

describe('a verdict that the user’s changes turn', () => {
  it.each([
    ['thresholds', withThresholds(inGo, { languageOverlap: 0, languageTasks: 0 })],
    ['profile', corrected(inGo, { languages: { Python: 1 } })],
    ['facts', withFact(inGo, 'languages', { Go: 1 })],
  ])('is marked as theirs: %s', (by, report) => {
    expect(scores(inGo).verdict).toBe('prior');
    const board = scores(report);
    expect(board).toMatchObject({
      verdict: 'shortlist',
      steering: { by: [by], checks: [{ id: 'languages', otherwise: 'fail' }] },
    });
    expect(board.headline).toMatch(/^By your judgement/);
    expect(board.questions[1].remarks[0].text).toMatch(
      /^By your judgement: without .*, languages would fail\.$/,
    );
  });

  it('is marked when it turns a pass into a prior', () => {
    expect(scores(sample).verdict).toBe('shortlist');
    expect(scores(withThresholds(sample, { shareBehind: 1 })).tag).toMatch(/^Prior: .*by your judgement$/);
  });

  it('names only the change that turned it', () => {
    const report = withThresholds(corrected(inGo, { languages: { Python: 1 } }), { saturated: 0.9 });
    expect(scores(report).steering.by).toEqual(['profile']);
  });
});

it('leaves unmarked a verdict that the changes do not turn', () => {
  expect(scores(withThresholds(sample, { languageOverlap: 0.1 })).steering).toBeUndefined();
});
