// How often the Decision's leads were reversed on another board, and how far its cost ratios missed. The app quotes the result.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { valueOf } from '../../app/core/catalog';
import { analyze } from '../../app/core/decision/analyze';
import { isOfVotes } from '../../app/core/decision/board-trust';
import type { JudgedBoard } from '../../app/core/decision/boards-in-order';
import { type CostRatio, ratioOfListPrices, ratioOnBoards } from '../../app/core/decision/cost-ratio';
import { gradeOf } from '../../app/core/decision/lead';
import { leadOf, type Matchup, matchupFinder } from '../../app/core/decision/matchups';
import { sameHarness } from '../../app/core/method/rule/candidates';
import { contextOf } from '../../app/core/method/rule/context';
import { listPricesOf } from '../../app/core/method/rule/list-prices';
import { teamOption } from '../../app/core/method/rule/options';
import { type AnalysisInputs, entriesOf } from '../../app/core/model/inputs';
import { addFromLibrary } from '../../app/report/edits/library';
import { readShippedBoard } from '../../app/report/file/library';
import { newReport } from '../../app/report/model/report';
import type { Tally } from './track-record';
import { root } from '../lib/paths.mjs';

export const LEAD_RECORD_FILE = join(root, 'assets', 'lead-record.json');

/** The coding boards that the grades were set on. Ramp's and Vals's came later, and Commit0 builds whole libraries. */
const BOARDS = [
  'aider-polyglot',
  'arena-agent',
  'arena-webdev',
  'bc-bench',
  'deepswe',
  'kotlin-bench',
  'livebench-agentic-coding',
  'openhands-index-multimodal',
  'openhands-index-swe-bench',
  'openhands-index-swt-bench',
  'swe-bench-verified-epoch',
  'terminal-bench-4.1',
];

/** The day plays no part in a lead or a ratio. */
const ANY_DAY = '2026-01-01';

export const calibrationReport = (): AnalysisInputs =>
  addFromLibrary(
    newReport(ANY_DAY),
    BOARDS.map((id) =>
      readShippedBoard(readFileSync(join(root, 'assets', 'library', 'boards', `${id}.json`), 'utf8')),
    ),
  );

const areRelated = ({ entry: a }: JudgedBoard, { entry: b }: JudgedBoard) =>
  a === b ||
  (!!a.facts.taskFamily && a.facts.taskFamily === b.facts.taskFamily) ||
  sameHarness(valueOf(a.facts.harness), valueOf(b.facts.harness));

/** Two models on a board of tasks, with what is known of them from boards that share neither its tasks nor its harness. */
interface Case {
  target: Matchup;
  elsewhere: Matchup[];
  byListPrices: CostRatio | null;
}

function casesIn(report: AnalysisInputs): Case[] {
  const { boards: results } = analyze(report);
  const boards = entriesOf(report).flatMap((entry) =>
    results.filter(({ id }) => id === entry.id).map((board) => ({ entry, board })),
  );
  const models = new Set(results.flatMap(({ rows }) => rows.map(({ model }) => model)));
  // An option at high effort falls back on its model's best row.
  const options = [...models].sort().map((model) => teamOption(model, 'high', null));
  const list = { options, today: null, suggested: null, tried: new Map(), keptFor: null };
  const matchupsOf = matchupFinder(boards, list, contextOf(report));
  const priceOf = listPricesOf(report);
  return boards
    .filter(({ entry }) => !isOfVotes(entry))
    .flatMap(({ entry, board }) => {
      const listed = options.filter(({ model }) => board.rows.some((row) => row.model === model));
      const pairs = listed.flatMap((a, at) => listed.slice(at + 1).map((b) => [a, b] as const));
      return pairs.flatMap(([a, b]) => {
        const matchups = matchupsOf(a, b);
        const target = matchups.find((each) => each.entry === entry);
        if (!target) return [];
        const elsewhere = matchups.filter((each) => !areRelated(each, target));
        return [{ target, elsewhere, byListPrices: ratioOfListPrices(priceOf(a.model), priceOf(b.model)) }];
      });
    });
}

const tally = (reversals: readonly boolean[]): Tally => ({
  claims: reversals.length,
  reversed: reversals.filter(Boolean).length,
});

/** A lead of exactly nothing claims nothing, and a draw on the target is no reversal. */
function reversalsOf(cases: readonly Case[], ofVotes: boolean) {
  const claims = cases.flatMap(({ target: { rows, board }, elsewhere }) => {
    const lead = leadOf(elsewhere.filter(({ entry }) => isOfVotes(entry) === ofVotes));
    if (!lead || lead.score === 0 || (lead.basis === 'weak') !== ofVotes) return [];
    const gap = ((rows[0].score ?? 0) - (rows[1].score ?? 0)) * (board.scale.higherIsBetter ? 1 : -1);
    // The page caps a lead in votes at a lean. Here it is graded by its size, to show why.
    return [{ grade: gradeOf(Math.abs(lead.score)), isReversed: gap * lead.score < 0 }];
  });
  const graded = (wanted: string) =>
    tally(claims.filter(({ grade }) => grade === wanted).map(({ isReversed }) => isReversed));
  return { clear: graded('better'), leans: graded('leans-better'), level: graded('level') };
}

const factorOf = (ratio: number) => Math.max(ratio, 1 / ratio);

/** A model that costs nothing has no ratio to miss by. */
const isUsable = (found: CostRatio | null): found is CostRatio => found !== null && found.ratio > 0;

function missesOf(cases: readonly Case[], forecastsOf: (each: Case) => (CostRatio | null)[]) {
  const found = cases.flatMap((each) => {
    const actual = ratioOnBoards([each.target]);
    if (!isUsable(actual)) return [];
    return forecastsOf(each)
      .filter(isUsable)
      .map(({ ratio, band }) => ({
        miss: factorOf(ratio / actual.ratio),
        gap: factorOf(ratio),
        isInBand: band.low <= actual.ratio && actual.ratio <= band.high,
        isReversed: (ratio - 1) * (actual.ratio - 1) < 0,
      }));
  });
  const misses = found.map(({ miss }) => miss).sort((a, b) => a - b);
  const missAt = (share: number) => {
    const miss = misses[Math.ceil(share * misses.length) - 1];
    return miss === undefined ? null : Number(miss.toFixed(2));
  };
  const reversedWhere = (isWanted: (gap: number) => boolean) =>
    tally(found.filter(({ gap }) => isWanted(gap)).map(({ isReversed }) => isReversed));
  return {
    pairs: found.length,
    medianMiss: missAt(0.5),
    oneInFiveMiss: missAt(0.8),
    inBand: found.filter(({ isInBand }) => isInBand).length,
    overTwiceAsCheap: reversedWhere((gap) => gap > 2),
    underTwiceAsCheap: reversedWhere((gap) => gap > 1 && gap <= 2),
  };
}

export function measureLeadRecord(report: AnalysisInputs) {
  const cases = casesIn(report);
  return {
    ...reversalsOf(cases, false),
    votes: reversalsOf(cases, true),
    bills: {
      oneBoard: missesOf(cases, ({ elsewhere }) => elsewhere.map((each) => ratioOnBoards([each]))),
      allBoards: missesOf(cases, ({ elsewhere }) => [ratioOnBoards(elsewhere)]),
      listPrices: missesOf(cases, ({ byListPrices }) => [byListPrices]),
    },
  };
}
