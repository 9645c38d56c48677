import { CATALOG, findBenchmark } from './catalog';
import type { Benchmark } from './model';

const VERSION = / (?:v(\d+(?:\.\d+)?)|(\d+\.\d+))\b/i;

/** Where the names do not tell: a successor with another name, or null for an entry that stands for any version. */
const SUCCESSORS = new Map([
  ['livebench-agentic-coding', 'livebench-2.0-long-agentic'],
  ['swe-bench-multimodal', 'swe-bench-multimodal-2026-08'],
  ['artificial-analysis', null],
]);

/** A name with no number is the first version. */
function versionOf({ name }: Benchmark) {
  const [, prefixed, bare] = VERSION.exec(name) ?? [];
  return { series: name.replace(VERSION, ''), number: prefixed ?? bare ?? '1' };
}

function byVersion(a: Benchmark, b: Benchmark): number {
  const [major = 0, minor = -1] = versionOf(a).number.split('.').map(Number);
  const [otherMajor = 0, otherMinor = -1] = versionOf(b).number.split('.').map(Number);
  return major - otherMajor || minor - otherMinor;
}

/** The catalog's later versions of a benchmark, the latest first. */
export function laterVersions(id: string): Benchmark[] {
  const own = findBenchmark(id);
  if (!own) return [];
  if (SUCCESSORS.has(id)) return CATALOG.filter((other) => other.id === SUCCESSORS.get(id));
  return CATALOG.filter(
    (other) => versionOf(other).series === versionOf(own).series && byVersion(other, own) > 0,
  ).sort((a, b) => byVersion(b, a));
}
