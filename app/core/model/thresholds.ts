import { z } from 'zod';
import { fraction, nonNegative } from '../base';

/**
 * Every cut-off that is this project's judgement. The user may change any of them.
 * A default here is what a report that was saved without the field stands for, and never changes.
 */
export const Thresholds = z.object({
  taskSetGap: fraction,
  saturated: fraction,
  languageOverlap: fraction,
  languageLacking: fraction,
  /** At 0, tasks are not counted, and languages fail below `languageOverlap`. */
  languageTasks: nonNegative.default(0),
  languageShare: fraction.default(0.6),
  sizePass: fraction,
  sizeCaution: fraction,
  testsPass: fraction,
  testsCaution: fraction,
  matchedCover: fraction.default(0.8),
  matchedTasks: nonNegative.default(30),
  shareBehind: fraction,
  movingBoardDays: z.int().nonnegative(),
  frozenBoardDays: z.int().nonnegative(),
  mostUngraded: fraction.default(0.2),
  fewestTrialTasks: z.int().nonnegative().default(10),
  worthwhileSaving: fraction.default(0.2),
});
export type Thresholds = z.infer<typeof Thresholds>;

export type ThresholdName = keyof Thresholds;

export const DEFAULT_THRESHOLDS: Thresholds = {
  taskSetGap: 0.05,
  saturated: 0.8,
  languageOverlap: 0.6,
  languageLacking: 0.2,
  languageTasks: 30,
  languageShare: 0.6,
  sizePass: 0.8,
  sizeCaution: 0.6,
  testsPass: 0.4,
  testsCaution: 0.15,
  matchedCover: 0.8,
  matchedTasks: 30,
  shareBehind: 1 / 3,
  movingBoardDays: 90,
  frozenBoardDays: 180,
  mostUngraded: 0.2,
  fewestTrialTasks: 10,
  worthwhileSaving: 0.2,
};

export const THRESHOLD_NAMES = Object.keys(DEFAULT_THRESHOLDS) as ThresholdName[];

// Shares are sums of fractions, so one that is exactly on its threshold may miss it in the last digit.
export const reaches = (share: number, threshold: number): boolean => share >= threshold - 1e-9;
export const exceeds = (share: number, threshold: number): boolean => share > threshold + 1e-9;
