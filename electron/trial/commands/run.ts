import type { Progress } from '../../../app/core/base';
import { text } from '../../../app/report/brief/blocks';
import type { RunStatus } from '../../../app/trial/attempts/run-status';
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

const isSettled = ({ state }: RunStatus['attempts'][number]) =>
  ['pass', 'fail', 'undetermined'].includes(state);

/** A wait is also said in a line of its own, so that a log shows why nothing happens. */
function statusPrinter(onProgress: (progress: Progress) => void): (status: RunStatus) => void {
  let said: number | undefined;
  return (status) => {
    const { attempts, rateLimit } = status;
    if (rateLimit && rateLimit.until !== said) {
      said = rateLimit.until;
      showProgress(null);
      warn(rateLimitWords(rateLimit));
    }
    onProgress({
      label: runProgressWords(status),
      share: attempts.filter(isSettled).length / attempts.length,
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
  const isWhole = status.attempts.every(isSettled);
  if (!isWhole) process.exitCode = status.stop === 'cancelled' ? INTERRUPTED : 1;
  if (flags.json) {
    printJson({ plan: locked.lock.hash, ...status });
    return;
  }
  await printBlocks([
    text(runProgressWords(status)),
    text(runStopWords(status, locked.plan, prices.priceList)),
  ]);
  print([isWhole ? `Next: carryover trial judge ${path} ${flags.runs}` : resumeWords(status)]);
}
