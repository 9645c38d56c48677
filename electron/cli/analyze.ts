import { localDay, plural } from '../../app/core/base';
import { wholeBoards } from '../../app/core/method/compare/whole-board';
import { languagesOn } from '../../app/core/method/parts/best-for';
import { contextOf } from '../../app/core/method/rule/context';
import { entriesOf } from '../../app/core/model/inputs';
import { exampleEvidence, exampleReport } from '../../app/report/edits/example';
import { setFailureCost, setMonthlySpend, setMonthlyTasks } from '../../app/report/edits/money';
import { setProfile } from '../../app/report/edits/profile';
import { askBestFor, setAsOf, setAuthorsWords } from '../../app/report/edits/settings';
import { newReport, type Report } from '../../app/report/model/report';
import { resultsOf } from '../../app/report/results/results-of';
import { freshlyJudged, type SavedReport } from '../../app/report/results/saved';
import { readProfile } from '../host/files';
import { outputsFor, writeOutputs } from '../terminal/outputs';
import { checkDay, type ReadFlags } from '../terminal/read-flags';
import { splitSource, withBoardsFrom } from '../terminal/sources';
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
import { withEarlier } from './earlier';
import { withPricesFrom } from './prices';

export interface AnalyzeFlags extends ReadFlags, IntentFlags, CandidateFlags, RepoFlags {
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
  failureCost?: number;
  out?: string[];
  title?: string;
  notes?: string;
  decision?: string;
  decidedBy?: string;
  decidedOn?: string;
  appendix?: boolean;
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

async function reportFor(flags: AnalyzeFlags, today: string): Promise<Report> {
  let report = withCandidates(await startingReport(flags, today), flags);
  const profile = flags.repo
    ? await profileRepositories(flags.repo, flags.branch)
    : flags.profile
      ? await readProfile(flags.profile)
      : report.profile;
  report = setProfile(report, withIntent(profile, flags));
  report = setMonthlyTasks(report, flags.monthlyTasks ?? null);
  report = setMonthlySpend(report, flags.monthlySpend ?? report.costing.monthlySpend);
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
