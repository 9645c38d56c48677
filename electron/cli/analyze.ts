import { InputError, listOf, localDay, plural } from '../../app/core/base';
import { wholeBoards } from '../../app/core/method/compare/whole-board';
import { languagesOn } from '../../app/core/method/parts/best-for';
import { refreshDoubts, sameRows } from '../../app/core/method/refresh/snapshot-changes';
import { contextOf } from '../../app/core/method/rule/context';
import type { ImportedBoards } from '../../app/core/model/board';
import { entriesOf } from '../../app/core/model/inputs';
import { hasTokens, withUsableTokens } from '../../app/core/model/prices';
import { readPriceList } from '../../app/core/readers/prices/price-list';
import { refreshDoubtSentence } from '../../app/core/words/changes';
import { ownDollars } from '../../app/core/words/cost';
import { CACHED_NOT_COUNTED, notRepricedReasons } from '../../app/core/words/prices';
import { exampleEvidence, exampleReport } from '../../app/report/edits/example';
import {
  setFailureCost,
  setFixedSpend,
  setMonthlySpend,
  setMonthlyTasks,
} from '../../app/report/edits/money';
import { nothingToReprice, repriceable, withPriceList } from '../../app/report/edits/prices';
import { setProfile } from '../../app/report/edits/profile';
import { addEarlier, findMatchingBoard } from '../../app/report/edits/refresh';
import { askBestFor, setAsOf, setAuthorsWords } from '../../app/report/edits/settings';
import { newReport, type Report } from '../../app/report/model/report';
import { resultsOf } from '../../app/report/results/results-of';
import { freshlyJudged, type SavedReport } from '../../app/report/results/saved';
import { readProfile } from '../host/files';
import { type OutputFlags, outputsFor, writeOutputs } from '../terminal/outputs';
import { checkDay, type ReadFlags } from '../terminal/read-flags';
import { loadSources, materialFrom, splitSource, withBoardsFrom } from '../terminal/sources';
import { printBlocks, printJson, warn } from '../terminal/terminal';
import {
  checkBranchHasRepo,
  type IntentFlags,
  profileRepositories,
  type RepoFlags,
  withIntent,
} from '../terminal/work';
import { analysisJson } from './analysis-json';
import { analysisBlocks } from './analysis-text';
import { type CandidateFlags, withCandidates } from './candidates';

function withEarlierSource(report: Report, { boards, source }: ImportedBoards): Report {
  const entries = entriesOf(report);
  // Plain tables do not say what they are, so each goes to the board with which it shares most rows.
  const pairs = entries
    .flatMap((entry) => {
      const board = findMatchingBoard(entry, boards);
      return board ? [{ entry, board, shared: sameRows(board, entry.board).size }] : [];
    })
    .sort((a, b) => b.shared - a.shared)
    .filter(({ board }, at, all) => all.findIndex((pair) => pair.board === board) === at);
  if (pairs.length === 0)
    throw new InputError({
      file: source.name,
      place: '--earlier',
      problem: `It holds no snapshot of ${listOf(
        entries.map(({ board }) => board.name),
        4,
        'or',
      )}.`,
      remedy: 'Name the later snapshot with --board.',
    });
  return pairs.reduce((next, { entry, board }) => {
    const doubts = refreshDoubts({ board, source }, entry).map(refreshDoubtSentence);
    if (doubts.length > 0)
      warn(`Check that ${entry.source.name} is a later snapshot of ${source.name}. ${doubts.join(' ')}`);
    return addEarlier(next, entry.id, { board, source });
  }, report);
}

/** Gives each source to the boards of which it is an older snapshot. */
const withEarlier = async (report: Report, sources: readonly string[], flags: ReadFlags) =>
  (await loadSources(sources, 'all', flags)).reduce(withEarlierSource, report);

/** Reprices from the list at `place`, and says why each row that it passes over stays as published. */
async function withPricesFrom(report: Report, place: string | undefined, today: string): Promise<Report> {
  if (place === undefined) return report;
  const { files, source } = await materialFrom(place);
  const list = await readPriceList(files, source.name);
  if (repriceable(report).length === 0) throw nothingToReprice(source.name);
  const repriced = withPriceList(report, list, today);
  for (const entry of entriesOf(repriced)) {
    const { board } = entry;
    if (board.rows.some(hasTokens) && withUsableTokens(board.rows).length === 0) {
      warn(`Note on ${board.name}: every cost stays as published. ${CACHED_NOT_COUNTED}`);
      continue;
    }
    const names = new Map(board.rows.map(({ key, name }) => [key, name]));
    for (const { row, reason } of notRepricedReasons(entry, contextOf(repriced)))
      warn(`Note on ${board.name}: ${names.get(row) ?? row} stays as published. ${reason}`);
  }
  return repriced;
}

export interface AnalyzeFlags extends OutputFlags, ReadFlags, IntentFlags, CandidateFlags, RepoFlags {
  board?: string[];
  profile?: string;
  example?: boolean;
  library?: boolean;
  earlier?: string[];
  bestFor?: string;
  prices?: string;
  asOf?: string;
  json?: boolean;
  pairs?: boolean;
  all?: boolean;
  monthlyTasks?: number;
  monthlySpend?: number;
  seats?: number;
  failureCost?: number;
  out?: string[];
  title?: string;
  notes?: string;
  decision?: string;
  decidedBy?: string;
  decidedOn?: string;
}

async function startingReport(flags: AnalyzeFlags, today: string): Promise<Report> {
  const asOf = flags.asOf ?? today;
  checkDay('--as-of', asOf);
  // The example's own options would hide the rows that the user asks about.
  const asksOfOthers = flags.model ?? flags.current ?? flags.only;
  const start = flags.example ? (asksOfOthers ? exampleEvidence : exampleReport)(today) : newReport(today);
  let report = await withBoardsFrom(setAsOf(start, asOf, today), flags.board ?? [], flags);
  if (flags.library ?? report.boards.length === 0)
    report = await (await import('./library')).withLibrary(report, flags, today);
  return withEarlier(report, flags.earlier ?? [], flags);
}

/** In the boards' own spelling, where one has it. */
function withLanguage(report: Report, typed: string): Report {
  const known = languagesOn(wholeBoards(report)).find((name) => name.toLowerCase() === typed.toLowerCase());
  return askBestFor(report, known ?? typed);
}

function checkSeats({ seats, monthlySpend }: AnalyzeFlags): void {
  if (seats === undefined || (monthlySpend !== undefined && seats <= monthlySpend)) return;
  throw new InputError({
    file: '--seats',
    problem:
      monthlySpend === undefined
        ? 'Seats are a part of today’s bill, which was not given.'
        : `${ownDollars(seats)} of seats is more than the whole bill of ${ownDollars(monthlySpend)}.`,
    remedy: 'Give the whole monthly bill, seats included, with --monthly-spend.',
  });
}

async function reportFor(flags: AnalyzeFlags, today: string): Promise<Report> {
  checkSeats(flags);
  let report = withCandidates(await startingReport(flags, today), flags);
  const profile = flags.repo
    ? await profileRepositories(flags.repo, flags.branch)
    : flags.profile
      ? await readProfile(flags.profile)
      : report.profile;
  report = setProfile(report, withIntent(profile, flags));
  report = setMonthlyTasks(report, flags.monthlyTasks ?? null);
  if (flags.monthlySpend !== undefined)
    report = setFixedSpend(setMonthlySpend(report, flags.monthlySpend), flags.seats ?? null);
  report = setFailureCost(report, flags.failureCost ?? null);
  return setAuthorsWords(flags.bestFor ? withLanguage(report, flags.bestFor) : report, flags);
}

/** The library's many notes would push the answer off the screen, so they are only counted. */
function warnOfNotes({ report, results }: SavedReport, all: boolean): void {
  const counted = new Set(entriesOf(report).flatMap(({ id, source }) => (source.library && !all ? id : [])));
  let unsaid = 0;
  for (const { id, name, notes } of results.boards)
    if (counted.has(id)) unsaid += notes.length;
    else for (const note of notes) warn(`Note on ${name}: ${note}`);
  if (unsaid > 0)
    warn(`The library’s boards have ${plural(unsaid, 'note')} on their data. Add --all to read them.`);
}

export async function runAnalyze(flags: AnalyzeFlags): Promise<void> {
  checkBranchHasRepo(flags);
  if (flags.decidedOn !== undefined) checkDay('--decided-on', flags.decidedOn);
  const boardFiles = [...(flags.board ?? []), ...(flags.earlier ?? [])].map(
    (source) => splitSource(source)[0],
  );
  const outputs = await outputsFor(
    flags.out ?? [],
    boardFiles.concat(flags.profile ?? [], flags.prices ?? []),
  );
  const today = localDay(new Date());
  const report = await withPricesFrom(await reportFor(flags, today), flags.prices, today);
  const analysis = resultsOf(report);
  const saved = freshlyJudged(report, analysis, today);
  await writeOutputs(outputs, saved, flags);
  if (flags.json) printJson(analysisJson(report, analysis, flags.pairs ?? false));
  else await printBlocks(analysisBlocks(saved), flags);
  if (flags.json) for (const note of contextOf(report).work?.notes ?? []) warn(`Note on your work: ${note}`);
  else warnOfNotes(saved, flags.all ?? false);
}
