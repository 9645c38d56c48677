import { expect, it } from 'vitest';
import { findBenchmark } from '../../catalog';
import { DEFAULT_THRESHOLDS } from '../../model/thresholds';
import { EMPTY_PROFILE, shapeOf } from '../../profile';
import { askShape } from './shape';

function testsCheck(languages) {
  const work = { ...shapeOf(EMPTY_PROFILE), languages, withTests: 0.02, inlineTestLanguages: ['Rust'] };
  const setting = { work, intent: EMPTY_PROFILE.intent, thresholds: DEFAULT_THRESHOLDS, asOf: '2026-01-01' };
  return askShape(findBenchmark('swe-bench-multilingual'), setting).checks.find(({ id }) => id === 'tests');
}

it('only cautions on few test files where tests may live inside source files', () => {
  expect(testsCheck({ Rust: 1 }).findings).toMatchObject([
    { result: 'caution', reason: 'graded-by-tests', figures: { inlineTestLanguages: ['Rust'] } },
  ]);
});

it('still fails where such languages are too little of the work to explain it', () => {
  expect(testsCheck({ Go: 0.9, Rust: 0.1 }).result).toBe('fail');
});
