import { expect, test } from 'vitest';
import { threeBoards } from '../../../testing/three-boards';
import { contextOf } from '../../core/method/rule/context';
import { entriesOf } from '../../core/model/inputs';
import { nameModels, removeOption, setModelInUse } from './lineup';
import { mergeNames, separateName } from './names';

const report = threeBoards('2026-09-01');
const [row] = entriesOf(report)[0].board.rows;
const model = contextOf(report).roster.modelOf(row);
const inUse = setModelInUse(report, model, { 'board-1': row.key });
const marked = (each) => entriesOf(each).map(({ current }) => current);

test('a marked row stays marked only while its model is in use', () => {
  expect(marked(setModelInUse(inUse, model))).toEqual([row.key, null, null]);
  expect(marked(setModelInUse(inUse, 'Alder 2'))).toEqual([null, null, null]);
  expect(marked(setModelInUse(inUse, null))).toEqual([null, null, null]);
});

test('an edit leaves its input and the other boards alone', () => {
  expect(marked(report)).toEqual([null, null, null]);
  expect(entriesOf(inUse)[1]).toBe(entriesOf(report)[1]);
});

test('a model that is removed is no longer in use', () => {
  // The option's name carries the effort of the marked row.
  const after = removeOption(nameModels(inUse, [model, 'Alder 2']), `${model} (medium)`);
  expect(after.lineup).toMatchObject({ named: ['Alder 2'], current: null });
  expect(marked(after)).toEqual([null, null, null]);
});

test('parting a merged name undoes its merge alone, and records no split', () => {
  const merged = mergeNames(mergeNames(report, 'Alder', 'Alder 2'), 'Birch', 'Birch Pro');
  expect(separateName(merged, 'Alder 2').lineup).toMatchObject({
    merges: [['Birch', 'Birch Pro']],
    splits: [],
  });
});
