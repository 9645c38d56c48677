import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { readOne } from '../../../testing/boards';
import { threeBoards } from '../../../testing/three-boards';
import { reportBoardOf } from '../../core/model/board-entry';
import { entriesOf } from '../../core/model/inputs';
import { withBoard } from '../edits/boards';
import { newReport } from '../model/report';
import { customisationsOf } from '../results/customisations';
import { resultsOf } from '../results/results-of';
import { freshlyJudged } from '../results/saved';
import { briefOf, datesLine } from './brief';
import { reportCsv } from './csv';
import { reportMarkdown } from './markdown';
import { memoOf } from './memo';

const DAY = '2026-09-01';
const SOURCE = { name: 'table.csv', sha256: '0'.repeat(64), importedAt: `${DAY}T00:00:00Z` };
const saved = (report, savedOn = DAY) => freshlyJudged(report, resultsOf(report), savedOn);
const example = threeBoards(DAY);
const withFirst = (change, report = example) => ({
  ...report,
  boards: report.boards.with(0, reportBoardOf({ ...entriesOf(report)[0], ...change })),
});
const opening = (report) => JSON.stringify(memoOf(saved(report), { appendix: false }).page);

describe('the brief', () => {
  it('has the boards that count in its appendix, and the method last', () => {
    const topics = briefOf(saved(example)).map(({ topic }) => topic);
    expect(topics[0]).toContain('bash-only');
    expect(topics.join()).not.toContain('Arena');
    expect(topics.at(-1)).toBe('Method and sources');
    expect(opening(example)).toMatch(/Claude.*4\.5/);
  });
});

describe('the review-by date', () => {
  it('is ninety days on', () => {
    expect(datesLine(saved(example))).toBe('As of 1 Sep 2026 · review by 30 Nov 2026');
  });

  it('is sooner where a passing board of votes runs out first', () => {
    const chat = {
      ...example,
      profile: { ...example.profile, intent: { ...example.profile.intent, kinds: ['chat'] } },
    };
    const languages = { result: 'pass', note: 'Any language will do.' };
    const report = { ...chat, boards: [reportBoardOf({ ...entriesOf(chat)[2], answers: { languages } })] };
    // Arena's rows are from 12 August.
    expect(datesLine(saved(report))).toContain('review by 10 Nov 2026');
  });
});

describe('departures from the defaults', () => {
  const [entry] = entriesOf(example);
  const { profile } = example;

  it('are none for an untouched report', () => {
    expect(customisationsOf(saved(example))).toEqual([]);
  });

  it('leave out the options and the bill, which are the question', () => {
    const lineup = { ...example.lineup, named: ['Gemini 3 Pro'], current: 'Claude 4 Opus' };
    const costing = { ...example.costing, monthlySpend: 30_000 };
    expect(customisationsOf(saved({ ...example, lineup, costing }))).toEqual([]);
  });

  it.each([
    [{ ...example, asOf: '2026-01-01' }, /as of 1 Jan 2026, not the day of saving, 1 Sep 2026/],
    [{ ...example, thresholds: { ...example.thresholds, sizePass: 0.5 } }, /50%, not 80%/],
    [
      { ...example, removed: [{ name: 'Lite', tag: 'Prior: mixed harnesses' }] },
      /Lite was added and then removed/,
    ],
    [
      { ...example, profile: { ...profile, corrections: { ...profile.corrections, withTests: 0 } } },
      /tests.*corrected by hand/,
    ],
    [
      { ...example, profile: { ...profile, intent: { ...profile.intent, mostLines: 50 } } },
      /at most 50 lines/,
    ],
    [
      withFirst({ filters: { ...entry.filters, openWeights: true } }),
      /open weights are candidates \(2 of 12\)/,
    ],
    [withFirst({ picked: entry.board.rows.slice(1).map(({ key }) => key) }), /leaving out Claude 4\.5 Opus/],
    [
      withFirst({ answers: { date: { result: 'fail', note: 'Too old for us.' } } }),
      /as fail \(computed: caution\): Too old/,
    ],
    [
      { ...example, costing: { ...example.costing, seats: [{ option: 'Alder', monthly: 1900 }] } },
      /Alder has a flat price.*\$1,900/,
    ],
    [withFirst({ reading: { ...entry.reading, tasks: 50 } }), /task count, 50/],
    [withFirst({ facts: entriesOf(example)[1].facts }), /tied to Aider polyglot by hand/],
    [
      withFirst({ facts: { ...entry.facts, gradedByTests: { value: false, source: '', basis: 'user' } } }),
      /graded by tests \(no\)/,
    ],
  ])('name choice %#', (report, words) => {
    expect(customisationsOf(saved(report))).toEqual([expect.stringMatching(words)]);
  });
});

describe('hostile names', () => {
  const names = ['<img src=x onerror=alert(1)>', '=1+1', 'a|b', '[x](https://example.com)'];
  const hostile = async () => {
    const rows = names.map((model, index) => ({ model, score: 80 - index * 10, tasks: 100 }));
    return saved(withBoard(newReport(DAY), await readOne(JSON.stringify(rows), {}, 'table.json'), SOURCE));
  };

  it('stay text in Markdown', async () => {
    const markdown = reportMarkdown(await hostile());
    expect(markdown).not.toMatch(/<img|[^\\]\]\(/);
    expect(markdown).toContain('| &lt;img src=x onerror=alert(1)&gt; |');
    expect(markdown).toContain('| a\\|b |');
  });

  it('are no formulas in CSV, where unknown is empty', async () => {
    const { data } = Papa.parse(reportCsv(await hostile()).trim(), { header: true });
    expect(data[1]).toMatchObject({
      candidate: "'=1+1",
      score: '70',
      cost_per_task_usd: '',
      as_of: DAY,
      review_by: '2026-11-30',
    });
  });
});
