// What does Carryover add to an empty Electron window, in time to launch and in memory?
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { removeTempFolders } from '../../testing/git-repo';
import { type Figure, interleaved, ratio } from './measure';
import { probedApp } from './probe';
import { wholeLibraryReport } from './whole-library';
import { dist } from '../lib/paths.mjs';

/** Memory is read at rest: by now the worker that read the report has gone. */
const SETTLE_MS = 7000;

const CARRYOVER = `import { createRequire } from 'node:module';
createRequire(import.meta.url)(${JSON.stringify(join(dist, 'main', 'main.js'))});`;
// One word, since a page with nothing on it is never reported as painted.
const EMPTY = `import { app, BrowserWindow, screen } from 'electron';
app.whenReady().then(() => {
  const room = screen.getPrimaryDisplay().workAreaSize;
  const size = { width: Math.min(1400, room.width), height: Math.min(860, room.height) };
  new BrowserWindow({ useContentSize: true, ...size }).loadURL('data:text/html,<p>Empty');
});`;

/** The proportional set size, in MB, of a process and all that descend from it. */
function memoryOf(pid: number | string): number {
  const own = /^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'));
  const children = readdirSync(`/proc/${pid}/task`).flatMap(
    (thread) => readFileSync(`/proc/${pid}/task/${thread}/children`, 'utf8').match(/\d+/g) ?? [],
  );
  return children.reduce((sum, child) => sum + memoryOf(child), Number(own?.[1] ?? 0) / 1024);
}

async function launchTime(): Promise<Figure> {
  const ours = probedApp(CARRYOVER, '.options .option-band', ['--example']);
  const empty = probedApp(EMPTY, 'p');
  const times = await interleaved(
    { ours: () => ours(({ ms }) => ms), empty: () => empty(({ ms }) => ms) },
    41,
  );
  return ratio('Launch to the example’s Decision, against an empty window', [times.ours, times.empty], 1.35);
}

async function memory(): Promise<Figure> {
  const ours = probedApp(CARRYOVER, '.decision-card', [wholeLibraryReport()]);
  const empty = probedApp(EMPTY, 'p');
  const atRest = ({ pid }) => wait(SETTLE_MS).then(() => memoryOf(pid));
  const sizes = await interleaved({ ours: () => ours(atRest), empty: () => empty(atRest) }, 1);
  return ratio(
    'Memory with the whole library, against an empty window',
    [sizes.ours, sizes.empty],
    1.75,
    'MB',
  );
}

export default async function measureLaunch(): Promise<Figure[]> {
  try {
    const time = await launchTime();
    return process.platform === 'linux' ? [time, await memory()] : [time];
  } finally {
    removeTempFolders();
  }
}
