// The runner's own costs, with an agent and a grader that do nothing.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { removeTempFolders, tempFolder } from '../../testing/git-repo';
import { repository, run } from './idle-trial';
import { type Figure, interleaved, ratio, time, timeCommand } from './measure';

const [FEW, MANY] = [4, 40];

/** Files may vanish while du counts them, which it reports and passes over. */
const megabytesIn = (folder: string) =>
  parseInt(execFileSync('sh', ['-c', 'du -sk "$0" 2>/dev/null; true', folder], { encoding: 'utf8' })) / 1024;

async function peakDisk(repo, attempts: number) {
  const { TMPDIR } = process.env;
  const folder = tempFolder('disk');
  let peak = 0;
  process.env.TMPDIR = folder;
  const watch = setInterval(() => (peak = Math.max(peak, megabytesIn(folder))), 20);
  try {
    await run(repo, attempts);
  } finally {
    clearInterval(watch);
    if (TMPDIR) process.env.TMPDIR = TMPDIR;
    else delete process.env.TMPDIR;
  }
  return peak;
}

export default async function measure(): Promise<Figure[]> {
  const repo = repository();
  const twoCopies = 'for copy in 1 2; do cp -a "$0" "$1"; rm -rf "$1"; done';
  const target = join(tempFolder('copies'), 'copy');
  try {
    const { few, many, copies } = await interleaved(
      {
        few: () => time(() => run(repo, FEW)),
        many: () => time(() => run(repo, MANY)),
        copies: () => timeCommand('sh', ['-c', twoCopies, repo.dir, target]),
      },
      3,
    );
    const disk: [number, number] = [await peakDisk(repo, MANY), await peakDisk(repo, FEW)];
    return [
      ratio(
        'An attempt against two plain copies, made and removed',
        [(many - few) / (MANY - FEW), copies],
        1.5,
      ),
      ratio(`${String(MANY)} attempts against ${String(FEW)}`, [many, few], 12),
      ratio(`Peak disk use of ${String(MANY)} attempts against ${String(FEW)}`, disk, 1.25, 'MB'),
    ];
  } finally {
    removeTempFolders();
  }
}
