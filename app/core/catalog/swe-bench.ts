import { computed, fact, facts, inferred, primary, remark, secondHand } from './cite';
import { issueFixes, pythonTasks, testedChanges } from './families';
import type { Benchmark } from './model';
import {
  BOARD_FILE,
  COPIED_FIXES,
  FORGED_OUTPUT,
  LEAKED_HISTORY,
  page,
  repository,
  screenedOut,
  taskData,
  VERIFIED_DEFECTS,
  VERIFIED_REMARKS,
  VERIFIED_TASK_DEFECTS,
  weakTests,
} from './swe-bench-findings';

const DJANGO_TIMELINE = secondHand('thibaudcolas/timeline-of-django, ai-training/swe-bench/README.md');
const MULTIMODAL_TASKS = computed('SWE-bench/swe-bench-multimodal-tasks@8d3ed32, tasks/ (test split)');
const EPOCH_TABLE = 'epoch.ai/data/benchmark_data.zip, swe_bench_verified.csv';
const HAL = 'fsndzomga/hal-frontend@e70591c';
const HAL_CODE = secondHand(`A copy of the HAL site: ${HAL}, utils/db.py`);

const original: Benchmark = {
  ...issueFixes(page('original')),
  taskFamily: 'swe-bench',
  ...facts(page('original'), { heldOut: false, publicSince: '2023-10' }),
};

const submitted: Benchmark = {
  ...original,
  runs: fact(1, inferred(`One patch is submitted for each task: ${page('submit').source}`)),
  runBy: fact('submitters', page('submit')),
};

const full: Benchmark = {
  ...submitted,
  id: 'swe-bench-full',
  name: 'SWE-bench Full',
  ...pythonTasks(2294, page('original')),
  defects: [screenedOut('1,160 (68.3%) of the 1,699 tasks'), FORGED_OUTPUT],
  remarks: [remark('Of the 2,294 tasks, from 12 repositories, 850 come from Django.', DJANGO_TIMELINE)],
};

const lite: Benchmark = {
  ...submitted,
  id: 'swe-bench-lite',
  name: 'SWE-bench Lite',
  ...pythonTasks(300, taskData('Lite')),
  ...facts(taskData('Lite'), { sizes: [220, 72, 8, 0], medianLines: 6 }),
  defects: [screenedOut('133 of the 231 Lite tasks'), weakTests('Lite', '40.9%'), FORGED_OUTPUT],
  remarks: [
    remark('Lite admits only fixes that edit one file, in three places at most.', page('lite')),
    remark('Lite was picked in March 2024 from tasks that were already public.', page('index')),
    remark('Of the 300 tasks, 114 (38%) come from Django and 93 are in Verified too.', taskData('Lite')),
  ],
};

const verified: Benchmark = {
  ...submitted,
  id: 'swe-bench-verified',
  name: 'SWE-bench Verified',
  ...pythonTasks(500, taskData('Verified')),
  ...facts(taskData('Verified'), { sizes: [330, 144, 24, 2], medianLines: 7, heldOut: false }),
  defects: [...VERIFIED_DEFECTS, COPIED_FIXES, LEAKED_HISTORY, FORGED_OUTPUT],
  remarks: [
    remark('Entries may use any harness, including ones that make several attempts.', page('verified')),
    remark('Verified was picked in August 2024 from tasks that were already public.', repository('README')),
    ...VERIFIED_REMARKS,
  ],
};

const bashOnly: Benchmark = {
  ...verified,
  id: 'swe-bench-bash-only',
  name: 'SWE-bench bash-only',
  ...facts(page('verified'), { harness: 'mini-SWE-agent', runBy: 'maintainers' }),
  ...facts(computed(BOARD_FILE), { attempts: 1, retries: false }),
  defects: [...VERIFIED_DEFECTS, LEAKED_HISTORY, FORGED_OUTPUT],
  remarks: [
    remark('The tasks are those of SWE-bench Verified.', page('verified')),
    remark('Scores from mini-SWE-agent 1.x and 2.x may not be comparable.', page('verified')),
    ...VERIFIED_REMARKS,
  ],
};

const multilingual: Benchmark = {
  ...submitted,
  id: 'swe-bench-multilingual',
  name: 'SWE-bench Multilingual',
  taskFamily: 'swe-bench-multilingual',
  ...testedChanges(page('multilingual')),
  ...facts(taskData('Multilingual'), { tasks: 300, medianLines: 10, heldOut: false }),
  languages: fact(
    { Ruby: 44, Java: 43, Rust: 43, PHP: 43, Go: 42, C: 30, JavaScript: 28, TypeScript: 15, 'C++': 12 },
    taskData('Multilingual'),
  ),
  sizes: fact([152, 106, 33, 9], taskData('Multilingual')),
  runBy: null,
  publicSince: fact('2025-05', repository('CHANGELOG (4.0.1)')),
  defects: [FORGED_OUTPUT],
  remarks: [
    remark('Every row is run in the same environment.', page('multilingual-leaderboard')),
    remark(
      'Language matters here: the same agent fixed 58.1% of the 43 Rust tasks but 28.6% of the 42 in C or C++.',
      page('multilingual'),
    ),
    remark('The tasks come from 41 repositories, and none is in Python.', taskData('Multilingual')),
  ],
};

const withImages: Benchmark = {
  ...submitted,
  measures: 'issues with images resolved',
  taskFamily: 'swe-bench-multimodal',
  ...testedChanges(page('multimodal')),
  publicSince: fact('2024-10', page('index')),
  defects: [FORGED_OUTPUT],
};

const PRIVATE_GRADING = remark(
  'Grading of the test split was made private in January 2025.',
  repository('README'),
);
const NOW_PUBLIC = remark('By August 2026 the fixes and tests of 480 tasks were public.', MULTIMODAL_TASKS);

const multimodal: Benchmark = {
  ...withImages,
  id: 'swe-bench-multimodal',
  name: 'SWE-bench Multimodal',
  tasks: fact(517, page('multimodal')),
  // A share, since nobody has counted the languages of this release.
  languages: fact({ JavaScript: 1 }, inferred(`Nearly all JavaScript: ${page('multimodal').source}`)),
  heldOut: fact(false, inferred(`The later release is public: ${MULTIMODAL_TASKS.source}`)),
  remarks: [
    remark('Every score on the board of December 2025 fits a set of 517 tasks.', computed(BOARD_FILE)),
    remark('Another count of an early release found 510 tasks in 12 repositories.', DJANGO_TIMELINE),
    PRIVATE_GRADING,
    NOW_PUBLIC,
  ],
};

const multimodal2026: Benchmark = {
  ...withImages,
  id: 'swe-bench-multimodal-2026-08',
  name: 'SWE-bench Multimodal (August 2026)',
  ...facts(MULTIMODAL_TASKS, { tasks: 480, sizes: [126, 188, 101, 65], medianLines: 29.5, heldOut: false }),
  languages: fact({ JavaScript: 473, TypeScript: 6 }, MULTIMODAL_TASKS),
  remarks: [
    remark(
      'Of the 480 tasks, 133 (28%) come from one of the 11 repositories, and one edits neither JavaScript nor TypeScript.',
      MULTIMODAL_TASKS,
    ),
    PRIVATE_GRADING,
    NOW_PUBLIC,
  ],
};

// Which tasks the two subsets below keep is not known, so they take no sizes from Verified.
const PART_OF_VERIFIED = inferred(`A part of Verified, which is all Python: ${taskData('Verified').source}`);
const EPOCH_ERRORS = `Worked back from the scores and errors in ${EPOCH_TABLE}`;

const epoch: Benchmark = {
  ...original,
  id: 'swe-bench-verified-epoch',
  name: 'SWE-bench Verified (Epoch)',
  tasks: fact(484, inferred(EPOCH_ERRORS)),
  languages: fact({ Python: 484 }, PART_OF_VERIFIED),
  runBy: fact('maintainers', primary(EPOCH_TABLE)),
  spread: fact({ meaning: 'standard-error', coversTasks: true }, inferred(EPOCH_ERRORS)),
  defects: VERIFIED_TASK_DEFECTS,
  remarks: [
    remark(
      'Epoch AI makes these runs itself. The errors of 28 of its 35 rows fit 484 tasks rather than 500; the other rows fit 462 to 485.',
      computed(EPOCH_TABLE),
    ),
  ],
};

const mini: Benchmark = {
  ...original,
  id: 'swe-bench-verified-mini',
  name: 'SWE-bench Verified Mini',
  tasks: fact(50, secondHand(`A copy of the HAL site: ${HAL}, page template`)),
  languages: fact({ Python: 50 }, PART_OF_VERIFIED),
  spread: fact({ meaning: 'range', coversTasks: false }, HAL_CODE),
  remarks: [
    remark(
      'What HAL calls a confidence interval is the lowest and highest score of its runs, of which a row has one or two.',
      HAL_CODE,
    ),
    remark(
      'The tasks are drawn from SWE-bench Verified, so the faults found there may reach them too.',
      inferred(`The name of the set in ${HAL}`),
    ),
  ],
};

export const SWE_BENCH = [
  full,
  lite,
  verified,
  bashOnly,
  multilingual,
  multimodal,
  multimodal2026,
  epoch,
  mini,
];
