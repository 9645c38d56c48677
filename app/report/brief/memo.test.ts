import { expect, test } from 'vitest';
import { savedOf } from '../../../testing/reports';
import { threeBoards } from '../../../testing/three-boards';
import { entriesOf } from '../../core/model/inputs';
import { exampleReport } from '../edits/example';
import { setMonthlySpend } from '../edits/money';
import { setAuthorsWords } from '../edits/settings';
import { readReportFile, writeReportFile } from '../file/report';
import { writeSharedCopy } from '../sharing/writers';
import { boardAddress, catalogLinks, linkedParts } from './links';
import { reportMarkdown } from './markdown';
import { chatSummary } from './memo';

const DAY = '2026-09-01';
const example = exampleReport(DAY);
const short = (report) => reportMarkdown(savedOf(report), { appendix: false });

test.each([
  ['options', example],
  ['no options', threeBoards(DAY)],
])('with %s, the two pages have at most 500 words of prose, and no sentence twice', (_, report) => {
  const prose = short(report)
    .split('\n')
    .filter((line) => !line.startsWith('|'));
  expect(prose.join(' ').match(/\S*[\p{L}\d]\S*/gu).length).toBeLessThanOrEqual(500);
  const said = prose.flatMap((line) => line.split(/(?<=[.?]) /)).filter(Boolean);
  expect(said).toEqual([...new Set(said)]);
  expect(prose).not.toContain('# Appendix');
  expect(reportMarkdown(savedOf(report))).toContain('# Appendix');
});

test('the record says who decided what and when, and an edit to it is found', () => {
  const report = setAuthorsWords(example, {
    decision: 'Run it.',
    decidedBy: 'the platform team',
    decidedOn: '2026-09-03',
  });
  expect(short(report)).toContain('**Run it.**\n\nDecided by the platform team on 3 Sep 2026.');
  const forged = writeReportFile(savedOf(report)).replace('the platform team', 'the board');
  expect(readReportFile('a.carryover', forged).integrity.differences).toEqual([
    'The decision was changed after saving.',
  ]);
});

test('the summary for chat is a few plain lines, which keep the warning of an edit', () => {
  const saved = savedOf(example);
  const lines = chatSummary(saved).split('\n');
  expect(lines[0]).toBe(`${saved.results.recommendation.title}.`);
  expect(lines.filter((line) => line.startsWith('• '))).toHaveLength(saved.results.decision.options.length);
  expect(lines.length).toBeLessThan(12);
  const integrity = { status: 'edited', differences: [], notRecomputed: [] };
  expect(chatSummary({ ...saved, integrity })).toMatch(/^This report was changed outside/);
});

test('links are https, and come from a download or the catalog', () => {
  const [entry] = entriesOf(threeBoards(DAY));
  const from = (address) => boardAddress({ ...entry, source: { name: 'https://example.com/name', address } });
  expect(from('https://example.com/a.csv')).toBe('https://example.com/a.csv');
  for (const address of [
    undefined,
    'http://example.com',
    'javascript:alert(1)',
    'https://me:secret@example.com',
  ])
    expect(from(address)).toBeNull();
  const typed = { value: 5, source: 'elsewhere.com/tasks', basis: 'primary' };
  const links = catalogLinks({ ...entry, facts: { ...entry.facts, tasks: typed } });
  expect(links.length).toBeGreaterThan(0);
  expect(JSON.stringify(links)).not.toContain('elsewhere');
  const [site, page] = ['a.org', 'a.org/b'].map((words) => ({ words, address: `https://${words}` }));
  expect(linkedParts('See a.org/b.', [site, page])).toEqual(['See ', page, '.']);
});

test('a table’s kept cells stay in the user’s own file', () => {
  const report = structuredClone(threeBoards(DAY));
  report.boards[0].snapshots[0].source.cells = {
    file: 'a.csv',
    label: '',
    delimiter: ',',
    header: 1,
    lines: [['our discount']],
  };
  const saved = savedOf(report);
  expect(writeReportFile(saved)).toContain('our discount');
  expect(writeSharedCopy(saved)).not.toContain('our discount');
  expect(readReportFile('a.carryover', writeSharedCopy(saved)).integrity.status).toBe('intact');
});

test('page 1 asks, gives a year’s money and the author’s paragraph, and never addresses the app’s user', () => {
  const report = setAuthorsWords(setMonthlySpend(example, 40_000), { notes: 'Our contract ends in March.' });
  const pages = short(report);
  expect(pages).toMatch(
    /Our contract ends in March\.[^]*## What we ask for\n\nApprove a trial[^]*\$480,000 a year[^]*## How the options compare[^]*## How far to trust it/,
  );
  expect(pages).not.toMatch(/[✓✗]|\byou(rs?)?\b/i);
});
