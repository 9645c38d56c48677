// Mathematics, with no knowledge of boards.
export { type Estimate, marginEstimate, minus, pAgainstZero, rateEstimate } from './contrast';
export { effectiveTasks } from './effective-tasks';
export { frontier } from './frontier';
export { holm } from './holm';
export { type Interval, liesAbove, Z_90, Z_95 } from './interval';
export { kendallTau } from './kendall';
export { marginInterval, marginP, type Moments, padded } from './margin-interval';
export { mcnemar } from './mcnemar';
export { overlap, toShares } from './overlap';
export { predictionRange } from './prediction-range';
export { seededUniform } from './random';
export { rankRanges } from './rank-ranges';
export { effectiveSize, reweight } from './reweight';
export { sampleSize, smallestGap } from './sample-size';
export { greatest, least, mean, sampleVariance, sum } from './summary';
export { wilson } from './wilson';
