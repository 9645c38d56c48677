import { describe, expect, it } from 'vitest';
import { realBoard, rowOf } from '../../../../testing/judge';
import { savedOf } from '../../../../testing/reports';
import { hasSharedData, sharedJson } from '../../../../testing/shared-data';
import { costAxis, costChart } from '../../../report/brief/cost-chart';
import { costSection } from '../../../report/brief/cost-section';
import { withBoard } from '../../../report/edits/boards';
import { newReport } from '../../../report/model/report';
import { customisationsOf } from '../../../report/results/customisations';
import { reportBoardOf } from '../../model/board-entry';
import { DEFAULT_COSTING } from '../../model/costing';
import { entriesOf } from '../../model/inputs';
import { costHeadline, costLede, sourceWords } from '../../words/cost';
import { cheapestOverall } from './overall';

const SOURCE = { name: 'table.csv', sha256: '', importedAt: '2026-01-01T00:00:00Z' };

function costed(board, entry = {}, monthlyTasks = 1000) {
  const report = withBoard(
    { ...newReport('2026-01-01'), costing: { ...DEFAULT_COSTING, monthlyTasks } },
    board,
    SOURCE,
  );
  const saved = savedOf({ ...report, boards: [reportBoardOf({ ...entriesOf(report)[0], ...entry })] });
  return { saved, board: saved.results.boards[0], cost: saved.results.costs[0] };
}

/** Rows are A, B, C… on 500 tasks, where a band reaches about four points each way. */
const boardOf = (rows) => ({
  name: 'Invented',
  benchmark: null,
  unit: 'percent',
  higherIsBetter: true,
  date: null,
  taskIds: [],
  notes: [],
  rows: rows.map(([score, costPerTask, rest], at) => rowOf({ score, costPerTask, ...rest }, at)),
});

// A success costs $2.50, $1.20, $0.50 and $0.25; E's is unknown.
const FIVE = boardOf([
  [80, 2],
  [75, 0.9],
  [60, 0.3],
  [40, 0.1],
  [30, null],
]);

const UNASKED = { failureCost: null, picked: null };
const stretchesOf = ({ board }) =>
  cheapestOverall(board).map(({ row, from, tie }) => [row.name, +from.toFixed(2), tie]);

describe('the cheapest overall', () => {
  it('changes hands at the extra cost over the extra rate', () => {
    // 0.2 ÷ 0.20, 0.6 ÷ 0.15 and 1.1 ÷ 0.05.
    expect(stretchesOf(costed(FIVE))).toEqual([
      ['D', 0, false],
      ['C', 1, false],
      ['B', 4, false],
      ['A', 22, true],
    ]);
  });

  it('passes over a row on the frontier that is overtaken before its turn, and one that only costs more', () => {
    // B would take over from C at $10, but A does at $5.
    expect(
      stretchesOf(
        costed(
          boardOf([
            [80, 3],
            [50, 2],
            [40, 1],
            [80, 4],
            [30, 1],
          ]),
        ),
      ),
    ).toEqual([
      ['C', 0, false],
      ['A', 5, false],
    ]);
  });

  it('leads with the row that is asked about, and says where a switch is within a tie', () => {
    const result = costed(FIVE, { current: 'A' });
    expect(costHeadline(result, { ...UNASKED, picked: 'B' })).toBe(
      'B is the cheapest overall if a failed task costs you $4.00 to $22',
    );
    const asked = { failureCost: 10, picked: 'A' };
    expect(costHeadline(result, asked)).toBe('At $10 a failed task, B is the cheapest overall');
    expect(costLede(result, asked)).toMatch(
      /either side of \$22 are within a tie.*\$3\.40, against \$4\.00 today.*leaves out 1 candidate/,
    );
    expect(sourceWords(result)).toContain('for runs of 1 Jan 2026');
    expect(costSection(result.saved.results).blocks[1].text).toContain('is a prior');
  });

  it('needs no figure where the cheapest row scores highest', () => {
    expect(
      costHeadline(
        costed(
          boardOf([
            [80, 1],
            [70, 2],
          ]),
        ),
        UNASKED,
      ),
    ).toContain('No costlier row is worth it: A');
  });

  it('is not named among rows that were not run alike', () => {
    const result = costed(
      boardOf([
        [80, 2, { harness: 'Loom' }],
        [79, 1, { harness: 'Weft' }],
      ]),
      { current: 'A' },
    );
    expect(result.cost).toMatchObject({ cheapestTied: null, bills: [{ change: null }, { change: null }] });
    expect(costHeadline(result, UNASKED)).toContain('not run alike');
    expect(costChart(result)).toMatchObject({ steps: [], shade: null });
  });

  it('has no section in the brief where there are no costs', () => {
    expect(
      costSection(
        costed(
          boardOf([
            [80, null],
            [70, null],
          ]),
        ).saved.results,
      ),
    ).toBe(false);
  });
});

it('bills a month, against the row in use', () => {
  const result = costed(FIVE, { current: 'A' }, 200);
  expect(result.cost.bills.map(({ monthlyCost, change }) => [monthlyCost, change].map(Math.round))).toEqual([
    [400, 0],
    [180, -220],
    [60, -340],
    [20, -380],
  ]);
  expect(result.cost).toMatchObject({ cheapestTied: 'B', nextCheaper: 'C' });
});

it('lets a typed cost fill a gap, keeps a free row off the chart, and lists the choice', () => {
  const result = costed(FIVE, {
    typedCosts: [
      { key: 'A', dollars: 0.01 },
      { key: 'E', dollars: 0 },
    ],
  });
  expect(result.board.rows.map((row) => row.costPerTask)).toEqual([2, 0.9, 0.3, 0.1, 0]);
  expect(
    costChart(result)
      .points.map(({ label }) => label)
      .sort(),
  ).toEqual(['A', 'B', 'C', 'D']);
  expect(customisationsOf(result.saved)).toEqual([
    'Invented: E has no published cost, and was called free by hand.',
  ]);
});

it('encloses the costs in round amounts', () => {
  const labels = (costs) => costAxis(costs).ticks.map(({ label }) => label);
  expect(labels([0.03, 0.7])).toEqual(['$0.02', '$0.05', '$0.10', '$0.20', '$0.50', '$1']);
  expect(labels([1])).toEqual(['$0.50', '$1', '$2']);
});

describe('escalation', () => {
  const byTask = (rates, costs) => ({ tasks: 4, perTask: { rates, costs, attempts: null } });
  const strong = [75, 2.5, byTask([0, 1, 1, 1], [1, 2, 3, 4])];
  const cheap = [50, 0.1, byTask([1, 1, 0, 0], [0.1, 0.1, 0.1, 0.1])];

  it('pays the strong row only for the tasks that the cheap one failed', () => {
    // $0.40 for four cheap tries, and $3 + $4 for the two failures.
    expect(costed(boardOf([strong, cheap])).cost.escalation).toMatchObject({
      cheap: 'B',
      strong: 'A',
      score: 100,
      escalated: 0.5,
      costPerTask: expect.closeTo(1.85),
      band: { low: expect.closeTo(51.01), high: 100 },
    });
  });

  it('takes the user’s pair, unless a row of it is gone', () => {
    const planFor = (escalation) => costed(boardOf([strong, cheap]), { escalation }).cost.escalation;
    expect(planFor({ cheap: 'A', strong: 'B' })).toMatchObject({
      chosen: true,
      costPerTask: expect.closeTo(2.525),
    });
    expect(planFor({ cheap: 'Z', strong: 'A' })).toMatchObject({ chosen: false, cheap: 'B' });
  });

  it('leaves out a row whose costs by task are not at its present price', () => {
    expect(costed(boardOf([strong.with(1, 5), cheap])).cost.escalation).toBeNull();
  });
});

describe.skipIf(!hasSharedData)('on the publishers’ files', () => {
  const FILE = 'boards/swe-bench/leaderboards.json';

  it('finds Gemini 3 Pro the cheapest of the four tied on bash-only', async () => {
    const result = costed(await realBoard(FILE, 'swe-bench-bash-only'));
    const cheapest = result.board.rows.find(({ key }) => key === result.cost.cheapestTied);
    expect([cheapest.name, cheapest.costPerSuccess]).toEqual([
      expect.stringContaining('Gemini 3 Pro'),
      expect.closeTo(0.62),
    ]);
    const flash = result.board.rows.find(({ name }) => name === 'Gemini 2.0 flash');
    expect(flash).toMatchObject({ costPerTask: null, onFrontier: null });
  });

  it('finds on DeepSWE the rows that a search of the raw file does', async () => {
    const path = 'current/deepswe/2026-08-20/leaderboard-live.json';
    const stretches = cheapestOverall(costed(await realBoard(path)).board);
    for (const failure of [0, 1, 3, 10, 30, 76, 100, 300, 1000]) {
      const least = Math.min(
        ...sharedJson(path).rows.map((row) => row.mean_cost_usd + (1 - row.pass_at_1) * failure),
      );
      const { row } = stretches.find(({ from, to }) => from <= failure && failure < to);
      expect(row.costPerTask + (1 - row.score / 100) * failure).toBeCloseTo(least, 6);
    }
  });

  it('escalates as a count of the raw file does', async () => {
    const { results } = sharedJson(FILE).leaderboards.find(({ name }) => name === 'bash-only');
    const [first, second] = ['DeepSeek V3.2', 'Claude 4.5 Opus'].map(
      (start) => results.find(({ name }) => name.startsWith(start)).per_instance_details,
    );
    let [passed, spent] = [0, 0];
    for (const [task, { resolved, cost }] of Object.entries(first)) {
      passed += Number(resolved || second[task].resolved);
      spent += cost + (resolved ? 0 : second[task].cost);
    }
    expect(costed(await realBoard(FILE, 'swe-bench-bash-only')).cost.escalation).toMatchObject({
      tasks: 500,
      score: expect.closeTo(passed / 5, 8),
      costPerTask: expect.closeTo(spent / 500, 8),
    });
  });

  it('ties gpt-5 at $29.08 with itself at $17.69 on Aider polyglot', async () => {
    const { board } = costed(await realBoard('boards/aider/polyglot_leaderboard.yml'), {}, 225);
    expect(
      board.rows
        .slice(0, 2)
        .map((row) => [row.score.toFixed(1), (225 * row.costPerTask).toFixed(2), row.shortlisted]),
    ).toEqual([
      ['88.0', '29.08', true],
      ['86.7', '17.69', true],
    ]);
  });
});
