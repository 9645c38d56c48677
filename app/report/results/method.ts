import type { Results } from './results';

declare const METHOD_FINGERPRINT: number | undefined;

/** A fingerprint of the code that works out results, which the build takes from its source. It is 0 where that source runs unbuilt. */
export const METHOD = typeof METHOD_FINGERPRINT === 'number' ? METHOD_FINGERPRINT : 0;

/** The names by which `verify` knows the parts of the method, and the result that each gives. */
export const METHOD_PARTS: Record<string, keyof Results> = {
  rule: 'boards',
  pair: 'pair',
  cost: 'costs',
  compare: 'comparison',
  trial: 'trial',
  decision: 'decision',
};
