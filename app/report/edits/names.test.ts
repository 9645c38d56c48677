import { expect, test } from 'vitest';
import { analyze } from '../../core/decision/analyze';
import { contextOf, modelIndexOf } from '../../core/method/rule/context';
import { BLANK_ROW } from '../../core/model/board';
import { entriesOf } from '../../core/model/inputs';
import { newReport } from '../model/report';
import { withBoard } from './boards';
import { nameModels, setModelInUse } from './lineup';
import { mergeNames, refuseMatch, removeMerge, removeRefusal, removeSplit, separateName } from './names';

/** Each row is a name, or a name and its model. */
function reportOf(...names) {
  const rows = names.map((each, at) => {
    const [name, model = name] = [each].flat();
    return { ...BLANK_ROW, key: name, name, model, score: 60 - at, tasks: 100 };
  });
  const board = {
    name: 'B',
    benchmark: null,
    unit: 'percent',
    higherIsBetter: true,
    spreadMeaning: null,
    date: null,
    taskIds: [],
    rows,
    notes: [],
  };
  return withBoard(newReport('2026-01-01'), board, {
    name: 'b.csv',
    sha256: '0',
    importedAt: '2026-01-01T00:00:00Z',
  });
}
const candidates = (report, typed) =>
  analyze(nameModels(report, modelIndexOf(report).namesIn(typed))).boards[0].rows.map(({ name }) => name);

const four = reportOf('Alder 2', 'alder-2', 'Birch 3', 'birch-3');

test('each choice about names is taken back without a trace', () => {
  const merged = mergeNames(four, 'Alder 2', 'Birch 3');
  const split = separateName(four, 'alder-2');
  expect([merged.lineup.merges, split.lineup.splits]).toEqual([[['Alder 2', 'Birch 3']], ['alder-2']]);
  for (const back of [
    removeMerge(merged, 'Birch 3', 'Alder 2'),
    separateName(merged, 'Birch 3'),
    separateName(merged, 'birch-3', 'Alder 2'),
    removeSplit(split, 'alder-2'),
    mergeNames(split, 'Alder 2', 'alder-2'),
    mergeNames(four, 'Alder 2', 'alder-2'),
    removeRefusal(refuseMatch(four, 'Alder 2', 'Birch 3'), 'Alder 2', 'Birch 3'),
  ])
    expect(back).toEqual(four);
});

test('splitting a spelling of the model itself leaves its merge alone', () => {
  const { lineup } = separateName(mergeNames(four, 'Alder 2', 'Birch 3'), 'alder-2', 'Alder 2');
  expect(lineup).toMatchObject({ merges: [['Alder 2', 'Birch 3']], splits: ['alder-2'] });
});

test('a row of another model is no longer the one in use once a merge is taken back', () => {
  const marked = setModelInUse(mergeNames(four, 'Alder 2', 'Birch 3'), 'Alder 2', { 'board-1': 'Birch 3' });
  const parted = removeMerge(marked, 'Alder 2', 'Birch 3');
  expect(entriesOf(parted)[0].current).toBeNull();
  expect(analyze(parted).boards[0].rows.find((row) => row.current).name).toBe('Alder 2');
});

const ROWS = [
  ['GLM-4.6 (T=1)', 'glm-4.6'],
  ['Fir 1 (fast, cached)', 'fir-1'],
  ['Loop, v2 + Oak 4 (high)', 'oak-4'],
  'Qwen3-Coder 480B/A35B Instruct',
  'gemini-1.5-flash-8b',
  'Elm 5',
];

test.each([
  ['GLM-4.6 (T=1)', ['GLM-4.6 (T=1)']],
  ['glm-4.6 (t=1); elm 5', ['GLM-4.6 (T=1)', 'Elm 5']],
  ['Fir 1 (fast, cached), Elm 5', ['Fir 1 (fast, cached)', 'Elm 5']],
  ['Elm 5, Loop, v2 + Oak 4 (high)', ['Loop, v2 + Oak 4 (high)', 'Elm 5']],
  ['Qwen3 Coder', ['Qwen3-Coder 480B/A35B Instruct']],
  ['Gemini 1.5 Flash', []],
])('typing %s finds its rows', (typed, rows) => {
  expect(candidates(reportOf(...ROWS), typed)).toEqual(rows);
});

test('a name without its size is offered both sizes, and takes neither', () => {
  const sizes = ['Qwen3-Coder-30B-A3B-Instruct', 'Qwen3-Coder-480B-A35B-Instruct'];
  const report = reportOf(...sizes);
  expect(candidates(report, 'Qwen3 Coder')).toEqual([]);
  expect(
    contextOf(nameModels(report, ['Qwen3 Coder']))
      .roster.lookalikes('Qwen3 Coder')
      .sort(),
  ).toEqual(sizes);
});
