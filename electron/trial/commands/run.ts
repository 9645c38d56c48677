import { type Progress, sentences } from '../../../app/core/base';
import { raceAnswer } from '../../../app/core/words/race';
import { type Block, text } from '../../../app/report/brief/blocks';
import { isDone, type RunStatus } from '../../../app/trial/attempts/run-status';
import type { LockedPlan } from '../../../app/trial/plan/plan';
import { NO_TRIAL } from '../../../app/trial/plan/trial';
import { judgeTrial } from '../../../app/trial/results/judge';
import { raceSettingOf, stopLines } from '../../../app/trial/words/race';
import { wordTrial } from '../../../app/trial/words/results';
import {
  consentLines,
  consentOf,
  rateLimitWords,
  runProgressWords,
  runStopWords,
} from '../../../app/trial/words/running';
import { withLongProgress } from '../../terminal/long-progress';
import { print, printBlocks, printJson, showProgress, warn } from '../../terminal/terminal';
import { readPlan } from '../files/plans';
import { checkRun, runTrial } from '../run/run';
import { readRun } from '../run/state';
import { requireSandbox } from '../sandbox/choose';
import { askConsent } from './consent';
import { INTERRUPTED, untilInterrupted } from './interrupts';
import { type SettingFlags, settingsFor } from './run-settings';

export interface RunFlags extends SettingFlags {
  repo: string[];
  wait: boolean;
  unsealed?: boolean;
  yes?: boolean;
  json?: boolean;
}

/** A wait and an option's stop each get a line of their own, so that a log shows why attempts ceased. */
function statusPrinter(onProgress: (progress: Progress) => void): (status: RunStatus) => void {
  let said: number | undefined;
  const stops = new Set<string>();
  return (status) => {
    const { attempts, rateLimit } = status;
    if (rateLimit && rateLimit.until !== said) {
      said = rateLimit.until;
      showProgress(null);
      warn(rateLimitWords(rateLimit));
    }
    for (const line of status.race ? stopLines(status.race) : []) {
      if (stops.has(line)) continue;
      stops.add(line);
      showProgress(null);
      warn(line);
    }
    onProgress({
      label: runProgressWords(status),
      share: attempts.filter(isDone).length / attempts.length,
    });
  };
}

/** The flags that answer a stop at the budget. */
const resumeWords = ({ stop, unpriced, limits }: RunStatus) =>
  stop !== 'budget'
    ? 'To resume, run the same command again.'
    : unpriced && !limits?.allowUnknownCost
      ? 'To resume, run it again with --prices, --allow-unknown-cost or --no-budget.'
      : 'To resume, run it again with a larger --budget.';

/** The judge gives the ending, since the runner does not know whether the runs are valid and follow the plan. */
async function endingBlocks(locked: LockedPlan, folder: string): Promise<Block[]> {
  const { runs } = await readRun(locked, folder);
  const judged = runs && judgeTrial({ ...NO_TRIAL, ...locked, runs: [runs] }, locked.lock.limits);
  if (!judged?.race) return [];
  const { headline, lede, cost, caveats } = raceAnswer(judged.race, raceSettingOf(judged));
  return [
    text(`${headline}.`, 'lead'),
    text(sentences(lede, cost)),
    ...[...caveats, ...wordTrial(judged).departures].map((line) => text(line, 'caution')),
  ];
}

export async function runRun(path: string, flags: RunFlags): Promise<void> {
  const locked = await readPlan(path);
  const place = {
    locked,
    repositories: flags.repo,
    folder: flags.runs,
    hide: [path],
    unsealed: flags.unsealed,
  };
  const before = await checkRun({ ...place, signal: new AbortController().signal });
  const { limits, prices, cost } = await settingsFor(locked.plan, before.status, flags);
  const consent = consentOf(locked.plan, {
    agents: true,
    unsealed: flags.unsealed,
    ...limits,
    ...prices,
    cost,
  });
  await requireSandbox(locked.plan, flags.unsealed);
  await askConsent('trial run', consentLines(consent), flags.yes);

  const { signal: pause } = new AbortController();
  const status = await untilInterrupted((signal) =>
    withLongProgress((onProgress) =>
      runTrial({
        ...place,
        signal,
        pause,
        ...limits,
        ...prices,
        wait: flags.wait,
        onStatus: statusPrinter(onProgress),
      }),
    ),
  );
  const isWhole = status.attempts.every(isDone);
  if (!isWhole) process.exitCode = status.stop === 'cancelled' ? INTERRUPTED : 1;
  if (flags.json) {
    printJson({ plan: locked.lock.hash, ...status });
    return;
  }
  await printBlocks([
    text(runProgressWords(status)),
    text(runStopWords(status, locked.plan, prices.priceList)),
    ...(status.race?.endedBy ? await endingBlocks(locked, flags.runs) : []),
  ]);
  print([isWhole ? `Next: carryover trial judge ${path} ${flags.runs}` : resumeWords(status)]);
}
