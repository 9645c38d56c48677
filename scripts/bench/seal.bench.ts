// What the sandbox adds to the runner's own time for an attempt.
import { readFileSync } from 'node:fs';
import { sum } from '../../app/core/stats';
import type { RunStatus } from '../../app/trial/attempts/run-status';
import { removeTempFolders } from '../../testing/git-repo';
import { repository, run } from './idle-trial';
import { type Figure, median, ratio } from './measure';

const ATTEMPTS = 8;
const LIMIT = 1.25;
/** Each goes first once, so that a drift in the machine's load falls on both alike. */
const ORDER = ['sealed', 'unsealed', 'unsealed', 'sealed'] as const;

/** Milliseconds used by this process and the children that it has waited for. Linux counts in hundredths of a second. */
const processorTime = () =>
  10 * sum(readFileSync('/proc/self/stat', 'utf8').split(' ').slice(13, 17).map(Number));

const CLOCKS = [
  { name: 'A sealed attempt against an unsealed one', now: () => performance.now() },
  ...(process.platform === 'linux' ? [{ name: 'The same, in processor time', now: processorTime }] : []),
];

/** Each attempt's time on each clock, from the end of the one before. That leaves out the probe and the setup. */
async function attemptTimes(repo, unsealed: boolean): Promise<number[][]> {
  const ends: number[][] = [];
  const onStatus = ({ attempts }: RunStatus) => {
    if (attempts.filter(({ state }) => state === 'pass').length > ends.length)
      ends.push(CLOCKS.map(({ now }) => now()));
  };
  await run(repo, ATTEMPTS, { unsealed, onStatus });
  return ends.slice(1).map((end, before) => end.map((time, clock) => time - ends[before][clock]));
}

export default async function measure(): Promise<Figure[]> {
  const repo = repository();
  const times = { sealed: [] as number[][], unsealed: [] as number[][] };
  try {
    for (const kind of ORDER) times[kind].push(...(await attemptTimes(repo, kind === 'unsealed')));
  } finally {
    removeTempFolders();
  }
  return CLOCKS.map(({ name }, clock) => {
    const usual = (all: number[][]) => median(all.map((each) => each[clock]));
    return ratio(name, [usual(times.sealed), usual(times.unsealed)], LIMIT);
  });
}
