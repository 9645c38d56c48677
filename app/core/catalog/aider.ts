import { computed, defect, fact, facts, inferred, primary, remark } from './cite';
import { pythonTasks } from './families';
import { type Benchmark, UNKNOWN_BENCHMARK } from './model';

const website = (file: string) => `Aider-AI/aider@5dc9490, aider/website/${file}`;
const BOARDS = primary(website('docs/leaderboards/'));
const WRITE_UP = primary(website('docs/benchmarks.md'));
const POLYGLOT_POST = primary(website('_posts/2024-12-21-polyglot.md'));
const POLYGLOT_TASKS = computed('Aider-AI/polyglot-benchmark@7e0611e, .meta/config.json of each exercise');
const REFACTOR = primary('Aider-AI/refactor-benchmark, README');

const LIKELY_SEEN = defect(
  'these exercises were probably in the training data',
  "The exercises come from Exercism, and Aider's author believes that models were probably trained on them.",
  WRITE_UP,
);

const inAider: Benchmark = {
  ...UNKNOWN_BENCHMARK,
  scoreLabel: 'Correct',
  unit: 'percent',
  ...facts(BOARDS, { instrument: 'frozen-tasks', harness: 'Aider', runBy: 'both', heldOut: false }),
  runs: fact(1, primary(website('_data/ (one entry for each run)'))),
};

const exercises = (citation: typeof BOARDS): Benchmark => ({
  ...inAider,
  measures: 'exercises solved',
  // Both sets are picked from Exercism's exercises.
  taskFamily: 'exercism',
  ...facts(citation, { kinds: ['exercises'], gradedByTests: true }),
  ...facts(BOARDS, { attempts: 2, retries: true }),
  defects: [LIKELY_SEEN],
});

const polyglot: Benchmark = {
  ...exercises(POLYGLOT_POST),
  id: 'aider-polyglot',
  name: 'Aider polyglot',
  ...facts(POLYGLOT_TASKS, { tasks: 225, sizes: [4, 67, 138, 16], medianLines: 66 }),
  languages: fact({ JavaScript: 49, Java: 47, Go: 39, Python: 34, Rust: 30, 'C++': 26 }, POLYGLOT_TASKS),
  publicSince: fact('2024-12-21', POLYGLOT_POST),
  remarks: [
    remark('The headline allows a second try, made after seeing which tests failed.', BOARDS),
    remark('Sizes are the lengths of the example solutions, not of changes to code.', POLYGLOT_TASKS),
    remark(
      'The 225 were chosen from 697 Exercism exercises for being hard: no more than three of seven models solved each. They were public on Exercism before the set was.',
      POLYGLOT_POST,
    ),
  ],
};

const edit: Benchmark = {
  ...exercises(WRITE_UP),
  id: 'aider-edit',
  name: 'Aider edit',
  ...pythonTasks(133, WRITE_UP),
  publicSince: fact('2023-06', inferred(`The commit date of ${WRITE_UP.source}`)),
  remarks: [
    remark('The headline allows a second try, made after seeing which tests failed.', BOARDS),
    remark('Aider has retired this board.', BOARDS),
  ],
};

const refactor: Benchmark = {
  ...inAider,
  id: 'aider-refactor',
  name: 'Aider refactor',
  measures: 'refactorings completed',
  kinds: fact(['codebase-changes'], inferred(`Each task edits a file of a real project: ${REFACTOR.source}`)),
  ...pythonTasks(89, BOARDS),
  gradedByTests: fact(false, REFACTOR),
  ...facts(BOARDS, { attempts: 1, retries: false }),
  publicSince: fact('2023-12', inferred('The first commit of Aider-AI/refactor-benchmark')),
  remarks: [
    remark(
      "Every task is the same edit within one file: lifting a long method out of its class. Only the code's structure is checked, never its behaviour.",
      REFACTOR,
    ),
  ],
};

export const AIDER = [polyglot, edit, refactor];
