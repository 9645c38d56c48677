import { capitalise, plural } from '../../core/base';
import { type Difference, differencesBetween } from '../results/differences';
import { METHOD, METHOD_PARTS } from '../results/method';
import { resultsIfPossible } from '../results/results-of';
import type { Integrity, SavedReport } from '../results/saved';

const MOST_SHOWN = 10;

/** One edited score moves many ranks, so causes and verdicts come before what follows from them. */
const URGENCY: Record<string, number> = { score: 2, verdict: 1 };
const urgency = ({ field }: Difference) => URGENCY[field.join('.')] ?? 0;

const sentence = ({ place, problem }: Difference) =>
  place.length > 0 ? `${place.join(', ')}: ${problem}.` : `${capitalise(problem)}.`;

/** `written` is the results as the file has them, before any migration or default. `edits` is what the hashes show. */
export function integrityOf({ report, method }: SavedReport, written: unknown, edits: string[]): Integrity {
  const isSameMethod = method === METHOD;
  const fresh = resultsIfPossible(report);
  // Another method need not have given every field that this one gives.
  const found = fresh
    ? differencesBetween(written, fresh).filter((each) => isSameMethod || !each.isMissing)
    : [];
  const shown = found.sort((a, b) => urgency(b) - urgency(a)).slice(0, MOST_SHOWN);
  const more = found.length - shown.length;
  const differences = [
    ...edits,
    ...(fresh ? shown.map(sentence) : ['The results cannot be worked out again from the saved data.']),
    ...(more > 0 ? [`The results differ in ${plural(more, 'more place')}.`] : []),
  ];
  if (differences.length === 0) return { status: 'intact', differences, notRecomputed: [] };
  const status = edits.length > 0 || isSameMethod ? 'edited' : 'other-method';
  const notRecomputed = Object.entries(METHOD_PARTS)
    .filter(([, gives]) => !fresh || (!isSameMethod && found.some(({ result }) => result === gives)))
    .map(([part]) => part);
  return { status, differences, notRecomputed };
}
