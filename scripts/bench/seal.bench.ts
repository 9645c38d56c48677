// What the sandbox adds to the runner's own time for an attempt.
import { removeTempFolders } from '../../testing/git-repo';
import { attemptTimes, repository } from './idle-trial';
import { type Figure, median, ratio } from './measure';

const ATTEMPTS = 8;
const LIMIT = 1.25;
/** Each goes first once, so that a drift in the machine's load falls on both alike. */
const TURNS = ['sealed', 'unsealed', 'unsealed', 'sealed'] as const;
/** Whole runs differ from each other by a few percent, so it takes many. */
const ORDER = Array.from({ length: 15 }, () => TURNS).flat();

export default async function measure(): Promise<Figure[]> {
  const repo = repository();
  const times = { sealed: [] as number[], unsealed: [] as number[] };
  try {
    for (const kind of ORDER) times[kind].push(...(await attemptTimes(repo, ATTEMPTS, kind === 'unsealed')));
  } finally {
    removeTempFolders();
  }
  return [
    ratio('A sealed attempt against an unsealed one', [median(times.sealed), median(times.unsealed)], LIMIT),
  ];
}
