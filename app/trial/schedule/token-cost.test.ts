import { expect, test } from 'vitest';
import { agentPricer, pricesAgent, tokenPricer } from './token-cost';

const list = {
  name: 'prices.json',
  date: '2026-03-01',
  listings: ['alder-2', 'birch-3', 'cedar-4'].map((key) => [key, 3, 15, 1]),
  caching: { 'alder-2': [0.3, 3.75], 'birch-3': [0.3, 0] },
};
const NONE = { input: 0, cacheRead: 0, cacheWrite: 0, output: 0 };
const USAGE = { input: 1e6, cacheRead: 10e6, cacheWrite: 2e6, output: 100_000 };

test.each([
  ['each kind of token has its own rate', 'alder-2', USAGE, 3 + 3 + 7.5 + 1.5],
  ['a cache write with no rate costs what input does', 'birch-3', USAGE, 3 + 3 + 6 + 1.5],
  ['no cache rate is needed where nothing was read', 'cedar-4', { ...USAGE, cacheRead: 0 }, 3 + 6 + 1.5],
])('%s', (_, model, usage, dollars) => {
  expect(tokenPricer(list, model)(usage)).toBeCloseTo(dollars, 9);
});

test.each([
  ['no list', null, 'alder-2', USAGE],
  ['a model that is not listed', list, 'alder-3', USAGE],
  ['cached tokens with no rate', list, 'cedar-4', USAGE],
  ['no tokens', list, 'alder-2', NONE],
])('the cost is unknown, and not 0, with %s', (_, prices, model, usage) => {
  expect(tokenPricer(prices, model)(usage)).toBeUndefined();
});

test('a list prices an agent only if its cached tokens have a rate', () => {
  const agents = [
    { kind: 'preset', model: 'alder-2' },
    { kind: 'preset', model: 'cedar-4' },
    { kind: 'command', candidate: 'Alder 2 (high)' },
    { kind: 'command', candidate: 'My script' },
  ];
  expect(agents.map((agent) => pricesAgent({ priceList: list }, agent))).toEqual([true, false, true, false]);
});

test('the user’s list wins, and the library’s prices what it lacks', () => {
  const lists = { priceList: { ...list, listings: [['alder-2', 1, 2, 1]] }, listPrices: list };
  const costOf = (model) => agentPricer(lists, { kind: 'preset', model })({ ...NONE, input: 1e6 });
  expect([costOf('alder-2'), costOf('birch-3')]).toEqual([1, 3]);
});
