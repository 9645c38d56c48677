import { computed, fact, facts, inferred, notApplicable, primary, remark } from './cite';
import { type Benchmark, UNKNOWN_BENCHMARK } from './model';
import { page, taskData, VERIFIED_DEFECTS, VERIFIED_REMARKS } from './swe-bench-findings';

const RESULTS = 'OpenHands/openhands-index-results@3015ac6';
const SCORES = primary(`${RESULTS}, scores.json`);
const BY_TASK = computed(`${RESULTS}, instance_results/`);
const ONE_RESULT = inferred(`Each task has one result: ${BY_TASK.source}`);
const MULTIMODAL_TASKS = computed('SWE-bench/swe-bench-multimodal-tasks@8d3ed32, tasks/');
const PUBLIC_TASKS = inferred(`The runs list the tasks of a public benchmark: ${BY_TASK.source}`);
const VERSIONS = remark('Rows were run in different versions of the agent.', SCORES);

const index: Benchmark = {
  ...UNKNOWN_BENCHMARK,
  measures: 'issues resolved',
  scoreLabel: 'Resolved',
  unit: 'percent',
  instrument: fact('frozen-tasks', BY_TASK),
  harness: fact('OpenHands', primary(`${RESULTS}, metadata.json`)),
  ...facts(ONE_RESULT, { attempts: 1, retries: false, runs: 1 }),
  runBy: fact('maintainers', inferred(`The logs of the runs are on OpenHands' own server: ${SCORES.source}`)),
  heldOut: fact(false, PUBLIC_TASKS),
  remarks: [VERSIONS],
};

const verified: Benchmark = {
  ...index,
  id: 'openhands-index-swe-bench',
  name: 'OpenHands SWE-bench',
  taskFamily: 'swe-bench',
  ...facts(page('original'), { kinds: ['codebase-changes'], gradedByTests: true, publicSince: '2023-10' }),
  tasks: fact(500, BY_TASK),
  ...facts(taskData('Verified'), { languages: { Python: 500 }, sizes: [330, 144, 24, 2], medianLines: 7 }),
  defects: VERIFIED_DEFECTS,
  remarks: [remark('The tasks are those of SWE-bench Verified.', BY_TASK), VERSIONS, ...VERIFIED_REMARKS],
};

const multimodal: Benchmark = {
  ...index,
  id: 'openhands-index-multimodal',
  name: 'OpenHands Multimodal',
  taskFamily: 'swe-bench-multimodal-dev',
  ...facts(page('multimodal'), { kinds: ['codebase-changes'], gradedByTests: true }),
  publicSince: fact('2024-10', page('index')),
  tasks: fact(68, SCORES),
  ...facts(MULTIMODAL_TASKS, { languages: { JavaScript: 68 }, sizes: [22, 25, 16, 5], medianLines: 18 }),
  remarks: [
    remark(
      "The score is over 68 solvable tasks in 5 repositories, not the 517 or 480 of SWE-bench Multimodal's own board.",
      SCORES,
    ),
    VERSIONS,
  ],
};

const swtBench: Benchmark = {
  ...index,
  id: 'openhands-index-swt-bench',
  name: 'OpenHands SWT-bench',
  measures: 'issues reproduced by a new test',
  scoreLabel: 'Reproduced',
  taskFamily: 'swe-bench',
  kinds: fact(['codebase-changes'], inferred(`Each task adds a test to a real project: ${BY_TASK.source}`)),
  gradedByTests: fact(
    true,
    inferred('The new test is run before and after the fix: logic-star-ai/swt-bench'),
  ),
  publicSince: verified.publicSince,
  tasks: fact(433, BY_TASK),
  languages: fact({ Python: 433 }, taskData('Verified')),
  defects: VERIFIED_DEFECTS.slice(0, 1),
  remarks: [
    remark('The task is to write a test for an issue of SWE-bench Verified, not to fix it.', PUBLIC_TASKS),
    VERSIONS,
  ],
};

const COMMIT0 = inferred(`The tasks are the Python libraries of commit-0/commit0: ${BY_TASK.source}`);
const commit0: Benchmark = {
  ...index,
  id: 'openhands-index-commit0',
  name: 'OpenHands Commit0',
  measures: 'whole libraries written from a specification',
  taskFamily: 'commit0',
  ...facts(COMMIT0, { kinds: ['new-apps'], gradedByTests: true, languages: { Python: 16 } }),
  tasks: fact(16, BY_TASK),
};

const GAIA = inferred(`The tasks are GAIA's questions for an assistant: ${BY_TASK.source}`);
const gaia: Benchmark = {
  ...index,
  id: 'openhands-index-gaia',
  name: 'OpenHands GAIA',
  measures: 'general questions answered',
  scoreLabel: 'Correct',
  taskFamily: 'gaia',
  ...facts(GAIA, { kinds: ['chat'], gradedByTests: false }),
  tasks: fact(165, BY_TASK),
  ...notApplicable(GAIA, 'languages', 'sizes'),
  remarks: [remark('These are not coding tasks.', GAIA), VERSIONS],
};

const BOARDS = [verified, multimodal, swtBench, commit0, gaia];

/** Each board has a twin for the few models that were also run in other agents. */
export const OPENHANDS_INDEX: Benchmark[] = [
  ...BOARDS,
  ...BOARDS.map((board) => ({
    ...board,
    id: `${board.id}-agents`,
    name: `${board.name} by agent`,
    harness: null,
  })),
];
