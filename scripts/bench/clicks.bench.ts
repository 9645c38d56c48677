// Is the slowest click well below the release's slowest?
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { type App, launchApp } from '../../e2e/app';
import { removeTempFolders, tempFolder } from '../../testing/git-repo';
import { type Figure, machineAtRest, median, percentile, ratio } from './measure';
import { timeRedraw } from './redraw';
import { RELEASE } from './release.mjs';
import { openReview, tourReview } from './review-tour';
import { optionsReport, planningReport, racedReport } from './team-reports';
import { type Click, tourLibrary, tourOptions, tourRace } from './tours';
import { wholeLibraryReport } from './whole-library';

/** With fewer, two stray samples of any one click would decide its 95th percentile, and so the whole figure. */
const ROUNDS = 40;
const LISTED = 8;

/** The release cannot open today's reports, so its own code saves its own library. */
function releaseReport(release: string): string {
  const saved = join(tempFolder(), 'library.carryover');
  const code = `import { copyFileSync } from 'node:fs';
    const { withTypeScript } = await import('./scripts/lib/typescript.mjs');
    const { wholeLibraryReport } = await withTypeScript((load) => load('/scripts/bench/whole-library.ts'));
    copyFileSync(wholeLibraryReport(), process.argv[1]);`;
  execFileSync(process.execPath, ['--input-type=module', '-e', code, saved], { cwd: release });
  return saved;
}

/** Each click's times, by its name. */
type Times = Map<string, number[]>;

const timing =
  ({ page }: App, times: Times): Click =>
  async (name, control, watched, option) => {
    // Drawing what a scroll brings into view is no part of the click.
    await control.scrollIntoViewIfNeeded();
    await machineAtRest();
    const ms = option
      ? await timeRedraw(page, () => control.selectOption(option), watched, 'input')
      : await timeRedraw(page, () => control.click(), watched);
    times.set(name, [...(times.get(name) ?? []), ms]);
  };

function slowest(heading: string, times: Times) {
  const clicks = [...times]
    .map(([name, each]) => ({ name, ms: percentile(each, 0.95), each }))
    .toSorted((a, b) => b.ms - a.ms);
  console.log(`  ${heading}, the slowest of ${clicks.length} clicks:`);
  for (const { name, ms, each } of clicks.slice(0, LISTED))
    console.log(
      `    ${name}: ${ms.toFixed(0)} ms (median ${median(each).toFixed(0)}, longest ${Math.max(...each).toFixed(0)})`,
    );
  return clicks[0];
}

export default async function measureClicks(): Promise<Figure[]> {
  const release = process.env.CARRYOVER_BENCH_RELEASE;
  if (!release) {
    console.log(`  Not measured, because this clone lacks ${RELEASE}. To get it: git fetch --unshallow`);
    return [];
  }
  const [released, now]: Times[] = [new Map(), new Map()];
  const apps: App[] = [];
  try {
    const build = join(release, 'dist');
    const tours = [
      { tour: tourLibrary, times: released, report: releaseReport(release), build },
      { tour: tourLibrary, times: now, report: wholeLibraryReport() },
      { tour: tourOptions, times: released, report: optionsReport(build), build },
      { tour: tourOptions, times: now, report: planningReport() },
      { tour: tourRace, times: now, report: racedReport() },
    ];
    for (const { report, build } of tours) {
      apps.push(await launchApp({ args: [report], build }));
      await apps.at(-1).page.locator('.decision-card').first().waitFor();
    }
    apps.push(await launchApp());
    await openReview(apps.at(-1));
    const all = [...tours, { tour: tourReview, times: now }];
    // The windows take turns, so that a busy moment on the machine falls on all of them alike.
    for (let round = 0; round < ROUNDS; round++)
      for (const [at, { tour, times }] of all.entries()) await tour(apps[at], timing(apps[at], times));
    const [before, worst] = [slowest(`At ${RELEASE}`, released), slowest('Now', now)];
    const figure = ratio(`The slowest click, against the slowest at ${RELEASE}`, [worst.ms, before.ms], 0.6);
    return [{ ...figure, detail: `${figure.detail}: ${worst.name}, against ${before.name}` }];
  } finally {
    for (const app of apps) await app.close();
    removeTempFolders();
  }
}
