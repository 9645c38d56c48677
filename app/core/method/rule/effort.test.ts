import { describe, expect, it } from 'vitest';
import { inventedReport, judgeAs, realBoard } from '../../../../testing/judge';
import { hasSharedData } from '../../../../testing/shared-data';
import { setModelInUse } from '../../../report/edits/lineup';
import { resultsOf } from '../../../report/results/results-of';

const ROWS = [
  { name: 'Claude Alder 2 (max)', score: 70, costPerTask: 9 },
  { name: 'Claude Alder 2 (high)', score: 60, costPerTask: 2 },
  { name: 'GPT-9 (high)', score: 65, costPerTask: 3 },
];
const inUse = ({ rows }) => rows.filter((row) => row.current).map(({ name }) => name);

describe('the effort in use', () => {
  it.each(['Claude Alder 2 (high)', 'claude-alder-2_high', 'Claude Alder 2 high'])(
    'picks the row: %s',
    (current) => {
      const { boards, comparison } = resultsOf(inventedReport(ROWS, { lineup: { current } }));
      expect(inUse(boards[0])).toEqual(['Claude Alder 2 (high)']);
      expect(comparison.models.find((line) => line.current).cells[0].row).toBe('Claude Alder 2 (high)');
      expect(boards[0].rows[0].model).not.toMatch(/high/);
    },
  );

  it('carries from a marked row to the other boards', () => {
    const one = inventedReport(ROWS);
    const two = { ...one, boards: [...one.boards, { ...one.boards[0], id: 'other' }] };
    const report = setModelInUse(two, 'Claude Alder 2', { 'board-1': 'Claude Alder 2 (high)' });
    expect(inUse(resultsOf(report).boards[1])).toEqual(['Claude Alder 2 (high)']);
  });

  it.skipIf(!hasSharedData)('gives Sonnet 5 at high its own cost on DeepSWE', async () => {
    const board = await realBoard('boards/epoch/deepswe_external.csv');
    const { rows } = judgeAs(board, { lineup: { current: 'Claude Sonnet 5 (high)' } });
    expect(Math.round(1000 * rows.find((row) => row.current).costPerTask)).toBe(7426);
  });
});
