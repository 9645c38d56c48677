import { extname, join } from 'node:path';
import { InputError, listOf, localDay } from '../../../app/core/base';
import { text } from '../../../app/report/brief/blocks';
import { ledgerBlocks } from '../../../app/report/brief/trial-blocks';
import { trialSections } from '../../../app/report/brief/trial-section';
import { adoptPlan, attest, setShareTasks } from '../../../app/report/edits/trial';
import { newReport, type Report } from '../../../app/report/model/report';
import { resultsOf } from '../../../app/report/results/results-of';
import { freshlyJudged } from '../../../app/report/results/saved';
import { countedAttempts } from '../../../app/trial/results/attempts';
import { decidingAttempts } from '../../../app/trial/results/judge';
import { boardVersusTrialLines } from '../../../app/trial/words/compare-with-boards';
import { type OutputFlags, outputsFor, writeOutputs } from '../../terminal/outputs';
import { splitSource, withBoardsFrom } from '../../terminal/sources';
import { printBlocks, printJson, warn } from '../../terminal/terminal';
import { PLAN_FILE } from '../run/folder';
import { planAt, planKindAt } from './plan-files';
import { withResultsFrom } from './results';
import { detailJson, ledgerJson, trialJson } from './results-output';

export interface JudgeFlags extends OutputFlags {
  plan?: string;
  name?: string[];
  attest?: boolean;
  board?: string[];
  benchmark?: string;
  out?: string[];
  shareTasks?: boolean;
  json?: boolean;
}

const ATTESTED = 'You attest that results with no time of their own were made after the lock.';

const refusal = (problem: string, remedy: string) => new InputError({ file: 'trial judge', problem, remedy });

async function withTrialFrom(start: Report, paths: readonly string[], flags: JudgeFlags) {
  const plans = new Set(flags.plan === undefined ? [] : [flags.plan]);
  for (const path of paths) if (await planKindAt(path)) plans.add(path);
  // A runs folder holds the plan that it ran.
  const beside = join(paths[0] ?? '', PLAN_FILE);
  const [planPath = (await planKindAt(beside)) === 'locked' ? beside : undefined] = plans;
  const resultPaths = paths.filter((path) => !plans.has(path));
  if (plans.size > 1) throw refusal(`${listOf([...plans])} are each given as the plan.`, 'Give one.');
  if (resultPaths.length === 0) throw refusal('No results were given.', 'Name their files after the plan.');
  const planned = planPath === undefined ? start : adoptPlan(start, await planAt(planPath));
  const { report, notes } = await withResultsFrom(planned, resultPaths, flags);
  return { report: attest(setShareTasks(report, flags.shareTasks ?? false), flags.attest ?? false), notes };
}

export async function runJudge(paths: string[], flags: JudgeFlags): Promise<void> {
  const { board = [], out = [], benchmark } = flags;
  const csv = out.find((path) => extname(path).toLowerCase() === '.csv');
  if (csv !== undefined) {
    const remedy = 'End the name with .carryover, .html or .md.';
    throw new InputError({
      file: csv,
      place: '--out',
      problem: 'A trial is not exported as CSV here.',
      remedy,
    });
  }
  const outputs = await outputsFor(
    out,
    paths.concat(
      flags.plan ?? [],
      board.map((each) => splitSource(each)[0]),
    ),
  );
  const today = localDay(new Date());
  const { report: tried, notes: copies } = await withTrialFrom(newReport(today), paths, flags);
  const report = await withBoardsFrom(tried, board, { benchmark });
  const { trial } = report;
  const results = resultsOf(report);
  const judged = results.trial;
  if (!judged) throw new Error('The results were read but not judged.');
  const passes = judged.verdict === 'supported' && judged.grade === 'decision-grade';
  if (!passes) process.exitCode = 1;
  const saved = freshlyJudged(report, results, today);
  await writeOutputs(outputs, saved, flags);

  const attempts = decidingAttempts(trial, countedAttempts(trial));
  const { detail, versusBoards: reality } = judged;
  const notes = [
    ...copies,
    ...judged.notes,
    ...(trial.attested ? [ATTESTED] : []),
    ...(board.length > 0 && reality.boards.length === 0
      ? ['No board could be set beside a valid candidate of these runs.']
      : []),
  ];
  if (flags.json) {
    printJson({
      ...trialJson(judged),
      ...detailJson(judged, detail),
      reversals: detail.reversals,
      unfinished: detail.unfinished,
      passes,
      sealed:
        attempts.every(({ sealed, outcome }) => sealed ?? outcome === 'fault') &&
        attempts.some(({ sealed }) => sealed),
      lock: trial.lock,
      attested: trial.attested,
      ledger: ledgerJson(attempts),
      reality: boardVersusTrialLines(reality),
      notes,
    });
    return;
  }
  const memo = trialSections(saved).flatMap((section) => (section.appendix ? [] : section.blocks));
  await printBlocks([text(`${judged.headline}.`), ...memo, ...ledgerBlocks(attempts)]);
  // The trial's own notes are among the memo's blocks.
  for (const note of notes) if (!judged.notes.includes(note)) warn(`Note: ${note}`);
}
