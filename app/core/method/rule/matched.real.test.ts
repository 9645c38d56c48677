import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { checkOf, judgeAs, realBoard } from '../../../../testing/judge';
import { hasSharedData, sharedBytes, sharedJson, sharedPath } from '../../../../testing/shared-data';
import { NO_FILTERS } from '../../model/board-entry';
import { readBoards } from '../../readers/boards/read';
import { viewsOf } from './matched';

const bashOnly = () => realBoard('boards/swe-bench/leaderboards.json', 'swe-bench-bash-only');
const width = ({ band }) => band.high - band.low;

describe.skipIf(!hasSharedData)('on the publishers’ files', () => {
  it('matches the reference', async () => {
    const { rows, matchedWeights, matchedEffectiveN } = sharedJson('reference.json').bashOnly;
    const result = judgeAs(await bashOnly(), { work: { sizes: [...Object.values(matchedWeights), 0] } });
    const near = (share) => expect.closeTo(100 * share, 6);
    expect(result.matching.effectiveTasks).toBeCloseTo(matchedEffectiveN, 6);
    const ours = viewsOf(result).matched.filter(({ band }) => band);
    expect(ours).toHaveLength(24);
    for (const { name, matched, matchedBand } of rows)
      expect(ours.find((row) => row.name === name)).toMatchObject({
        score: near(matched),
        band: { low: near(matchedBand[0]), high: near(matchedBand[1]) },
      });
  });

  it('judges Go changes of over 10 lines on SWE-bench Pro’s Go tasks, with wider bands', async () => {
    const files = readdirSync(sharedPath('boards/swe-bench-pro'))
      .filter((name) => name.endsWith('2025'))
      .map((name) => `${name}/eval_results.json`)
      .map((name) => ({ name, bytes: sharedBytes(`boards/swe-bench-pro/${name}`) }));
    const [board] = (await readBoards(files, {})).boards;
    const result = judgeAs(board, {
      work: { languages: { Go: 1 }, sizes: [0, 50, 35, 15] },
      thresholds: { languageTasks: 0 },
    });
    expect(result.matching).toMatchObject({ judged: true, tasks: 218, languages: ['Go'] });
    expect(checkOf(result, 'languages').result).toBe('caution');
    for (const row of viewsOf(result).published) {
      expect(row.tasks).toBe(561);
      expect(width(result.rows.find(({ key }) => key === row.key))).toBeGreaterThan(width(row));
    }
  });

  it('judges Java on SWE-PolyBench’s 165 Java tasks', async () => {
    const board = await realBoard('boards/swe-polybench/polybench_data.json', 'swe-polybench');
    const { filters } = judgeAs(board).nextSteps[0].action;
    expect(filters).toEqual({ ...NO_FILTERS, harness: expect.any(String) });
    const result = judgeAs(board, {
      work: { languages: { Java: 1 }, sizes: [25, 40, 25, 10] },
      entry: { filters },
      thresholds: { languageTasks: 0 },
    });
    expect(result.matching).toMatchObject({ judged: true, covered: 1, effectiveTasks: expect.closeTo(165) });
    expect(checkOf(result, 'languages').result).toBe('caution');
    for (const { key, score } of result.rows)
      expect(score).toBeCloseTo(board.rows.find((row) => row.key === key).byLanguage.Java.score);
  });

  it('does not rescue bash-only for changes of over 200 lines', async () => {
    const result = judgeAs(await bashOnly(), { work: { sizes: [0, 0, 0, 1] } });
    expect([result.verdict, result.matching]).toEqual(['prior', null]);
    expect(checkOf(result, 'change')).toMatchObject({
      result: 'fail',
      text: expect.stringContaining('cannot fix'),
    });
  });

  it('points Java work from bash-only to a board that has Java tasks', async () => {
    const { nextSteps } = judgeAs(await bashOnly(), {
      work: { languages: { Java: 1 }, sizes: [25, 40, 25, 10] },
    });
    expect(nextSteps[0].text).toMatch(/(Multi|Poly).*has tasks in your languages/);
  });
});
