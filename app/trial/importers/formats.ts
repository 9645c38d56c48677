import { readEvalPlus } from './evalplus';
import type { RunsFormat } from './format';
import { readHarbor } from './harbor';
import { readInspect } from './inspect';
import { readJournalRuns } from './journal';
import { readPromptfoo } from './promptfoo';
import { readSheet } from './sheet';
import { readSweBenchRuns } from './swe-bench';
import { readTerminalBenchRun } from './terminal-bench';

/** Tried in order. The sheet comes last, since almost any file holds a table. */
export const RUNS_FORMATS: RunsFormat[] = [
  readJournalRuns,
  readHarbor,
  readInspect,
  readPromptfoo,
  readTerminalBenchRun,
  readSweBenchRuns,
  readEvalPlus,
  readSheet,
];
