// npm run bench [-- NAME... --docs]: builds, then runs scripts/bench/NAME.bench.ts, or all of them.
// With --docs, the figures replace those in docs/performance.md.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findRelease } from './bench/release.mjs';
import { formatTable, meets, updateDocs } from './bench/table.mjs';
import { onDisplay } from './lib/display.mjs';
import { runIsolated } from './lib/isolation.mjs';
import { ensurePackages } from './lib/packages.mjs';
import { root } from './lib/paths.mjs';
import { main, run, script, SetupError } from './lib/run.mjs';
import { findRuntimeFolder } from './lib/runtime.mjs';

const FOLDER = join(root, 'scripts', 'bench');
const SUFFIX = '.bench.ts';
/** The window and the runner can start coding agents, so these run as the end-to-end tests do. */
const WITH_WINDOW = ['clicks', 'launch', 'window'];
const WITH_RUNNER = ['runner', 'seal'];

function runBench(name, out) {
  const command = [...script('bench/run.mjs'), join(FOLDER, name + SUFFIX), out];
  if (WITH_RUNNER.includes(name)) return runIsolated(command);
  if (!WITH_WINDOW.includes(name)) return run(command);
  const env = {
    ELECTRON_OVERRIDE_DIST_PATH: findRuntimeFolder(() => {}),
    CARRYOVER_BENCH_REPO: process.env.CARRYOVER_BENCH_REPO,
    CARRYOVER_BENCH_RELEASE: name === 'clicks' ? findRelease() : undefined,
  };
  return runIsolated(onDisplay(command), { env });
}

/** Each has a process to itself, so that none is slowed by what another left. Null if it did not finish. */
function measure(name) {
  console.log(`Running ${name}...`);
  const folder = mkdtempSync(join(tmpdir(), 'carryover-'));
  const out = join(folder, 'figures.json');
  try {
    if (runBench(name, out) !== 0) return null;
    return JSON.parse(readFileSync(out, 'utf8')).map((figure) => ({ ...figure, bench: name }));
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    console.error(error.message);
    return null;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

await main(() => {
  const known = readdirSync(FOLDER)
    .filter((file) => file.endsWith(SUFFIX))
    .map((file) => file.slice(0, -SUFFIX.length));
  const asked = process.argv.slice(2).filter((word) => word !== '--docs');
  const unknown = asked.find((name) => !known.includes(name));
  if (unknown)
    throw new SetupError(`There is no benchmark "${unknown}". The benchmarks are ${known.join(', ')}.`);

  ensurePackages();
  if (run(script('build.mjs')) !== 0) return 1;
  const names = asked.length > 0 ? asked : known;
  const results = names.map(measure);
  const figures = results.flatMap((each) => each ?? []);
  const broken = names.filter((_, at) => results[at] === null);
  console.log(`\n${formatTable(figures)}`);
  if (broken.length > 0) console.log(`\nDid not finish: ${broken.join(', ')}`);
  if (process.argv.includes('--docs')) updateDocs(figures);
  return broken.length === 0 && figures.every(meets) ? 0 : 1;
});
