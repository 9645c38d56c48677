// Is a board read quickly, in proportion to its size, and is a long one pleasant to use?
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { launchApp } from '../../e2e/app';
import { removeTempFolders, tempFolder } from '../../testing/git-repo';
import { hasSharedData, sharedPath } from '../../testing/shared-data';
import { cliPath, type Figure, interleaved, median, peakMemory, ratio, timeCommand } from './measure';

const FEW_ROWS = 10_000;
const CLICKS = 9;
/** Three frames at 60 Hz. */
const LONGEST_FRAME_MS = 50;

const analyze = (path: string) => [cliPath, 'analyze', '--board', path];
const timeNode = (args: string[]) => () => timeCommand(process.execPath, args);

async function againstBareNode(): Promise<Figure> {
  const path = sharedPath('boards/swe-bench/leaderboards.json');
  const { ours, bare } = await interleaved({
    ours: timeNode(analyze(path)),
    bare: timeNode(['-e', 'JSON.parse(fs.readFileSync(process.argv[1], "utf8"))', path]),
  });
  return ratio('Analysing SWE-bench, against Node parsing it', [ours, bare], 4);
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

/** From the press of the button to the end of the first frame that shows the row as chosen. */
async function timeClick(page: Page, index: number): Promise<number> {
  const row = page.getByRole('listbox').getByRole('option').nth(index);
  const watch = await row.evaluateHandle(({ id }) => ({
    answered: new Promise<number>((resolve) => {
      const check = (start: number) =>
        requestAnimationFrame(() => {
          if (document.getElementById(id)?.ariaSelected !== 'true') check(start);
          else setTimeout(() => resolve(performance.now() - start));
        });
      addEventListener('pointerdown', ({ timeStamp }) => check(timeStamp), { once: true, capture: true });
    }),
  }));
  await row.click();
  await page.getByRole('option', { selected: true }).waitFor();
  return watch.evaluate(({ answered }) => answered);
}

/** The length of each frame while the list is scrolled from top to bottom, 40 pixels a frame. */
function scrollThrough(page: Page): Promise<number[]> {
  return page.getByRole('listbox').evaluate(async (list) => {
    const frame = () => new Promise<number>(requestAnimationFrame);
    const frames: number[] = [];
    list.scrollTop = 0;
    await frame();
    let last = await frame();
    for (let top = 40; top <= list.scrollHeight - list.clientHeight; top += 40) {
      list.scrollTop = top;
      const now = await frame();
      frames.push(now - last);
      last = now;
    }
    if (frames.length < 100) throw new Error('The list is too short to be the whole board.');
    return frames;
  });
}

async function longBoard(): Promise<Figure[]> {
  const app = await launchApp();
  try {
    const { page } = app;
    await page.getByRole('heading', { level: 1 }).waitFor();
    await app.drop(sharedPath('boards/arena-hf-parquet/arena-text-style-control-latest.parquet'));
    await page.getByRole('button', { name: 'Add 1 board' }).click();
    await page.getByText(/^Show the other/).click();
    await page.getByRole('listbox').evaluate((list) => (list.scrollTop = 0));
    const clicks: number[] = [];
    while (clicks.length < CLICKS) clicks.push(await timeClick(page, clicks.length + 1));
    const passes: number[][] = [];
    while (passes.length < 3) passes.push(await scrollThrough(page));
    return [
      {
        name: 'A click on the 389-row Arena board',
        value: median(clicks),
        limit: 100,
        unit: 'ms',
        detail: `median of ${CLICKS}, worst ${Math.max(...clicks).toFixed(0)} ms`,
      },
      {
        name: 'Longest frame while scrolling it',
        value: median(passes.map((frames) => Math.max(...frames))),
        limit: LONGEST_FRAME_MS,
        unit: 'ms',
        detail: `median of 3 passes; the usual frame is ${median(passes.flat()).toFixed(0)} ms`,
      },
    ];
  } finally {
    await app.close();
  }
}

export default async function measureImport(): Promise<Figure[]> {
  try {
    if (!hasSharedData) return await growth();
    return [await againstBareNode(), ...(await growth()), ...(await longBoard())];
  } finally {
    removeTempFolders();
  }
}
