import { describe, expect, it } from 'vitest';
import { rowOf } from '../../../testing/judge';
import { savedOf } from '../../../testing/reports';
import { contextOf } from '../../core/method/rule/context';
import { entriesOf } from '../../core/model/inputs';
import { readPriceList } from '../../core/readers/prices/price-list';
import { notRepricedReasons } from '../../core/words/prices';
import { newReport } from '../model/report';
import { customisationsOf } from '../results/customisations';
import { withBoard } from './boards';
import { nameModels, setModelInUse } from './lineup';
import { setMonthlySpend, setPriceFactor } from './money';
import { typePrice, withPriceList } from './prices';

const DAY = '2026-01-01';
const SOURCE = { name: 'table.csv', sha256: '', importedAt: '2026-01-01T00:00:00Z' };

/** Alder 1 is in use, at $4 a task and $1,000 a month. Birch 1 costs $2. */
function reportWith(tokensPerTask) {
  const rows = [
    ['Alder 1', 50, 4],
    ['Birch 1', 70, 2],
  ].map(([name, score, costPerTask], at) =>
    rowOf({ key: name, name, model: name, score, costPerTask, tokensPerTask }, at),
  );
  const board = {
    name: 'Invented',
    benchmark: 'deepswe',
    unit: 'percent',
    higherIsBetter: true,
    date: null,
    taskIds: [],
    notes: [],
    rows,
  };
  const report = nameModels(withBoard(newReport(DAY), board, SOURCE), ['Birch 1']);
  return setMonthlySpend(setModelInUse(report, 'Alder 1'), 1000);
}

async function listed(report) {
  const usual = { litellm_provider: 'openai', input_cost_per_token: 2e-6, output_cost_per_token: 1e-5 };
  const cache = { cache_read_input_token_cost: 2e-7, cache_creation_input_token_cost: 2.5e-6 };
  const bytes = new TextEncoder().encode(
    JSON.stringify({ 'alder-1': usual, 'birch-1': { ...usual, ...cache } }),
  );
  return withPriceList(report, await readPriceList([{ name: 'list.json', bytes }], 'list.json'), DAY);
}

const billsOf = (report) =>
  savedOf(report).results.decision.options.map(({ bill }) => Math.round(bill.monthly));
const reasonsOf = (report) =>
  notRepricedReasons(entriesOf(report)[0], contextOf(report)).map(({ reason }) => reason);

const CACHED = { input: 1_000_000, cached: 900_000, output: 10_000 };

describe('an agent’s tokens', () => {
  it('are priced with the cached ones apart, or not at all', async () => {
    const report = await listed(reportWith(CACHED));
    // Birch: 0.1 × $2.50 + 0.9 × $0.20 + 0.01 × $10 = $0.53, against Alder's published $4.
    expect(savedOf(report).results.decision.options[1].bill.monthly).toBeCloseTo(132.5);
    expect(reasonsOf(report)).toEqual(['LiteLLM gives no price for its cached input.']);
  });

  it('keep their published cost where the board does not say how many were cached', async () => {
    const report = await listed(reportWith({ input: 1_000_000, output: 10_000 }));
    expect(billsOf(report)).toEqual([1000, 500]);
    expect(reasonsOf(report)[0]).toContain('does not say how much');
    expect(billsOf(typePrice(report, report.boards[0].id, 'Birch 1', { input: 9, output: 9 }, DAY))).toEqual([
      1000, 500,
    ]);
  });
});

describe('a price change', () => {
  it('moves the bill, is named with it, and can be taken back', () => {
    const report = setPriceFactor(reportWith(null), 'Birch 1', 0.8);
    expect(billsOf(report)).toEqual([1000, 400]);
    expect(savedOf(report).results.boards[0].pricing).toContain('Birch 1 ×0.8');
    expect(customisationsOf(savedOf(report)).join()).toContain('Birch 1 ×0.8');
    expect(billsOf(setPriceFactor(report, 'Birch 1', null))).toEqual([1000, 500]);
  });

  it('is not added on top of a price from a list', async () => {
    const report = setPriceFactor(await listed(reportWith(CACHED)), 'Birch 1', 0.5);
    expect(savedOf(report).results.decision.options[1].bill.monthly).toBeCloseTo(132.5);
  });
});
