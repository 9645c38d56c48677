import { candidatesOf, type Plan } from '../plan/plan';
import type { Trial } from '../plan/trial';
import { candidateNamer, runsApart } from './attempts';

const wordsOf = (name: string): string[] => name.toLowerCase().match(/\p{L}+|\d+/gu) ?? [];

function holdsWords(name: string, candidate: string): boolean {
  const left = wordsOf(name);
  return wordsOf(candidate).every(
    (word) => left.includes(word) && left.splice(left.indexOf(word), 1).length > 0,
  );
}

/** The candidate whose words a harness's name holds, as "lab/alder-2 (coder)" holds "Alder 2". The longest wins. */
export function plainlyNamed(name: string, plan: Plan): string | null {
  const [best, next] = candidatesOf(plan)
    .filter((candidate) => holdsWords(name, candidate))
    .map((candidate) => ({ candidate, words: wordsOf(candidate).length }))
    .sort((a, b) => b.words - a.words);
  return best && best.words !== next?.words ? best.candidate : null;
}

export interface ChosenName {
  name: string;
  countsAs: string;
  /** The name is plainly another candidate's. */
  crossed: boolean;
}

/**
 * The names that the user gave to a plan's candidates where they could have chosen otherwise, results in hand.
 * There is no choice where a name is plainly the candidate's, or where only one candidate is left for it.
 */
export function chosenNames(trial: Trial, plan: Plan): ChosenName[] {
  const nameOf = candidateNamer(trial);
  const planned = candidatesOf(plan);
  const read = [...new Set(runsApart(trial).flatMap(({ candidates }) => candidates))]
    .map((name) => ({
      name,
      countsAs: nameOf(name),
      plainly: planned.includes(name) ? name : plainlyNamed(name, plan),
    }))
    .filter(({ countsAs }) => planned.includes(countsAs));
  const open = planned.filter((candidate) => !read.some(({ plainly }) => plainly === candidate));
  return read
    .filter(({ name }) => trial.names.some(([from]) => from === name))
    .filter(({ countsAs, plainly }) => countsAs !== (plainly ?? (open.length === 1 ? open[0] : null)))
    .map(({ name, countsAs, plainly }) => ({ name, countsAs, crossed: plainly !== null }));
}
