import type { PairKeys } from '../model/pair-choice';
import type { PairTest } from './pair-test';

export interface PairResult extends PairKeys {
  test: PairTest | null;
}
