import { keepPriceList, type KeptPriceList } from '../../../app/core/model/price-list';
import { readPriceList } from '../../../app/core/readers/prices/price-list';
import { text } from '../../../app/report/brief/blocks';
import type { RunStatus } from '../../../app/trial/attempts/run-status';
import { consentLines, consentOf, runProgressWords, runStopWords } from '../../../app/trial/words/running';
import { materialFrom } from '../../terminal/sources';
import { print, printBlocks, printJson, showProgress } from '../../terminal/terminal';
import { readPlan } from '../files/plans';
import { checkRun, runTrial } from '../run/run';
import { askConsent } from './consent';
import { INTERRUPTED, untilInterrupted } from './interrupts';

export interface RunFlags {
  repo: string[];
  runs: string;
  jobs: number;
  budget?: number;
  prices?: string;
  unsealed?: boolean;
  yes?: boolean;
  json?: boolean;
}

async function pricesAt(place: string | undefined): Promise<KeptPriceList | null> {
  if (place === undefined) return null;
  const { files, source } = await materialFrom(place);
  return keepPriceList(await readPriceList(files, source.name), new Date().toISOString().slice(0, 10));
}

const isSettled = ({ state }: RunStatus['attempts'][number]) =>
  ['pass', 'fail', 'undetermined'].includes(state);

function show(status: RunStatus): void {
  const share = status.attempts.filter(isSettled).length / status.attempts.length;
  showProgress({ label: runProgressWords(status), share });
}

export async function runRun(path: string, flags: RunFlags): Promise<void> {
  const locked = await readPlan(path);
  const place = { locked, repositories: flags.repo, folder: flags.runs };
  const budget = flags.budget ?? null;
  const priceList = await pricesAt(flags.prices);
  const before = await checkRun({ ...place, signal: new AbortController().signal });
  const consent = consentOf(locked.plan, {
    agents: true,
    budget,
    cost: before.status.costLeft || null,
    priceList,
  });
  await askConsent('trial run', consentLines(consent), flags.yes);

  const { signal: pause } = new AbortController();
  const status = await untilInterrupted((signal) =>
    runTrial({ ...place, signal, pause, jobs: flags.jobs, budget, priceList, onStatus: show }),
  );
  const isWhole = status.attempts.every(isSettled);
  if (!isWhole) process.exitCode = status.stop === 'cancelled' ? INTERRUPTED : 1;
  if (flags.json) {
    printJson({ plan: locked.lock.hash, ...status });
    return;
  }
  await printBlocks([text(runProgressWords(status)), text(runStopWords(status, locked.plan, priceList))]);
  print([
    isWhole ? `Next: carryover trial judge ${path} ${flags.runs}` : 'To resume, run the same command again.',
  ]);
}
