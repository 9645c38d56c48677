// The lines of a run's journal, for tests.
export const HASH = 'a'.repeat(64);

const line = (kind, attempt, tryNumber) => ({ kind, try: tryNumber, ...attempt, at: '2026-03-11T09:00:00Z' });

export const startLine = (attempt, tryNumber) => line('start', attempt, tryNumber);

export const workLine = (attempt, tryNumber, change = {}) => ({
  ...line('work', attempt, tryNumber),
  end: 'finished' as const,
  seconds: 10,
  repository: 'shop',
  patch: HASH,
  transcript: HASH,
  ...change,
});

export const gradeLine = (attempt, tryNumber, change = {}) => ({
  ...line('grade', attempt, tryNumber),
  outcome: 'pass' as const,
  grading: HASH,
  ...change,
});

export const faultLine = (attempt, tryNumber, cause = 'Setup failed') => ({
  ...line('fault', attempt, tryNumber),
  cause,
  fault: HASH,
});

/** One whole try: it starts, works and is graded. */
export const gradedTry = (attempt, tryNumber, work = {}, grade = {}) => [
  startLine(attempt, tryNumber),
  workLine(attempt, tryNumber, work),
  gradeLine(attempt, tryNumber, grade),
];
