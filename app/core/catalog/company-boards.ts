// Benchmarks that a company built from its own code, or for its own language.
import { computed, fact, facts, inferred, primary, remark, secondHand } from './cite';
import { issueFixes } from './families';
import type { Benchmark } from './model';

const KOTLIN = primary('JetBrains/kotlin-web-site@72a34b6, data/benchmark/');
const ONE_COUNT = inferred(`Each row gives one count of tasks resolved: ${KOTLIN.source}`);

const kotlin: Benchmark = {
  ...issueFixes(KOTLIN),
  id: 'kotlin-bench',
  name: 'Kotlin Benchmark',
  ...facts(KOTLIN, { tasks: 105, languages: { Kotlin: 105 } }),
  ...facts(ONE_COUNT, { attempts: 1, runs: 1 }),
  runBy: fact(
    'maintainers',
    inferred(`The publisher announces the models that it is evaluating: ${KOTLIN.source}`),
  ),
  heldOut: fact(false, inferred(`The issues are those of public repositories: ${KOTLIN.source}`)),
  remarks: [
    remark('The tasks are real issues in 8 repositories.', KOTLIN),
    remark('The publisher, JetBrains, also makes Junie, one of the agents on the board.', KOTLIN),
  ],
};

const BC_TASKS = computed('microsoft/BC-Bench@7a509ed, dataset/');
const BC_BOARD = computed('microsoft/BC-Bench@7a509ed, docs/_data/bug-fix.json');
const BC_RUNS = inferred(`Each run has one result for each task: ${BC_BOARD.source}`);

const bcBench: Benchmark = {
  ...issueFixes(BC_BOARD),
  id: 'bc-bench',
  name: 'BC-Bench',
  measures: 'bugs fixed',
  ...facts(BC_TASKS, { kinds: ['codebase-changes'], languages: { AL: 101 }, medianLines: 9, heldOut: false }),
  ...facts(BC_BOARD, { tasks: 101, runs: 5 }),
  gradedByTests: fact(true, inferred(`Each run counts builds and resolved tasks: ${BC_BOARD.source}`)),
  ...facts(BC_RUNS, { attempts: 1, retries: false }),
  runBy: fact('maintainers', inferred(`Each run names a workflow run of the publisher: ${BC_BOARD.source}`)),
  spread: fact(
    { meaning: '95', coversTasks: false },
    inferred(`The intervals are too narrow to allow for the draw of 101 tasks: ${BC_BOARD.source}`),
  ),
  remarks: [remark('Rows were run on different versions of the benchmark.', BC_BOARD)],
};

const RAMP = secondHand('Two independent readers of labs.ramp.com/swebench');

const ramp: Benchmark = {
  ...issueFixes(RAMP),
  id: 'ramp-swe-bench-v2',
  name: 'Ramp SWE-Bench v2',
  gradedByTests: null,
  measures: 'tasks resolved',
  taskFamily: 'ramp-swe-bench',
  ...facts(RAMP, { tasks: 500, attempts: 1, retries: false, runs: 1, runBy: 'maintainers', heldOut: true }),
  harness: fact('mini-SWE-agent', RAMP),
  remarks: [
    remark("The tasks are private, and come from Ramp's production backend.", RAMP),
    remark('The work is partly graded by language models.', RAMP),
  ],
};

export const COMPANY_BOARDS: Benchmark[] = [
  kotlin,
  bcBench,
  ramp,
  {
    ...ramp,
    id: `${ramp.id}-agents`,
    name: `${ramp.name} by agent`,
    harness: null,
    mixesAgents: true,
    remarks: [...ramp.remarks, remark("Each model ran in its maker's own agent.", RAMP)],
  },
];
