import { describe, expect, it } from 'vitest';
import { checkOf, inventedReport } from '../../../../testing/judge';
import { SHIPPED_PRICES } from '../../../report/file/library';
import { resultsOf } from '../../../report/results/results-of';
import { UNKNOWN_BENCHMARK } from '../../catalog';
import { DEFAULT_THRESHOLDS, Thresholds } from '../../model/thresholds';
import { EMPTY_PROFILE, shapeOf } from '../../profile';
import { cheapestOverall } from '../cost/overall';
import { decisionPairs, defaultPair } from '../pair/pair';
import { contextOf } from './context';
import { libraryBoardsWith } from './known-models';
import { askShape } from './shape';

const ROWS = [
  { name: 'Claude Alder 2 (max)', score: 90, costPerTask: 9 },
  { name: 'GPT-9 (high)', score: 62, costPerTask: 1 },
  { name: 'Claude Alder 2 (high)', score: 60, costPerTask: 2 },
  { name: 'Claude Alder 2 (low)', score: 20, costPerTask: 0.1 },
];
const reportWith = (...named) =>
  inventedReport(ROWS, { lineup: { current: 'Claude Alder 2 (high)', named } });
const names = (rows) => rows.map(({ name }) => name);

describe('the options as named', () => {
  it('tie, whatever their models do at other efforts', () => {
    const [board] = resultsOf(reportWith('GPT-9')).boards;
    expect(checkOf(board, 'margin').findings).toMatchObject([{ reason: 'all-tie', figures: { judged: 2 } }]);
    expect(board.lede).toContain('2 rows at settings that you did not name');
    expect(board.rows.find(({ current }) => current).shortlisted).toBe(true);
  });

  it('are separated once the other effort is one of them', () => {
    const [board] = resultsOf(reportWith('GPT-9', 'Claude Alder 2 (max)')).boards;
    expect(checkOf(board, 'margin').findings).toMatchObject([
      { reason: 'separates', figures: { judged: 3, behind: 2 } },
    ]);
  });

  it('are what Pair and Cost open on', () => {
    const { boards, decision } = resultsOf(reportWith('GPT-9'));
    expect(names(defaultPair(boards[0]))).toEqual(['GPT-9 (high)', 'Claude Alder 2 (high)']);
    expect(decisionPairs(decision)).toMatchObject([{ a: 'GPT-9 (high)', b: 'Claude Alder 2 (high)' }]);
    expect(cheapestOverall(boards[0]).map(({ row }) => row.name)).toEqual(['GPT-9 (high)']);
  });
});

describe('languages', () => {
  const fact = (value) => ({ value, source: 'Invented', basis: 'primary' });
  const facts = {
    ...UNKNOWN_BENCHMARK,
    tasks: fact(500),
    languages: fact({ Python: 436, Go: 30, Rust: 29, Java: 5 }),
  };
  const resultFor = (languages, thresholds = DEFAULT_THRESHOLDS) =>
    askShape(facts, {
      work: { ...shapeOf(EMPTY_PROFILE), languages },
      intent: EMPTY_PROFILE.intent,
      thresholds,
    }).checks.find(({ id }) => id === 'languages').result;

  it.each([
    [{ Python: 1 }, 'pass'],
    [{ Go: 1 }, 'caution'],
    [{ Rust: 1 }, 'fail'],
    [{ Rust: 0.5, Java: 0.5 }, 'caution'],
    [{ Python: 0.4, Ruby: 0.3, Java: 0.3 }, 'fail'],
    [{ Python: 0.41, Ruby: 0.59 }, 'caution'],
  ])('%o is a %s', (languages, result) => expect(resultFor(languages)).toBe(result));

  it('follow the user’s thresholds, and go by the overlap in a report that was saved without a count', () => {
    expect(resultFor({ Go: 1 }, { ...DEFAULT_THRESHOLDS, languageTasks: 31 })).toBe('fail');
    const saved = {
      ...DEFAULT_THRESHOLDS,
      languageTasks: undefined,
      languageShare: undefined,
    };
    expect(resultFor({ Go: 1 }, Thresholds.parse(saved))).toBe('fail');
  });
});

describe('a name on none of the report’s boards', () => {
  const likely = (typed) => {
    const { roster } = contextOf(reportWith(typed));
    return roster.lookalikes(roster.options[1].model);
  };

  it.each([
    ['GPT-4o', /^gpt-4o/i],
    ['sonnet', /^Claude Sonnet 5/],
    ['sonet 5', /^Claude Sonnet 5$/],
    ['gpt-6.2 codex high', /^GPT-6\.2/],
  ])('%s gets the library’s likely matches', (typed, first) => {
    expect(likely(typed)[0]).toMatch(first);
  });

  it('gets none where the list prices know it', () => {
    const { roster } = contextOf({
      ...reportWith('Claude Opus 5.6', 'Claude Opus 5.7'),
      listPrices: SHIPPED_PRICES,
    });
    expect(roster.lookalikes('Claude Opus 5.6')).toEqual([]);
    expect(roster.lookalikes('Claude Opus 5.7')[0]).toBe('Claude Opus 5.5');
  });

  it('gets none where the library knows it, or where nothing is like it', () => {
    expect(likely('Sonnet 4.6')).toEqual([]);
    expect(libraryBoardsWith('Sonnet 4.6')).toContain('OpenHands SWE-bench');
    expect(likely('Zebra 5')).toEqual([]);
    expect(libraryBoardsWith('Zebra 5')).toEqual([]);
  });
});
