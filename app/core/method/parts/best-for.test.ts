import { expect, test } from 'vitest';
import { readOne } from '../../../../testing/boards';
import { realBoard } from '../../../../testing/judge';
import { reportOf } from '../../../../testing/reports';
import { hasSharedData } from '../../../../testing/shared-data';
import { languagePage } from '../../../report/brief/language-section';
import { wholeBoards } from '../compare/whole-board';
import { bestFor } from './best-for';

/** Of 60 tasks, the first `go` are Go and the rest Python. Each model passes those from one number up to another. */
async function reportWith(passes, go = 20) {
  const tasks = Array.from({ length: 60 }, (_, at) => at);
  const lines = Object.entries(passes).flatMap(([model, [from, to]]) =>
    tasks.map((at) => `${model},t${at + 10},${at >= from && at < to ? 'pass' : 'fail'}`),
  );
  const board = await readOne(`model,task,outcome\n${lines.join('\n')}`);
  const languages = board.taskIds.map((id) => (Number(id.slice(1)) - 10 < go ? 'Go' : 'Python'));
  return reportOf({ ...board, name: 'Ours', taskShapes: { languages, lines: tasks.map(() => null) } });
}
const sliceOf = (report) => bestFor('Go', wholeBoards(report))[0].slice;

test('an effect is a margin that differs inside the slice, after Holm', async () => {
  // Alder alone passes 14 of the 20 Go tasks, and Birch alone 6 of the other 40.
  const report = await reportWith({ Alder: [0, 14], Birch: [20, 26] });
  // scipy.stats.ttest_ind_from_stats(equal_var=False), with the spread of the differences and of one more +1 and −1.
  const p = expect.closeTo(7.767321e-7, 11);
  expect(sliceOf(report).effects).toEqual([{ a: 'Alder', b: 'Birch', inside: 70, outside: -15, p }]);
  expect(languagePage(report, 'Go').lede).toContain('except for the pairs');
  const three = sliceOf(await reportWith({ Alder: [0, 14], Birch: [20, 26], Cedar: [0, 0] }));
  expect(three.effects[0].p).toBeCloseTo(3 * 7.767321e-7, 11);
});

test('a lead that is as large outside the slice is no language effect', async () => {
  const report = await reportWith({ Alder: [0, 60], Birch: [0, 0] });
  expect(sliceOf(report)).toMatchObject({ tasks: 20, pairsTested: 1, effects: [] });
  expect(languagePage(report, 'Go').title).toBe('For Go, start from Ours, where Alder leads');
});

test('a slice of nine tasks is not tested, and a language that no board has is said', async () => {
  const report = await reportWith({ Alder: [0, 9], Birch: [9, 60] }, 9);
  expect(sliceOf(report)).toMatchObject({ tasks: 9, pairsTested: 0, effects: [] });
  expect(languagePage(report, 'Zig').title).toBe('No board here is known to have Zig tasks');
  expect(languagePage(report, 'golang').lede).toContain('have tasks in Go and Python');
});

test('a board that is much older than another comes after it, though it has more such tasks', async () => {
  const dated = async (name, date, go) => {
    const [{ entry }] = wholeBoards(await reportWith({ Alder: [0, 14], Birch: [20, 26] }, go));
    return { ...entry.board, name, date };
  };
  const firstWith = async (date) =>
    bestFor(
      'Go',
      wholeBoards(reportOf(await dated('Large', date, 40), await dated('New', '2026-01-01', 20))),
    )[0].whole.name;
  expect([await firstWith('2025-10-01'), await firstWith('2025-03-01')]).toEqual(['Large', 'New']);
});

test.skipIf(!hasSharedData)('DeepSWE’s 34 Go tasks show no effect', async () => {
  const board = await realBoard('current/deepswe/2026-07-12/official-task-stats-v1.1.json');
  expect(sliceOf(reportOf(board))).toMatchObject({ tasks: 34, effects: [] });
});
