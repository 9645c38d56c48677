import { computed, defect, fact, facts, inferred, primary, remark, secondHand } from './cite';
import { issueFixes } from './families';
import type { Benchmark } from './model';

const BOARD = primary(
  'deepswe.datacurve.ai/artifacts/v1.1/leaderboard-live.json, as kept in benchget/deepswe@fd30cd1',
);
const FIRST_BOARD = secondHand('A mirror of version 1: kimjune01/deepswe-run@91bd63c, leaderboard.json');
const TASKS = computed(
  "The publisher's patches at 6db64a4, for deepswe.datacurve.ai/artifacts/v1.1/tasks.json",
);
const REVIEW = secondHand(
  "Third-party reports of Epoch AI's review of 7 September 2026; the original has not been traced",
);

const current: Benchmark = {
  ...issueFixes(TASKS),
  // Saved reports and commands know version 1.1 by this id.
  id: 'deepswe',
  name: 'DeepSWE 1.1',
  measures: 'tasks passed',
  scoreLabel: 'Pass@1',
  taskFamily: 'deepswe',
  ...facts(BOARD, { tasks: 113, harness: 'mini-SWE-agent', attempts: 1, retries: false, runs: 4 }),
  languages: fact({ TypeScript: 35, Go: 34, Python: 34, JavaScript: 5, Rust: 5 }, TASKS),
  ...facts(TASKS, { sizes: [0, 0, 0, 113], medianLines: 642, heldOut: false }),
  runBy: fact('maintainers', inferred(`Every row comes from the publisher's own jobs: ${BOARD.source}`)),
  publicSince: fact('2026-05', FIRST_BOARD),
  spread: fact({ meaning: '95', coversTasks: false }, BOARD),
  defects: [
    defect(
      'some of its tests reject correct solutions',
      'Epoch AI found false failures in 23 of the 113 tasks. Of those, 15 are in Go.',
      REVIEW,
    ),
  ],
  remarks: [
    remark(
      'The tasks were written afresh for 91 repositories: 106 features, 4 fixes and 3 enhancements.',
      TASKS,
    ),
    remark('The published ± covers reruns only, not the draw of 113 tasks.', BOARD),
    remark(
      'The site draws some costs at newer prices than its file holds.',
      secondHand('Third-party reports of deepswe.datacurve.ai; the original has not been traced'),
    ),
  ],
};

const SAME_TASKS = inferred(`Version 1 lists the same tasks as ${TASKS.source}`);

export const DEEPSWE: Benchmark[] = [
  current,
  {
    ...current,
    id: 'deepswe-1.0',
    name: 'DeepSWE 1.0',
    ...facts(FIRST_BOARD, { tasks: 113, harness: 'mini-SWE-agent', runs: 4 }),
    ...facts(SAME_TASKS, { sizes: [0, 0, 0, 113], medianLines: 642 }),
    spread: null,
    defects: [],
    remarks: [remark('Version 1.1 replaced this board, and their scores cannot be compared.', FIRST_BOARD)],
  },
];
