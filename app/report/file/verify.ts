import { capitalise, isFields, listOf, plural } from '../../core/base';
import type { Results } from '../results/results';
import { type Integrity, METHOD_VERSIONS, type MethodPart, type SavedReport } from '../results/saved';
import { changedMethodParts, METHOD_PARTS, PART_NAMES, recomputed } from './parts';
import { compareResults, type Difference } from './verify-results';

const MOST_SHOWN = 10;

/** One edited score moves many ranks, so causes and verdicts come before what follows from them. */
const URGENCY: Record<string, number> = { score: 2, verdict: 1 };
const urgency = ({ field }: Difference) => URGENCY[field.join('.')] ?? 0;

const sentence = ({ place, problem }: Difference) =>
  place.length > 0 ? `${place.join(', ')}: ${problem}.` : `${capitalise(problem)}.`;

/** The results as the file has them, with no defaults filled in. */
interface Written {
  results: unknown;
  /** Whether the file is of an earlier version of the format. */
  isOlder: boolean;
}

function differencesIn({ results, isOlder }: Written, fresh: Results, skipped: MethodPart[]): string[] {
  const left: (keyof Results)[] = skipped.map((part) => METHOD_PARTS[part].gives);
  if (isOlder) left.push('decision', 'recommendation');
  const compared = {
    ...(isFields(results) ? results : {}),
    ...Object.fromEntries(left.map((field) => [field, fresh[field]])),
  };
  const found = compareResults(compared, fresh).filter(({ isNewer }) => !(isOlder && isNewer));
  const shown = found.sort((a, b) => urgency(b) - urgency(a)).slice(0, MOST_SHOWN);
  const more = found.length - shown.length;
  return [
    ...shown.map(sentence),
    ...(more > 0 ? [`The results differ in ${plural(more, 'more place')}.`] : []),
  ];
}

function skippedSentence(skipped: MethodPart[], methods: SavedReport['methods']): string {
  const versions = skipped
    .filter((part) => methods[part] !== METHOD_VERSIONS[part])
    .map((part) => `“${part}” is version ${methods[part]} in the report and ${METHOD_VERSIONS[part]} here`);
  const results = skipped.map((part) => METHOD_PARTS[part].words);
  return `Not worked out again, since the method differs (${versions.join('; ')}): ${listOf(results, Infinity)}.`;
}

/** `edits` is what the hashes show. */
export function integrityOf(saved: SavedReport, written: Written, edits: string[]): Integrity {
  const fresh = recomputed(saved.report);
  if (!fresh) {
    const differences = [...edits, 'The results cannot be worked out again from the saved data.'];
    return { status: 'edited', differences, notRecomputed: PART_NAMES };
  }
  const skipped = changedMethodParts(saved, saved.results, fresh);
  const found = [...edits, ...differencesIn(written, fresh, skipped)];
  return {
    status: found.length > 0 ? 'edited' : skipped.length > 0 ? 'other-method' : 'intact',
    differences: [...found, ...(skipped.length > 0 ? [skippedSentence(skipped, saved.methods)] : [])],
    notRecomputed: skipped,
  };
}
