// How often a lead on a public board was reversed somewhere else. The app quotes the result.
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { sum } from '../../app/core/stats';
import { readLibrary } from '../library/build';
import { type Recipe, RECIPES } from '../library/recipes';
import { leadsByRepository } from './reversals';
import { type Claim, leadsBetween, type Snapshot } from './transfer';
import { root } from '../lib/paths.mjs';

export const TRACK_RECORD_FILE = join(root, 'assets', 'track-record.json');

const [FIXES, TESTS, VISUAL] = [
  'openhands-index-swe-bench',
  'openhands-index-swt-bench',
  'openhands-index-multimodal',
];
const [BASH_ONLY, DEEPSWE_1] = ['swe-bench-bash-only', 'deepswe-1.0'];
const [DEEPSWE, TERMINAL] = ['deepswe', 'terminal-bench-4.1'];

/** The boards that the library lacks. */
const OTHER_RECIPES: Recipe[] = [
  {
    benchmark: BASH_ONLY,
    credit: 'SWE-bench',
    licence: 'not shipped',
    path: 'boards/swe-bench/leaderboards.json',
    source: 'swebench.com, leaderboards.json of December 2025',
  },
  {
    benchmark: DEEPSWE_1,
    credit: 'Datacurve',
    licence: 'not shipped',
    path: 'current/deepswe/2026-05-20/leaderboard.json',
    source: 'leaderboard.json of 20 May 2026, as copied by kimjune01/deepswe-run@91bd63c',
  },
];

/** One board is split by repository. Two are each judged against the other. */
const LINES: Record<string, { title: string; cases: ([string] | [string, string])[] }> = {
  sameWork: {
    title: 'An unseen repository: same work, same harness',
    cases: [[BASH_ONLY], [FIXES], [TESTS]],
  },
  otherWork: {
    title: 'Other coding work, same harness',
    cases: [
      [FIXES, TESTS],
      [FIXES, VISUAL],
      [TESTS, VISUAL],
    ],
  },
  otherWorkAndHarness: {
    title: 'Other work and another harness',
    cases: [
      [FIXES, DEEPSWE_1],
      [TESTS, DEEPSWE_1],
      [VISUAL, DEEPSWE_1],
      [DEEPSWE, TERMINAL],
    ],
  },
};

export interface Tally {
  claims: number;
  reversed: number;
}

const tally = (leads: readonly Claim[]): Tally => ({
  claims: leads.length,
  reversed: sum(leads.map(({ reversed }) => Number(reversed))),
});

const tallies = (leads: readonly Claim[]) => ({
  apart: tally(leads.filter(({ bandsApart }) => bandsApart)),
  tied: tally(leads.filter(({ bandsApart }) => !bandsApart)),
});

function withinBoard({ board }: Snapshot) {
  const { rows, repositories, leads } = leadsByRepository(board);
  return { from: board.name, to: `each of ${repositories} repositories`, rows, leads };
}

/** The totals that the app reads, and under `details` each line's sources and its counts by board. */
export async function measureTrackRecord(data: string) {
  const wanted = new Set(Object.values(LINES).flatMap(({ cases }) => cases.flat()));
  const recipes = [...RECIPES, ...OTHER_RECIPES].filter(({ benchmark }) => wanted.has(benchmark));
  const read = await readLibrary(data, recipes);
  const snapshotOf = (benchmark: string): Snapshot => {
    const found = read.find(({ id }) => id === benchmark);
    if (!found) throw new Error(`There is no recipe for ${benchmark}.`);
    return found.latest;
  };
  const lines = Object.entries(LINES).map(([id, { title, cases }]) => {
    const found = cases.flatMap(([first, second]) =>
      second === undefined
        ? [withinBoard(snapshotOf(first))]
        : leadsBetween(snapshotOf(first), snapshotOf(second)),
    );
    const sources = [...new Set(cases.flat())].map(snapshotOf).map(({ board, source }) => ({
      board: board.name,
      credit: source.library?.credit,
      source: source.name,
      sha256: source.sha256,
    }));
    const parts = found.map(({ leads, ...part }) => ({ ...part, ...tallies(leads) }));
    return [id, { title, ...tallies(found.flatMap(({ leads }) => leads)), parts, sources }] as const;
  });
  return {
    ...Object.fromEntries(lines.map(([id, { apart }]) => [id, apart])),
    details: Object.fromEntries(lines),
  };
}

export const writeTrackRecord = async (record: object): Promise<string> =>
  format(JSON.stringify(record), { ...(await resolveConfig(TRACK_RECORD_FILE)), parser: 'json' });
