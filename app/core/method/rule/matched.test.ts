import { describe, expect, it } from 'vitest';
import { checkOf, judge, rounded, shortlistOf } from '../../../../testing/judge';
import { viewsOf } from './matched';

/** Each cell is [language, lines, tasks, then the passes of each row]. A task costs a cent a line. */
function judgeCells(cells, options = {}, extraRows = []) {
  const each = (pick) => cells.flatMap((cell) => Array.from({ length: cell[2] }, (_, at) => pick(cell, at)));
  const [languages, lines] = [each((cell) => cell[0]), each((cell) => cell[1])];
  const rows = cells[0].slice(3).map((_, row) => {
    const rates = each((cell, at) => Number(at < cell[3 + row]));
    return {
      score: (100 * rates.filter(Boolean).length) / rates.length,
      tasks: rates.length,
      costPerTask: 9,
      perTask: { rates, attempts: null, costs: row === 0 ? lines.map((count) => count / 100) : null },
    };
  });
  const board = { taskIds: lines.map((_, at) => `t${at}`), taskShapes: { languages, lines } };
  return judge([...rows, ...extraRows], { board, ...options });
}

// A leads on the whole board, 200 to 110 of 300; B leads on Go, 80 to 20 of 100.
const MIXED = [
  ['Python', 5, 200, 180, 30],
  ['Go', 5, 100, 20, 80],
];
const byOverlap = { languageTasks: 0 };
const go = {
  work: { languages: { Go: 1 } },
  facts: { languages: { Python: 2, Go: 1 } },
  thresholds: byOverlap,
};

it('judges another mix on the whole board, with the weighted view beside it', () => {
  const result = judgeCells(MIXED, { ...go, thresholds: {} });
  expect([checkOf(result, 'languages').result, shortlistOf(result)]).toEqual(['caution', ['A']]);
  expect(result.matching).toMatchObject({ effectiveTasks: 100, judged: false });
});

describe('a rescue', () => {
  it('judges on the tasks like the user’s, and says so', () => {
    const result = judgeCells(MIXED, go);
    expect(result.matching).toMatchObject({ covered: 1, effectiveTasks: 100, judged: true });
    expect([result.verdict, shortlistOf(result)]).toEqual(['shortlist', ['B']]);
    expect(rounded(result.rows[0].band)).toEqual([71.1, 86.7]);
    expect(checkOf(result, 'languages')).toMatchObject({
      result: 'caution',
      text: expect.stringContaining('100 Go tasks'),
    });
    expect(result.lede).toMatch(/^Judged on work like yours: 100 Go tasks/);
    expect(viewsOf(result).published.map(({ name }) => name)).toEqual(['A', 'B']);
  });

  it('prices a success from those tasks’ own costs, or not at all', () => {
    const { rows, notes } = judgeCells(MIXED, go);
    expect(rows.map(({ costPerSuccess }) => costPerSuccess)).toEqual([null, expect.closeTo(0.05 / 0.2)]);
    expect(notes.join()).toContain('only for a whole run');
  });

  it('does not judge a row that has no breakdown', () => {
    const result = judgeCells(MIXED, go, [{ score: 95, tasks: 300 }]);
    expect(result.rows[2]).toMatchObject({ name: 'C', band: null, shortlisted: null, publishedScore: 95 });
    expect(result.lede).toContain('1 candidate has no breakdown');
  });

  it.each([
    [{ work: { languages: { Go: 0.7, Rust: 0.3 } } }, 'cover 70% of your work, and 80% is needed'],
    [{ thresholds: { ...byOverlap, matchedTasks: 101 } }, 'leaves 100 effective tasks, and 101 are needed'],
    [{ work: { languages: { Rust: 1 } } }, 'no part of your work has 10 tasks'],
  ])('says why it could not be made: %j', (options, why) => {
    const result = judgeCells(MIXED, { ...go, ...options });
    expect(checkOf(result, 'languages').result).toBe('fail');
    expect(checkOf(result, 'languages').text).toContain(why);
    expect(checkOf(result, 'languages').thresholds).toContain('matchedCover');
    expect(shortlistOf(result)).toEqual(['A']);
  });

  it('cannot fix size with results by language', () => {
    const byLanguage = { Python: { score: 50, tasks: 100 } };
    const result = judge([{ score: 70, byLanguage }, 40], { work: { sizes: [0, 0, 0, 1] } });
    expect(result.matching).toMatchObject({ by: ['language'], judged: false });
    expect(checkOf(result, 'change').text).toContain('not broken down by size');
  });
});

describe('the weights', () => {
  it('are the user’s shares over cells of ten tasks or more', () => {
    const cells = [
      ['Python', 5, 40, 32],
      ['Python', 30, 10, 2],
      ['Python', 90, 9, 9],
    ];
    const result = judgeCells(cells, { work: { sizes: [45, 45, 10, 0] } });
    // 1 / (0.25 / 40 + 0.25 / 10), and the mean of 80% and 20%.
    expect(result.matching).toMatchObject({
      covered: expect.closeTo(0.9),
      effectiveTasks: expect.closeTo(32),
    });
    expect(viewsOf(result).matched[0].score).toBeCloseTo(50);
  });

  it('take the user’s own language first, and count a sibling’s tasks once', () => {
    const work = { languages: { TypeScript: 1, JavaScript: 1 } };
    const scoreOn = (typed) => {
      const result = judgeCells(
        [
          ['JavaScript', 5, 40, 10],
          ['TypeScript', 5, typed, typed],
        ],
        { work },
      );
      return [viewsOf(result).matched[0].score, result.matching.effectiveTasks];
    };
    expect(scoreOn(10)).toEqual([expect.closeTo(62.5), expect.closeTo(32)]);
    expect(scoreOn(9)).toEqual([expect.closeTo(25), expect.closeTo(40)]);
  });

  it('fall back to language alone, unless the size check failed', () => {
    const facts = (sizes) => ({
      ...go,
      work: { ...go.work, sizes: [1, 1, 0, 0] },
      facts: { ...go.facts, sizes },
    });
    expect(judgeCells(MIXED, facts([1, 1, 0, 0])).matching).toMatchObject({ by: ['language'], judged: true });
    expect(judgeCells(MIXED, facts([1, 0, 0, 0])).matching).toMatchObject({ covered: 0.5, judged: false });
  });

  it('use the one margin that a profile has, and need a profile', () => {
    expect(judgeCells(MIXED, { work: { sizes: null } }).matching.by).toEqual(['language']);
    expect(judgeCells(MIXED, { work: { languages: null } }).matching.by).toEqual(['size']);
    expect(judgeCells(MIXED, { work: null }).matching).toBeNull();
  });
});
