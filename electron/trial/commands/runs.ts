import { localDay } from '../../../app/core/base';
import {
  byRepositoryBlocks,
  candidateBlocks,
  ledgerBlocks,
  reviewBlocks,
  versionBlocks,
} from '../../../app/report/brief/trial-blocks';
import { newReport } from '../../../app/report/model/report';
import { countedAttempts } from '../../../app/trial/results/attempts';
import { trialDetailOf } from '../../../app/trial/results/detail';
import { judgeTrial } from '../../../app/trial/results/judge';
import { wordTrial } from '../../../app/trial/words/results';
import { printBlocks, printJson, warn } from '../../terminal/terminal';
import { type NameFlags, withResultsFrom } from './results';
import { candidateJson, detailJson, ledgerJson } from './results-output';

export interface RunsFlags extends NameFlags {
  json?: boolean;
}

export async function runRuns(paths: string[], flags: RunsFlags): Promise<void> {
  const { report, notes: copies } = await withResultsFrom(newReport(localDay(new Date())), paths, flags);
  const { trial, thresholds } = report;
  const analysis = judgeTrial(trial, thresholds);
  if (!analysis) throw new Error('The results were read but not judged.');
  const judged = wordTrial(analysis);
  // With no plan, no candidate is the baseline.
  const detail = trialDetailOf(report, { ...judged, contests: [] });
  const candidates = judged.candidates.toSorted((a, b) => (b.rate ?? -1) - (a.rate ?? -1));
  const notes = [...copies, ...judged.notes];
  const attempts = countedAttempts(trial);
  if (flags.json) {
    printJson({
      candidates: candidates.map(candidateJson),
      ...detailJson(judged, detail),
      ledger: ledgerJson(attempts),
      notes,
    });
    return;
  }
  await printBlocks([
    ...candidateBlocks({ ...judged, candidates, notes: [] }),
    ...versionBlocks(detail),
    ...byRepositoryBlocks(detail),
    ...reviewBlocks(detail),
    ...ledgerBlocks(attempts),
  ]);
  for (const caution of judged.cautions) warn(`Caution: ${caution}`);
  for (const note of notes) warn(`Note: ${note}`);
}
