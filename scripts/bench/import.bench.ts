// Is a board read quickly, and in proportion to its size?
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { removeTempFolders, tempFolder } from '../../testing/git-repo';
import { hasSharedData, sharedPath } from '../../testing/shared-data';
import { cliPath, type Figure, interleaved, peakMemory, ratio, timeCommand } from './measure';

const FEW_ROWS = 10_000;

const analyze = (path: string) => [cliPath, 'analyze', '--board', path];
const timeNode = (args: string[]) => () => timeCommand(process.execPath, args);

async function againstBareNode(): Promise<Figure> {
  const path = sharedPath('boards/swe-bench/leaderboards.json');
  const { ours, bare } = await interleaved(
    {
      ours: timeNode(analyze(path)),
      bare: timeNode(['-e', 'JSON.parse(fs.readFileSync(process.argv[1], "utf8"))', path]),
    },
    41,
  );
  return ratio('Analysing SWE-bench, against Node parsing it', [ours, bare], 2.5);
}

function tableOf(count: number): string {
  const path = join(tempFolder(), 'table.csv');
  const rows = Array.from({ length: count }, (_, row) => `Model ${row},${((row * 37) % 500) / 5},500`);
  writeFileSync(path, ['model,score,tasks', ...rows].join('\n'));
  return path;
}

async function growth(): Promise<Figure[]> {
  const [few, many] = [analyze(tableOf(FEW_ROWS)), analyze(tableOf(10 * FEW_ROWS))];
  const times = await interleaved({ few: timeNode(few), many: timeNode(many) }, 3);
  return [
    ratio('Time for 100,000 rows, against 10,000', [times.many, times.few], 12),
    ratio('Memory for 100,000 rows, against 10,000', [peakMemory(many), peakMemory(few)], 12, 'MB'),
  ];
}

export default async function measureImport(): Promise<Figure[]> {
  try {
    return [...(hasSharedData ? [await againstBareNode()] : []), ...(await growth())];
  } finally {
    removeTempFolders();
  }
}
