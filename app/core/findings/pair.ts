import { z } from 'zod';
import { PairKeys } from '../model/pair-choice';
import { PairTest } from './pair-test';

export const PairResult = PairKeys.extend({ test: PairTest.nullable() });
export type PairResult = z.infer<typeof PairResult>;
