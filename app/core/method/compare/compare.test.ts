import { describe, expect, it } from 'vitest';
import { judge } from '../../../../testing/judge';
import { UNKNOWN_BENCHMARK } from '../../catalog';
import { kendallTau } from '../../stats';
import { compareBoards } from './compare';

const cited = (value) => ({ value, source: 'Invented', basis: 'user' });

/** Rows are [name, score] on 500 tasks, where a band reaches about four points each way. */
function board(name, rows, { family = name, language = 'Python', ...options } = {}) {
  const result = judge(
    rows.map(([row, score, rest]) => ({ name: row, score, ...rest })),
    options,
  );
  return {
    result: { ...result, id: name, name },
    facts: { ...UNKNOWN_BENCHMARK, taskFamily: family, languages: cited({ [language]: 1 }) },
  };
}

const compare = (boards, named = []) => compareBoards(boards, { named, current: null });
const counts = ({ models }, name) => {
  const { shortlistedOn, behindOn, splitOn, absentFrom } = models.find(({ model }) => model === name);
  return [shortlistedOn, behindOn, splitOn, absentFrom];
};

const PYTHON_AGAINST_GO = { reason: 'language', figures: { ahead: ['Python'], behind: ['Go'] } };

describe('flips', () => {
  it('are leads that reverse, with their likely cause', () => {
    const { flips } = compare(
      [
        board('One', [
          ['Alder', 70],
          ['Birch', 40],
        ]),
        board(
          'Two',
          [
            ['Alder', 40],
            ['Birch', 70],
          ],
          { language: 'Go' },
        ),
      ],
      ['Alder', 'Birch'],
    );
    expect(flips).toMatchObject([
      {
        a: 'Alder',
        b: 'Birch',
        aheadOn: ['One'],
        behindOn: ['Two'],
        findings: [PYTHON_AGAINST_GO],
      },
    ]);
  });

  it('are counted once for two models, however many efforts they flip at', () => {
    const rows = (alder, birch) => [
      ['Alder (high)', alder, { model: 'Alder', effort: 'high' }],
      ['Alder (low)', alder, { model: 'Alder', effort: 'low' }],
      ['Birch', birch],
    ];
    const { pairs } = compare([board('One', rows(70, 40)), board('Two', rows(40, 70))]);
    expect(pairs).toMatchObject({ compared: 1, flipped: 1, noise: 0 });
  });

  it('keep a known cause when a board that explains nothing joins them', () => {
    const rows = (alder, birch) => [
      ['Alder', alder],
      ['Birch', birch],
    ];
    const boards = [
      board('One', rows(70, 40)),
      board('Two', rows(40, 70)),
      board('Three', rows(40, 70), { language: 'Go' }),
    ];
    expect(compare(boards, ['Alder', 'Birch']).flips[0].findings).toEqual([PYTHON_AGAINST_GO]);
  });

  it('are not swaps within a tie', () => {
    const { pairs } = compare([
      board('One', [
        ['Alder', 70],
        ['Birch', 40],
      ]),
      board('Two', [
        ['Alder', 50],
        ['Birch', 52],
      ]),
    ]);
    expect(pairs).toMatchObject({ compared: 1, flipped: 0, noise: 1 });
  });

  it('are not found across efforts, or across harnesses within a board', () => {
    const first = board('One', [
      ['Alder', 70, { effort: 'high' }],
      ['Birch', 40],
    ]);
    expect(
      compare([
        first,
        board('Two', [
          ['Alder', 40, { effort: 'low' }],
          ['Birch', 70],
        ]),
      ]).pairs.compared,
    ).toBe(0);
    expect(
      compare([
        first,
        board('Two', [
          ['Alder', 40, { effort: 'high', harness: 'Other' }],
          ['Birch', 70],
        ]),
      ]).pairs.compared,
    ).toBe(0);
  });
});

describe('the overall answer', () => {
  const rows = [
    ['Alder', 70],
    ['Birch', 40],
  ];

  it('counts boards on the same tasks once, and priors not at all', () => {
    const comparison = compare([
      board('Prior', rows, { work: null }),
      board('One', rows, { family: 'shared' }),
      board('Two', rows, { family: 'shared' }),
      board('Three', rows),
    ]);
    expect(comparison.columns).toEqual(['One', 'Two', 'Three', 'Prior']);
    expect([counts(comparison, 'Alder'), counts(comparison, 'Birch')]).toEqual([
      [2, 0, 0, 0],
      [0, 2, 0, 0],
    ]);
  });

  it('never takes absent for behind', () => {
    expect(counts(compare([board('One', rows)], ['Alder', 'Cedar']), 'Cedar')).toEqual([0, 0, 0, 1]);
  });

  it('shows a disagreement on the same tasks as one', () => {
    const boards = [
      board('One', rows, { family: 'shared' }),
      board(
        'Two',
        [
          ['Alder', 40],
          ['Birch', 70],
        ],
        { family: 'shared' },
      ),
    ];
    expect(counts(compare(boards), 'Alder')).toEqual([0, 0, 1, 0]);
  });
});

describe('rank agreement', () => {
  it('gives the worked example of SciPy’s kendalltau', () => {
    const [x, y] = [
      [12, 2, 1, 12, 2],
      [1, 4, 7, 1, 0],
    ];
    expect(kendallTau(x.map((value, at) => [value, y[at]]))).toBeCloseTo(-0.4714045207910317, 12);
  });
});
