import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { cpus } from 'node:os';
import { setTimeout as wait } from 'node:timers/promises';

export { cliPath } from '../lib/paths.mjs';

/** One measured figure, always a ratio within one run. It misses when above its limit, or below it if `atLeast`. */
export interface Figure {
  name: string;
  value: number;
  limit: number;
  unit: 'x';
  atLeast?: boolean;
  detail: string;
}

export function ratio(name: string, [more, less]: [number, number], limit: number, unit = 'ms'): Figure {
  const detail = `${more.toFixed(0)} ${unit} against ${less.toFixed(0)} ${unit}`;
  return { name, value: more / less, limit, unit: 'x', detail };
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

/**
 * The median of each measurement, after one round to warm up. They take turns, so that a busy
 * moment on the machine falls on all of them alike.
 */
export async function interleaved<Name extends string>(
  measurements: Record<Name, () => number | Promise<number>>,
  rounds = 7,
): Promise<Record<Name, number>> {
  const series = (Object.keys(measurements) as Name[]).map((name) => ({ name, values: [] as number[] }));
  for (let round = 0; round <= rounds; round++) {
    for (const { name, values } of series) values.push(await measurements[name]());
  }
  const medians = series.map(({ name, values }) => [name, median(values.slice(1))]);
  return Object.fromEntries(medians) as Record<Name, number>;
}

/** Milliseconds that the work takes. */
export async function time(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** A command that failed would look fast, so failure is an error. */
function runToEnd(program: string, args: string[], options: SpawnSyncOptions) {
  const result = spawnSync(program, args, { maxBuffer: Infinity, ...options });
  if (result.error) throw result.error;
  if (result.status !== 0)
    throw new Error(`${[program, ...args].join(' ')} failed:\n${String(result.stderr)}`);
  return result;
}

/** Milliseconds from a command's start to its end, with its output read. */
export function timeCommand(program: string, args: string[], options: SpawnSyncOptions = {}): number {
  const start = performance.now();
  runToEnd(program, args, options);
  return performance.now() - start;
}

export const timeNodeStartUp = (): number => timeCommand(process.execPath, ['-e', '']);

/** The most memory, in MB, that `node ...args` held; its child processes are not counted. */
export function peakMemory(args: string[], options: SpawnSyncOptions = {}): number {
  // On Linux, maxRSS starts from that of the parent, which here is often the larger.
  const probe = `import { readFileSync, writeSync } from 'node:fs';
    const peak = () => process.platform === 'linux'
      ? /VmHWM:\\s*(\\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1]
      : String(process.resourceUsage().maxRSS);
    process.on('exit', () => writeSync(3, peak()));`;
  const { output } = runToEnd(
    process.execPath,
    ['--import', `data:text/javascript,${encodeURIComponent(probe)}`, ...args],
    { ...options, stdio: ['ignore', 'pipe', 'pipe', 'pipe'] },
  );
  return Number(String(output[3])) / 1024;
}

/** The value that this share of the values do not exceed (the nearest rank). */
export const percentile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

const REST = { ms: 40, busyCores: 0.5, mostWaits: 75 };

/** Waits for the work that an earlier step left running, such as an autosave in another window. */
export async function machineAtRest(): Promise<void> {
  const busy = () => cpus().reduce((ms, { times }) => ms + times.user + times.nice + times.sys, 0);
  for (let waits = 0; waits < REST.mostWaits; waits++) {
    const before = busy();
    await wait(REST.ms);
    if (busy() - before < REST.busyCores * REST.ms) return;
  }
}
