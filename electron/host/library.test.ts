import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { stringify } from 'yaml';
import { analyze } from '../../app/core/decision/analyze';
import { libraryBoardsFor } from '../../app/core/method/library/choose-boards';
import { rowChangesOf } from '../../app/core/method/refresh/snapshot-changes';
import { listPricesOf } from '../../app/core/method/rule/list-prices';
import { entriesOf } from '../../app/core/model/inputs';
import { NO_LINEUP } from '../../app/core/names';
import { readPriceList } from '../../app/core/readers/prices/price-list';
import { libraryAgeSentence } from '../../app/core/words/library';
import { reportMarkdown } from '../../app/report/brief/markdown';
import { exampleEvidence } from '../../app/report/edits/example';
import { addFromLibrary, takeLibraryUpdates } from '../../app/report/edits/library';
import { nameModels } from '../../app/report/edits/lineup';
import { readReportFile, writeReportFile } from '../../app/report/file/report';
import { newReport } from '../../app/report/model/report';
import { savedOf } from '../../testing/reports';
import { readAddress } from './address';
import { download } from './download';
import { listLibrary, loadLibraryBoards, loadListPrices } from './library-store';
import { updateLibrary } from './library-update';
import { importBoards, materialOf } from './sources';

const DAY = '2026-12-25';
const AIDER = 'aider-polyglot';
vi.setConfig({ testTimeout: 60_000 });

let folder;
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'carryover-'))));
afterEach(() => rmSync(folder, { recursive: true }));

const idsFor = async (...named) =>
  libraryBoardsFor(await listLibrary(folder), { ...NO_LINEUP, named }).map(({ id }) => id);
const reportWith = async (ids, start = newReport(DAY)) =>
  addFromLibrary(start, await loadLibraryBoards(folder, ids));

describe('with no file and no network', () => {
  test('pytest gets a board that carries over and has Claude Fable 5', async () => {
    const pytest = { ...exampleEvidence(DAY), boards: [] };
    const { boards } = analyze(await reportWith(await idsFor(), pytest));
    const passing = boards.filter(({ verdict }) => verdict === 'shortlist');
    expect(passing.flatMap(({ rows }) => rows.map(({ model }) => model))).toContain('Claude Fable 5');
  });

  test('Claude Opus 5 and GPT-5.6 Sol are together on three boards or more', async () => {
    const names = ['Claude Opus 5', 'GPT-5.6 Sol'];
    const { boards } = analyze(nameModels(await reportWith(await idsFor(...names)), names));
    expect(boards.length).toBeGreaterThanOrEqual(3);
    expect(boards.flatMap(({ coverage }) => coverage.absent)).toEqual([]);
  });

  test('no board is brought that is general, old or lacks the options', async () => {
    for (const id of ['openhands-index-gaia', AIDER]) expect(await idsFor()).not.toContain(id);
    // Its kind of work is not stated, so it may be about coding.
    expect(await idsFor()).toContain('arena-agent');
    expect(await idsFor('Claude Opus 5', 'Alder 2')).toEqual([]);
    expect(await idsFor('o3-pro')).toEqual([AIDER]);
  });

  test('the boards that price the model in use come whatever else is named', async () => {
    const entries = await listLibrary(folder);
    const ids = (current, ...named) =>
      libraryBoardsFor(entries, { ...NO_LINEUP, named, current }).map(({ id }) => id);
    const pricing = ['ramp-swe-bench-v2-agents', 'terminal-bench-4.0-vals'];
    expect(ids('Opus 5.5 (high)', 'Alder 2')).toEqual(pricing);
    expect(ids('Opus 5.5 (high)', 'Claude Opus 4.8')).toEqual(['terminal-bench-4.1', ...pricing]);
    expect(ids('Claude Opus 5', 'Opus 5.5')).toContain('deepswe');
  });

  test('a board is added once, and its credit is saved and exported', async () => {
    const report = await reportWith(['terminal-bench-4.1', 'no-such-board']);
    expect(await reportWith(['terminal-bench-4.1'], report)).toBe(report);
    const opened = readReportFile('a.carryover', writeReportFile(savedOf(report)));
    expect(reportMarkdown(opened)).toMatch(
      /Terminal-Bench, 19 Nov 2026, in Carryover’s library .*second-hand; terms/,
    );
  });
});

test('a library says that it has aged after sixty days', () => {
  const entries = [{ date: '2025-01-01' }, { date: '2026-01-01' }];
  expect(libraryAgeSentence(entries, '2026-03-02')).toBeNull();
  expect(libraryAgeSentence(entries, '2026-03-03')).toMatch(/1 Jan 2026, 61 days ago/);
});

describe('an update', () => {
  let server, served, asked;
  beforeEach(async () => {
    vi.useFakeTimers({ toFake: ['Date'], now: Date.parse('2099-01-01') });
    asked = [];
    served = {};
    server = createServer(({ url }, response) => {
      const [, body] = Object.entries(served).find(([part]) => url.includes(part)) ?? [];
      return body ? response.end(body) : response.writeHead(404).end();
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
  });
  afterEach(() => {
    vi.useRealTimers();
    server.close();
  });

  /** Every publisher's address is answered on loopback. */
  async function fetched(published) {
    asked.push(published);
    const address = readAddress(`http://127.0.0.1:${server.address().port}${new URL(published).pathname}`);
    const bytes = await download((url, headers, signal) => fetch(url, { headers, signal }), address);
    return materialOf(bytes, { name: published, address: published, fileName: address.fileName });
  }
  const get = async (address) => importBoards(await fetched(address));
  const getPrices = async (address) => readPriceList((await fetched(address)).files, address);
  const update = async (controls) =>
    Object.fromEntries(
      (await updateLibrary(folder, { get, getPrices, ...controls })).map((each) => [each.id, each]),
    );
  const aiderEntry = async () => (await listLibrary(folder)).find(({ id }) => id === AIDER);

  /** The library's runs in Aider's own layout, each dated `date`, and one more. */
  async function publish(date) {
    const [{ latest }] = await loadLibraryBoards(folder, [AIDER]);
    const runs = [...latest.board.rows, { key: 'alder', name: 'Alder 2' }].map(({ key, name }) => ({
      ...{ dirname: key, model: name, date, edit_format: 'diff', test_cases: 225, total_tests: 225 },
      ...{ pass_rate_1: 20, pass_rate_2: 40, pass_num_1: 45, pass_num_2: 90 },
    }));
    served.polyglot = stringify(runs);
  }

  test('is kept for later reports, and adds a snapshot to an open one', async () => {
    const before = await reportWith([AIDER]);
    await publish('2027-01-05');
    const updates = await update();
    expect(updates[AIDER].status).toBe('updated');
    expect(updates['arena-webdev']).toMatchObject({ status: 'failed', why: expect.stringContaining('404') });
    expect(asked).toEqual([...new Set(asked)]);
    expect(await aiderEntry()).toMatchObject({ rows: 70, date: '2027-01-05' });

    const boards = await loadLibraryBoards(folder, [AIDER]);
    const after = takeLibraryUpdates(before, boards);
    expect(after.boards[0].snapshots[0].board).toBe(entriesOf(before)[0].board);
    expect(rowChangesOf(after.boards[0])).toMatchObject({ since: '2025-10-03', added: ['Alder 2'] });
    expect(takeLibraryUpdates(after, boards)).toBe(after);
    expect((await update())[AIDER].status).toBe('unchanged');
  });

  test('is not taken from a file that looks older', async () => {
    await publish('2024-01-01');
    expect((await update())[AIDER]).toMatchObject({
      status: 'failed',
      why: expect.stringContaining('older'),
    });
    expect(readdirSync(folder)).toEqual([]);
  });

  test('refreshes the list prices, and keeps those that the list lacks or that fail', async () => {
    const before = await reportWith([AIDER]);
    const listing = (provider, input, output) => ({
      litellm_provider: provider,
      input_cost_per_token: input / 1e6,
      output_cost_per_token: output / 1e6,
    });
    served.model_prices = JSON.stringify({
      'claude-opus-5-5': listing('anthropic', 3, 15),
      'deepseek/deepseek-flash': listing('deepseek', 0.2, 0.8),
      'azure/gpt-6.2-sol': listing('azure', 7, 70),
    });
    expect((await update())['list-prices'].status).toBe('updated');
    expect((await update())['list-prices'].status).toBe('unchanged');
    served.model_prices = '<html>Sign in</html>';
    expect((await update())['list-prices'].status).toBe('failed');

    const priceOf = listPricesOf(takeLibraryUpdates(before, [], await loadListPrices(folder)));
    expect(priceOf('Claude Opus 5.5')).toEqual({ input: 3, output: 15, date: expect.stringMatching(/^209/) });
    expect(priceOf('DeepSeek V4.1 Flash')).toMatchObject({ input: 0.2 });
    expect(priceOf('GPT-6.2 Sol')).toEqual({ input: 2, output: 10, date: '2026-12-21' });
    expect(listPricesOf(before)('Claude Opus 5.5')).toMatchObject({ input: 4 });
  });

  test('replaces a transcription with the publisher’s file, which names its rows otherwise', async () => {
    const id = 'ramp-swe-bench-v2-agents';
    const [{ latest }] = await loadLibraryBoards(folder, [id]);
    const lines = latest.board.rows.flatMap(({ model }) =>
      Array.from(
        { length: 500 },
        (_, task) =>
          `t${task},lab/${model.toLowerCase().replaceAll(' ', '-')}-high,own,${task % 2 === 0},2027-01-05T00:00:00Z,1`,
      ),
    );
    served.v21 = ['instance_id,model,harness,resolved,timestamp,agent_cost_usd', ...lines].join('\n');
    expect((await update())[id]).toMatchObject({ status: 'updated' });
  });

  test('stops when it is cancelled', async () => {
    const controller = new AbortController();
    const cancelling = (address) => get(address).finally(() => controller.abort());
    await expect(update({ get: cancelling, signal: controller.signal })).rejects.toThrow(/abort/);
    expect(asked).toHaveLength(1);
  });

  test('that is damaged is passed over with a notice, and replaced by the next', async () => {
    mkdirSync(join(folder, 'library'));
    writeFileSync(join(folder, 'library', `${AIDER}.json`), '{"id":"aider-pol');
    expect(await aiderEntry()).toMatchObject({
      rows: 69,
      notice: expect.stringContaining('could not be read'),
    });
    await publish('2027-01-05');
    await update();
    expect(await aiderEntry()).not.toHaveProperty('notice');
  });

  test('of the prices that is damaged is passed over with a notice', async () => {
    expect((await listLibrary(folder))[0]).not.toHaveProperty('notice');
    mkdirSync(join(folder, 'library'));
    writeFileSync(join(folder, 'library', 'list-prices.json'), '{"name":"Lite');
    expect((await listLibrary(folder))[0].notice).toContain('list prices could not be read');
  });
});
