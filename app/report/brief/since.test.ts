import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { boardOf, reportOf, sampleReport, savedOf, sourceFor } from '../../../testing/reports';
import { laterVersions } from '../../core/catalog';
import { librarySnapshot } from '../../core/model/library';
import { changeChoices } from '../edits/boards';
import { addFromLibrary, updateToToday } from '../edits/library';
import { nameModels, setModelInUse } from '../edits/lineup';
import { setMonthlySpend } from '../edits/money';
import { recordDecision } from '../edits/rounds';
import { readShippedBoard } from '../file/library';
import { openRound } from '../file/report';
import { sinceMarkdown } from './markdown';
import { sincePage } from './since';

const report = await sampleReport();

const savedWith = (facts) =>
  savedOf(changeChoices(report, 'board-1', (entry) => ({ facts: { ...entry.facts, ...facts } })));
const pageOn = (saved, today, library = []) =>
  sincePage(saved, savedOf(updateToToday(saved.report, library, today)));
const verdicts = (saved, today) => pageOn(saved, today).sections.at(-1).blocks[0].items ?? [];

test('a day later only the date moves, and the page says that no figure is newer', () => {
  const asOf = '2026-01-02';
  expect(updateToToday(report, [], asOf)).toEqual({
    ...report,
    asOf,
    defaults: { ...report.defaults, asOf },
  });
  expect(sinceMarkdown(pageOn(savedOf(report), asOf))).toMatch(
    /^# The action would be the same.*the same figures as then.*No verdict, check or shortlist would change/s,
  );
});

test('a year later the board’s age is a caution', () => {
  expect(verdicts(savedOf(report), '2027-01-01')).toEqual([
    expect.stringMatching(/^Scores: the check “Date” would go from pass to caution\./),
  ]);
});

test('a corrected catalog fact is named with the verdict that it changes', () => {
  const saved = savedWith({ languages: { value: { Go: 500 }, source: 'An older count', basis: 'primary' } });
  expect(verdicts(saved, report.asOf)).toEqual([
    expect.stringMatching(
      /^Scores: the verdict would go from “only a prior” to “may narrow the shortlist”;.*saved facts: “Languages”\.$/,
    ),
  ]);
  expect(saved.report.boards[0].choices.facts.languages.value).toEqual({ Go: 500 });
});

test('the user’s own facts stay', () => {
  const own = (value) => ({ value, source: 'You', basis: 'user' });
  const saved = savedWith({
    languages: own({ Go: 1 }),
    sizes: own(report.boards[0].choices.facts.sizes.value),
    medianLines: null,
  });
  expect(updateToToday(saved.report, [], report.asOf)).toEqual(saved.report);
});

test('a changed shortlist is named by its rows', () => {
  const saved = structuredClone(savedOf(report));
  saved.results.boards[0].rows[1].shortlisted = false;
  saved.results.boards[0].rows[2].shortlisted = true;
  expect(verdicts(saved, report.asOf)).toEqual([
    'Scores: Birch Pro would join the shortlist; Cèdre 70B would leave the shortlist.',
  ]);
});

async function inLibrary(scores, day) {
  const board = { ...(await boardOf('Ours', scores, day)), benchmark: 'swe-bench-verified' };
  const source = { ...sourceFor(board, day), importedAt: `${day}T00:00:00.000Z` };
  const mark = { id: 'ours', credit: 'Invented', licence: 'None', secondHand: false };
  return [{ id: 'ours', latest: librarySnapshot({ board, source }, mark, day), earlier: [] }];
}

test('newer figures give new models, moved scores and another action', async () => {
  const begun = addFromLibrary(
    reportOf(),
    await inLibrary({ Alder: 60, Birch: 55, Cedar: 30 }, '2026-01-01'),
  );
  const saved = savedOf(setModelInUse(nameModels(begun, ['Birch']), 'Alder'));
  const newer = await inLibrary({ Alder: 61, Birch: 75, Elm: 76, Fir: 20 }, '2026-02-01');
  const page = sinceMarkdown(pageOn(saved, '2026-02-02', newer));
  for (const words of [
    '# The action would differ',
    'Then: Keep Alder.',
    'Now: Trial Birch against Alder.',
    'First or tied for first on Ours: Elm.',
    'first on no board: Fir.',
    'Birch (55.0% to 75.0%). 1 score moved within its band, which is noise. No longer listed: Cedar.',
  ])
    expect(page).toContain(words);
});

test('a board from the user’s own file takes the library’s figures only if they are its later edition', async () => {
  const [{ latest }] = await inLibrary({ Alder: 60, Birch: 58 }, '2026-01-15');
  const own = reportOf(latest.board);
  const snapshotsWith = async (scores, day) =>
    updateToToday(own, await inLibrary(scores, day), '2026-03-01').boards[0].snapshots.length;
  expect(await snapshotsWith({ Alder: 60, Birch: 58, Elm: 70 }, '2026-02-01')).toBe(2);
  expect(await snapshotsWith({ Alder: 50, Birch: 58, Elm: 70 }, '2026-01-01')).toBe(1);
  expect(await snapshotsWith({ Oak: 60, Pine: 58, Elm: 70 }, '2026-02-01')).toBe(1);
});

const RECORD = { decision: 'Move to Birch', notes: '', decidedBy: '', decidedOn: '2026-01-01' };
const onAlder = async () =>
  setModelInUse(
    nameModels(addFromLibrary(reportOf(), await inLibrary({ Alder: 60, Birch: 58 }, '2026-01-01')), [
      'Birch',
    ]),
    'Alder',
  );

test('nothing has changed since a round that has just closed', async () => {
  const closed = recordDecision(savedOf(await onAlder()), RECORD, 'Alder');
  expect(sinceMarkdown(sincePage(openRound(closed, closed.rounds[0]), savedOf(closed)))).toMatch(
    /^# The action would be the same.*No verdict, check or shortlist would change/s,
  );
});

test('the team’s own move is told apart from the boards’ changes', async () => {
  const moved = nameModels(recordDecision(savedOf(await onAlder()), RECORD, 'Birch'), ['Elm']);
  const page = sincePage(openRound(moved, moved.rounds[0]), savedOf(moved), { rounds: moved.rounds });
  expect(page.title).toBe('Another option is in use now, so the action would differ');
  expect(page.sections[0].blocks[0].items).toEqual([
    'Decided on 1 Jan 2026: Move to Birch.',
    'In use now: Birch, in place of Alder.',
    'Options added: Elm.',
  ]);
});

test('a changed price is given with the bills that it moves', async () => {
  const priced = async (costs, day) => {
    const [own] = await inLibrary({ Alder: 60, Birch: 58 }, day);
    const rows = own.latest.board.rows.map((row, at) => ({ ...row, costPerTask: costs[at] }));
    return [{ ...own, latest: { ...own.latest, board: { ...own.latest.board, rows } } }];
  };
  const begun = addFromLibrary(reportOf(), await priced([8, 4], '2026-01-01'));
  const saved = savedOf(setMonthlySpend(setModelInUse(nameModels(begun, ['Birch']), 'Alder'), 3000));
  const { sections } = pageOn(saved, '2026-02-02', await priced([2, 4], '2026-02-01'));
  expect(sections.find(({ topic }) => topic === 'Changed prices').blocks[0].items).toEqual([
    'Alder: from $8.00 to $2.00 a task on Ours.',
    'Birch: its bill from $1,500 to $6,000 a month.',
  ]);
});

test.each([
  ['terminal-bench-3.0', ['terminal-bench-4.1', 'terminal-bench-4.0']],
  ['deepswe-1.0', ['deepswe']],
  ['swe-bench-pro', ['swe-bench-pro-v2']],
  ['livebench-coding', ['livebench-2.0-coding']],
  ['terminal-bench-4.1', []],
  ['swe-polybench', []],
])('the later versions of %s are %j', (id, later) => {
  expect(laterVersions(id).map((version) => version.id)).toEqual(later);
});

test('a report from September with Terminal-Bench 4.0 is told of 4.1 and its new models', async () => {
  const board = await boardOf('Terminal-Bench 4.0', { 'GPT-6 Astra': 58.2, 'Opus 5': 53.9 }, '2026-09-27');
  const saved = savedOf({ ...reportOf({ ...board, benchmark: 'terminal-bench-4.0' }), asOf: '2026-09-28' });
  const library = [readShippedBoard(readFileSync('assets/library/boards/terminal-bench-4.1.json', 'utf8'))];
  const page = sinceMarkdown(pageOn(saved, '2026-12-31', library));
  expect(page).toMatch(/4\.0 has a later version, Terminal-Bench 4\.1.* It adds .*Opus 5\.5.*Sonnet 5\.5/);
  expect(page).not.toContain('the same figures as then');

  const removed = savedOf({ ...saved.report, removed: [{ name: 'Terminal-Bench 4.1', tag: '' }] });
  expect(sinceMarkdown(pageOn(removed, '2026-12-31', library))).toContain(
    '4.1, which is not in this report.',
  );
});
