import { expect, test } from 'vitest';
import { threeBoards } from '../../../testing/three-boards';
import { writeAsJson } from './document';
import { snapshot, store } from './store';

test('a change that cannot be judged is refused, and the report can still be saved', () => {
  const example = threeBoards('2026-01-01');
  store().edit(() => example);
  store().edit((report) => ({ ...report, boards: [...report.boards, { id: 'broken' }] }));

  expect(store().report).toBe(example);
  expect(store().messages.map(({ text }) => text)).toEqual([
    expect.stringMatching(/^That change was not made/),
  ]);
  expect(snapshot().results.boards).toHaveLength(3);
});

test('a fault in the results that are worked out last stops the save, and says what to do', async () => {
  const written = [];
  const results = {
    get costs() {
      throw new Error('No such row');
    },
  };

  expect(await writeAsJson({ ...snapshot(), results }, (json) => written.push(json))).toEqual({
    status: 'failed',
    message: expect.stringMatching(/Undo it, then save.*No such row/),
  });
  expect(written).toEqual([]);
});
