import { describe, expect, it } from 'vitest';
import { AS_OF, checkOf, checksOf, judge, plusMinus } from '../../../../testing/judge';
import { addDays } from '../../base';

const NA = 'not-applicable';
const pair = (first, second = first) => ({
  rows: [
    { score: 70, ...first },
    { score: 40, ...second },
  ],
});
const aged = (days, instrument) => ({ ...pair({ date: addDays(AS_OF, -days) }), facts: { instrument } });
const python = (share) => ({ work: { languages: { Python: share, Go: 100 - share } } });
const small = (share) => ({ work: { sizes: [share, 100 - share, 0, 0] } });
const uncounted = pair({ tasks: null, spread: plusMinus(2) });
const twoHarnesses = pair({ harness: 'Kiln' }, {});

const CASES = {
  instrument: [
    ...['frozen-tasks', 'rolling-tasks', 'votes', 'live-signals'].map((instrument) => [
      instrument,
      'pass',
      { facts: { instrument } },
    ]),
    ['a blend of known parts', 'caution', { facts: { instrument: 'blend', blendParts: ['X', 'Y'] } }],
    ['a blend of unknown parts', 'unknown', { facts: { instrument: 'blend' } }],
    ['usage', 'fail', { facts: { instrument: 'usage' } }],
    ['not identified', 'unknown', { facts: { instrument: null } }],
  ],
  harness: [
    ['two, choosing a model', 'fail', twoHarnesses],
    ['two, choosing an agent', 'pass', { ...twoHarnesses, intent: { choosing: 'agent' } }],
    ['two spellings of one', 'pass', pair({ harness: 'LOOM' }, {})],
    ['two versions', 'caution', pair({ harnessSetting: '1' }, { harnessSetting: '2' })],
    ['not stated', 'caution', { facts: { harness: null } }],
    ['unlike the user’s', 'caution', { intent: { harness: 'Kiln' } }],
  ],
  attempts: [
    ['best of three beside one', 'fail', pair({ attempts: '3' }, {})],
    ['task sets 5% apart', 'pass', pair({ tasks: 475 }, {})],
    ['task sets further apart', 'fail', pair({ tasks: 474 }, {})],
    ['another task count with no score', 'pass', { rows: [70, 40, { tasks: 10 }] }],
    ['not stated', 'caution', { facts: { attempts: null } }],
    ['not applicable', 'pass', { facts: { attempts: NA } }],
    ['two or more for all', 'caution', pair({ attempts: '2+' })],
    ['over budget', 'caution', { facts: { attempts: 2 }, intent: { attempts: 1 } }],
    ['on budget', 'pass', { facts: { attempts: 2 }, intent: { attempts: 2 } }],
  ],
  who: [
    ['an unchecked row', 'caution', pair({ verified: false }, {})],
    ['submitted', 'caution', { facts: { runBy: 'submitters' } }],
    ['submitted and checked', 'pass', { ...pair({ verified: true }), facts: { runBy: 'submitters' } }],
    ['runner unknown', 'caution', { facts: { runBy: null } }],
    ['nothing held out', 'caution', { facts: { heldOut: false } }],
  ],
  exposure: [
    ['public before the run', 'caution', { facts: { publicSince: '2025-03' } }],
    [
      'public after the release',
      'pass',
      { ...pair({ released: '2025-01-01' }), facts: { publicSince: '2025-03' } },
    ],
    ['undated rows', 'caution', pair({ date: null })],
    ['not known', 'caution', { facts: { publicSince: null } }],
    ['leader at 80%', 'pass', { rows: [80, 40] }],
    ['leader above 80%', 'caution', { rows: [80.1, 40] }],
    [
      'a defect',
      'caution',
      { defects: [{ source: 'S', basis: 'primary', summary: 'weak', finding: 'Weak.' }] },
    ],
  ],
  kind: [
    ['another', 'fail', { facts: { kinds: ['chat'] } }],
    ['partly wanted', 'caution', { facts: { kinds: ['chat', 'codebase-changes'] } }],
    ['not known', 'unknown', { facts: { kinds: null } }],
    ['no profile', 'unknown', { work: null }],
  ],
  languages: [
    ['20% lacking', 'pass', python(80)],
    ['21% lacking', 'caution', python(79)],
    ['60% shared', 'caution', python(60)],
    ['41% shared', 'caution', python(41)],
    ['60% lacking', 'fail', python(40)],
    [
      'siblings',
      'pass',
      { work: { languages: { TypeScript: 1, C: 1 } }, facts: { languages: { JavaScript: 1, 'C++': 1 } } },
    ],
    ['not applicable', 'caution', { facts: { languages: NA } }],
    ['the board’s not known', 'unknown', { facts: { languages: null } }],
    ['yours not known', 'unknown', { work: { languages: null } }],
  ],
  change: [
    ['80% shared', 'pass', small(80)],
    ['79% shared', 'caution', small(79)],
    ['60% shared', 'caution', small(60)],
    ['59% shared', 'fail', small(59)],
    ['not applicable', 'caution', { facts: { sizes: NA } }],
    ['the board’s not known', 'unknown', { facts: { sizes: null } }],
    ['yours not known', 'unknown', { work: { sizes: null } }],
  ],
  tests: [
    ...[
      [0.4, 'pass'],
      [0.39, 'caution'],
      [0.15, 'caution'],
      [0.14, 'fail'],
      [null, 'unknown'],
    ].map(([withTests, result]) => [`a share of ${withTests}`, result, { work: { withTests } }]),
    ['not graded by tests', 'caution', { facts: { gradedByTests: false } }],
    ['grading not known', 'unknown', { facts: { gradedByTests: null } }],
  ],
  conventions: [
    ['a linter', 'caution', { work: { conventions: [{ kind: 'linter', name: 'Ruff' }] } }],
    ['not stated', 'caution', { work: { conventions: null } }],
  ],
  margin: [
    ['a third behind', 'pass', { rows: [70, 69, 40] }],
    ['a quarter behind', 'fail', { rows: [70, 69, 68, 40] }],
    [
      'a quarter, where that is enough',
      'pass',
      { rows: [70, 69, 68, 40], thresholds: { shareBehind: 0.25 } },
    ],
    ['none behind, whatever the threshold', 'fail', { rows: [70, 69], thresholds: { shareBehind: 0 } }],
    ['one band', 'unknown', pair({ tasks: null }, {})],
  ],
  bands: [
    ['one missing', 'caution', pair({ tasks: null }, {})],
    ['a ± with no count', 'unknown', uncounted],
    ['the count given', 'pass', { ...uncounted, reading: { tasks: 100 } }],
    ['the ± confirmed', 'pass', { ...uncounted, reading: { spreadCoversTasks: true } }],
    [
      'scores too large for rates',
      'pass',
      { ...pair({ score: 1500, tasks: null, spread: plusMinus(2) }), board: { unit: null } },
    ],
  ],
  repeats: [
    ['one run', 'caution', { facts: { runs: 1 } }],
    ['not stated', 'caution', { facts: { runs: null } }],
    ['pooled votes', 'pass', { facts: { runs: NA } }],
  ],
  date: [
    ['frozen, 180 days', 'pass', aged(180, 'frozen-tasks')],
    ['frozen, 181 days', 'caution', aged(181, 'frozen-tasks')],
    ['votes, 90 days', 'pass', aged(90, 'votes')],
    ['votes, 91 days', 'fail', aged(91, 'votes')],
    ['not identified, 91 days', 'unknown', aged(91, null)],
    ['in the future', 'caution', aged(-1, 'votes')],
    ['frozen, undated', 'caution', pair({ date: null })],
    ['votes, undated', 'unknown', { ...pair({ date: null }), facts: { instrument: 'votes' } }],
  ],
};

describe.each(Object.entries(CASES))('the %s check', (id, cases) => {
  it.each(cases)('%s: %s', (_, result, options) => {
    expect(checkOf(judge(options.rows, options), id).result).toBe(result);
  });
});

describe('the verdict', () => {
  it('narrows the shortlist on three passes', () => {
    const result = judge();
    expect(checksOf(result).filter((check) => check.result !== 'pass')).toEqual([]);
    expect(result).toMatchObject({
      verdict: 'shortlist',
      basis: { reason: 'passes', figures: { judged: 2, tied: ['A'], byHand: false } },
    });
  });

  it('survives a caution, but not an unknown; a failure speaks first', () => {
    expect(judge(undefined, python(70)).verdict).toBe('shortlist');
    expect(judge(undefined, { work: null }).verdict).toBe('prior');
    const both = judge(undefined, { facts: { kinds: null }, ...python(0) });
    expect([both.questions[1].result, both.basis.figures.decisive]).toEqual(['fail', 'languages']);
    expect(checkOf(both, 'languages').findings).toMatchObject([
      { reason: 'other-languages', figures: { lacked: [['Go']], lacking: 1 } },
    ]);
  });

  it('claims nothing of no candidates', () => {
    const result = judge(undefined, { entry: { picked: [] } });
    expect(result.basis.reason).toBe('no-candidates');
    expect(JSON.stringify(result)).not.toMatch(/every candidate/i);
    expect(result.nextSteps[0].action.type).toBe('all-candidates');
  });

  it('puts nobody ahead on bands that may be too narrow', () => {
    expect(judge(uncounted.rows, { entry: { current: 'B' } }).basis.figures.comparable).toBe(false);
    expect(judge(undefined, { entry: { current: 'B' } }).basis.figures.inUse).toMatchObject({
      name: 'B',
      ahead: ['A'],
    });
  });

  it('offers the filter for best-of-three among single attempts', () => {
    expect(judge([{ score: 80, attempts: '3' }, 70, 40]).nextSteps[0].action.filters.attempts).toBe('1');
  });

  it('suggests a trial where no remedy would fix the failure', () => {
    const { nextSteps } = judge([70, 69], { work: null });
    expect(nextSteps.at(-1).advice).toEqual({
      reason: 'trial',
      figures: { telling: true, pair: ['A', 'B'] },
    });
  });
});

it('lists all that a check finds, weightiest first', () => {
  const result = judge([{ score: 70, harness: 'Kiln' }, 40], { intent: { harness: 'Kiln' } });
  expect(checkOf(result, 'harness').findings).toEqual([
    { result: 'fail', reason: 'mixed-harnesses', figures: { harnesses: ['Kiln', 'Loom'] } },
    { result: 'caution', reason: 'other-harness', figures: { harnesses: ['Kiln', 'Loom'], yours: 'Kiln' } },
  ]);
});
