import type { ReviewResult } from '../../core/findings/trial-summary';
import { mean, wilson } from '../../core/stats';
import type { Judgement } from '../attempts/attempt';
import type { Trial } from '../plan/trial';
import { candidateNamer } from './attempts';

/** Each once, though the report may hold an earlier and a later state of its folder. */
export function judgementsOf(trial: Trial): Judgement[] {
  const nameOf = candidateNamer(trial);
  const all = trial.runs.flatMap(({ review = [] }) => review);
  return [...new Map(all.map((each) => [JSON.stringify(each), each])).values()].map((each) => ({
    ...each,
    candidate: nameOf(each.candidate),
  }));
}

/** In the order of `candidates`. An option has one patch a task, so its judgements count as independent. */
export function reviewOf(trial: Trial, candidates: readonly { name: string }[]): { review?: ReviewResult[] } {
  const judgements = judgementsOf(trial);
  const review = candidates.flatMap(({ name }) => {
    const own = judgements.filter(({ candidate }) => candidate === name);
    if (own.length === 0) return [];
    const accepted = own.filter((each) => each.accepted).length;
    const { low, high } = wilson(accepted / own.length, own.length);
    return {
      name,
      reviewed: own.length,
      accepted,
      share: (100 * accepted) / own.length,
      band: { low: 100 * low, high: 100 * high },
      minutes: mean(own.map(({ seconds }) => seconds)) / 60,
    };
  });
  return review.length > 0 ? { review } : {};
}
