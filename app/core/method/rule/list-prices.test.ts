import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import index from '../../../../assets/library/index.json';
import { addFromLibrary } from '../../../report/edits/library';
import { nameModels } from '../../../report/edits/lineup';
import { readShippedBoard, SHIPPED_PRICES } from '../../../report/file/library';
import { newReport } from '../../../report/model/report';
import { tokenPricer } from '../../../trial/schedule/token-cost';
import { entriesOf } from '../../model/inputs';
import { libraryModels } from '../library/ranking';
import { contextOf } from './context';
import { listPricesOf } from './list-prices';

const withBoards = (...ids) =>
  addFromLibrary(
    newReport('2026-12-25'),
    ids.map((id) => readShippedBoard(readFileSync(`assets/library/boards/${id}.json`, 'utf8'))),
  );
const report = withBoards('terminal-bench-4.1', 'ramp-swe-bench-v2-agents', 'terminal-bench-4.0-vals');

test.each([
  ['Opus 5.5', 4, 20],
  ['Claude Opus 5.6', 4, 20],
  ['sonnet 5.6 (high)', 2, 10],
  ['GPT-6.2 Sol', 2, 10],
  ['Claude Haiku 4.5', 1, 5],
  ['Muse Wonder', 4, 20],
  ['DeepSeek V4.1 Flash 1017', 0.3, 1.2],
  ['GLM 5.3', 1.4, 4.4],
])('%s has its list price', (name, input, output) => {
  const named = nameModels(report, [name]);
  const [model] = contextOf(named).roster.named;
  expect(listPricesOf(named)(model)).toEqual({ input, output, date: '2026-12-21' });
});

test('a model that is not listed has no price, nor does any in a report without the library', () => {
  expect(listPricesOf(nameModels(report, ['Claude Opus 5.7']))('Claude Opus 5.7')).toBeNull();
  expect(listPricesOf(newReport('2026-12-25'))('Claude Opus 5.5')).toBeNull();
});

test('the user’s own list wins, and only it reprices boards', () => {
  const priceList = { name: 'LiteLLM', date: '2026-01-01', listings: [['claude-opus-5-5', 3, 9, 1]] };
  const priceOf = listPricesOf({ ...report, priceList });
  expect(priceOf('Claude Opus 5.5')).toEqual({ input: 3, output: 9, date: '2026-01-01' });
  expect(priceOf('Claude Sonnet 5.5')).toMatchObject({ input: 2 });
  expect(contextOf(report).pricing).toBeNull();
});

test('tokens are priced by the maker’s id, cached ones too', () => {
  const million = { input: 1e6, cacheRead: 1e6, cacheWrite: 1e6, output: 1e6 };
  expect(tokenPricer(report.listPrices, 'claude-opus-5-6')(million)).toBeCloseTo(4 + 0.2 + 5 + 20);
});

test('a model with a price and no board is suggested, once', () => {
  const names = libraryModels(index.boards, SHIPPED_PRICES);
  expect(names.filter((name) => /opus.5.[56]/i.test(name))).toEqual(['Claude Opus 5.5', 'Claude Opus 5.6']);
});

test('Ramp’s and Vals’s models are those of Terminal-Bench 4.1, but for two that it lacks', () => {
  const { modelOf } = contextOf(report).roster;
  const [main, ...others] = entriesOf(report).map(({ board }) => board.rows.map(modelOf));
  expect(others.map((models) => models.filter((model) => !main.includes(model)))).toEqual([
    ['Gemini 4 Neon'],
    ['Muse Wonder Full 1'],
  ]);
});

test('a model with a price and no board is not taken for a misspelling', () => {
  const lookalikes = (name) => contextOf(nameModels(report, [name])).roster.lookalikes(name);
  expect(lookalikes('Claude Opus 5.6')).toEqual([]);
  expect(lookalikes('Claude Opus 5.7')).not.toEqual([]);
});
