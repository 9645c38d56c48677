import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { hasSharedData, sharedBytes } from '../../../testing/shared-data';
import { changeChoices, withBoard } from '../../report/edits/boards';
import { withPriceList } from '../../report/edits/prices';
import { refreshBoard } from '../../report/edits/refresh';
import { newReport } from '../../report/model/report';
import { customisationsOf } from '../../report/results/customisations';
import { resultsOf } from '../../report/results/results-of';
import { analyze } from '../decision/analyze';
import { pricesOn } from '../method/prices/price-match';
import { contextOf } from '../method/rule/context';
import { fillBoard } from '../method/rule/filled-board';
import { readBoards } from '../readers/boards/read';
import { readPriceList } from '../readers/prices/price-list';
import { notRepricedReasons, priceCautions } from '../words/prices';
import { entriesOf } from './inputs';
import { withTypedPrice } from './prices';

const DAY = '2026-03-04';
const SOURCE = { name: 'runs.yml', sha256: '', importedAt: '2026-03-04T00:00:00Z' };
const fixture = (name) => readFileSync(`fixtures/prices/${name}`);
const listOf = (bytes) => readPriceList([{ name: 'list.json', bytes }], 'list.json');
const json = (data) => new TextEncoder().encode(JSON.stringify(data));

async function repriced(list, runs = fixture('runs.yml')) {
  const { boards } = await readBoards([{ name: 'runs.yml', bytes: runs }]);
  return withPriceList(withBoard(newReport(DAY), boards[0], SOURCE), await listOf(list), DAY);
}

/** A row's cost for the whole run, the key that priced it, and why none did. */
function rowIn(report, name) {
  const [entry] = entriesOf(report);
  const prices = pricesOn(entry, contextOf(report));
  const row = fillBoard(entry, prices).rows.find((each) => each.name === name);
  return {
    total: Number((row.costPerTask * row.tasks).toFixed(2)),
    key: prices.used.find((each) => each.row === row.key)?.from?.key,
    reason: notRepricedReasons(entry, contextOf(report)).find((each) => each.row === row.key)?.reason,
  };
}

describe('reading a price list', () => {
  it('reads OpenRouter’s strings per million, without aliases or variants, and -1 as unknown', async () => {
    const { prices } = await listOf(fixture('openrouter.json'));
    expect(prices.map(({ key, rates, surcharges }) => [key, rates, surcharges])).toEqual([
      ['acme/alpha-2', { input: 1.25, output: 10 }, ['long prompts']],
      ['acme/beta-3', null, []],
      ['acme/gamma-1', { input: 0.1, output: 0.6 }, []],
    ]);
  });

  it('reads LiteLLM’s chat models only, and zero as unknown', async () => {
    const { prices } = await listOf(fixture('litellm.json'));
    expect(prices.map(({ key, rates }) => `${key} ${rates?.input}`).join()).toBe(
      'alpha-2 2,azure/alpha-2 3,groq/beta-3 1,ollama/beta-3 undefined,groq/gamma-1 1,novita/gamma-1 0.5',
    );
  });

  it.each([
    [[{ model: 'A', score: 3 }], /list\.json: This is not a LiteLLM or OpenRouter price list/],
    [{ data: [{ id: 'a/b', pricing: { prompt: '3', completion: '15' } }] }, /dollars per token/],
  ])('refuses what gives no prices', async (data, message) => {
    await expect(listOf(json(data))).rejects.toThrow(message);
  });
});

describe('repricing', () => {
  it('takes the maker’s price or an undisputed one, and leaves the rest as published', async () => {
    const report = await repriced(fixture('litellm.json'));
    // 2 million at $2 and 1 at $8; 3 million at $1 and a half at $4.
    expect(rowIn(report, 'Alpha 2')).toEqual({ total: 12, key: 'alpha-2' });
    expect(rowIn(report, 'Beta 3')).toEqual({ total: 5, key: 'groq/beta-3' });
    expect(rowIn(report, 'Gamma 1')).toEqual({ total: 10, reason: expect.stringMatching(/disagree/) });
    expect(rowIn(report, 'Alpha 2 + Beta 3')).toEqual({ total: 30, reason: expect.stringMatching(/pairs/) });
    expect(rowIn(report, 'Delta 4')).toEqual({ total: 5 });
    const [entry] = entriesOf(report);
    expect(priceCautions(entry.board.rows, pricesOn(entry, contextOf(report))).join()).toMatch(
      /more for long prompts on Beta 3/,
    );
  });

  it('says which prices were used, in the results and the departures', async () => {
    const report = await repriced(fixture('litellm.json'));
    const results = resultsOf(report);
    expect(results.boards[0].rows[0].costPerSuccess).toBeCloseTo(12 / 80);
    expect(results.boards[0].pricing).toMatch(
      /2 of 5 rows.*LiteLLM’s prices as read on 4 Mar 2026.*other 3 stay/,
    );
    expect(customisationsOf({ report, results, savedOn: DAY }).join()).toContain(
      'Alpha 2 $2.00 and $8.00 (alpha-2)',
    );
  });

  it('keeps typed prices through a new list, and drops the old list’s', async () => {
    const report = await repriced(fixture('litellm.json'));
    const typed = changeChoices(report, 'board-1', ({ prices }) => ({
      prices: withTypedPrice(prices, 'run-c', { input: 3, output: 5 }, DAY),
    }));
    const next = withPriceList(typed, await listOf(fixture('openrouter.json')), DAY);
    expect(['Alpha 2', 'Beta 3', 'Gamma 1'].map((name) => rowIn(next, name).total)).toEqual([12.5, 20, 8]);
  });

  it('leaves a first try’s cost unknown', async () => {
    const report = await repriced(fixture('litellm.json'));
    const profile = { ...report.profile, intent: { ...report.profile.intent, attempts: 1 } };
    expect(analyze({ ...report, profile }).boards[0].rows[0]).toMatchObject({ score: 50, costPerTask: null });
  });

  it('keeps prices through a refresh that changes the keys', async () => {
    const report = await repriced(fixture('litellm.json'));
    const [entry] = entriesOf(report);
    const rows = entry.board.rows.map((row) => ({ ...row, key: `new ${row.key}` }));
    expect(rowIn(refreshBoard(report, entry.id, { ...entry.board, rows }, SOURCE), 'Alpha 2').total).toBe(12);
  });
});

describe.skipIf(!hasSharedData)('Aider polyglot at the real lists’ prices', () => {
  const real = (path) =>
    repriced(sharedBytes(`boards/${path}`), sharedBytes('boards/aider/polyglot_leaderboard.yml'));

  it.each([
    ['litellm/model_prices_and_context_window.json', 'gpt-5'],
    ['openrouter/openrouter_models.json', 'openai/gpt-5'],
  ])('%s', async (path, key) => {
    const report = await real(path);
    // 2,675,561 at $1.25 and 2,623,429 at $10; the published $29.08 had some input cached.
    expect(rowIn(report, 'gpt-5 (high)')).toEqual({ total: 29.58, key });
    // 2,372,636 at $20 and 1,235,902 at $80 is the published total, so thinking is in the count.
    expect(rowIn(report, 'o3-pro (high)')).toEqual({ total: 146.32, key: expect.stringMatching(/o3-pro$/) });
    expect(rowIn(report, 'o3 (high) + gpt-4.1')).toEqual({
      total: 17.55,
      reason: expect.stringMatching(/pairs/),
    });
    expect(rowIn(report, 'Qwen3 32B')).toEqual({ total: 0.76, reason: expect.stringMatching(/incomplete/) });
  });
});
