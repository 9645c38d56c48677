import { lstatSync } from 'node:fs';
import { sum } from '../../../app/core/stats';
import { onDisk, type RawPath, textOf } from '../disk/git';
import { EnvironmentFault } from './fault';

const MOST_MEGABYTES = 50;

/** Trying again would pay for the same files, so a run does not retry this fault. */
export class TooLarge extends EnvironmentFault {}

/** A patch is held in memory, so its files are measured before any is read. */
export function refuseTooLarge(dir: string, paths: readonly RawPath[]): void {
  const files = paths.map((path) => ({ path, size: lstatSync(onDisk(dir, path)).size }));
  if (sum(files.map(({ size }) => size)) <= MOST_MEGABYTES * 1e6) return;
  const largest = files.reduce((a, b) => (b.size > a.size ? b : a));
  const cause = `Its changed files are over the limit of ${MOST_MEGABYTES} MB (largest: ${textOf(largest.path)})`;
  throw new TooLarge({ cause, log: cause });
}
