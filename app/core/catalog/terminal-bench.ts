import {
  computed,
  defect,
  fact,
  facts,
  inferred,
  notApplicable,
  primary,
  remark,
  secondHand,
  untraced,
} from './cite';
import { type Benchmark, type Citation, UNKNOWN_BENCHMARK } from './model';

const post = (name: string) => primary(`harbor-framework/terminal-bench-website, content/blog/${name}.mdx`);
const V1 = post('announcement');
const V1_RULES = primary('laude-institute/terminal-bench-leaderboard, README');
const V1_RUNS = computed("laude-institute/terminal-bench-leaderboard@8e1925a, each run's results.json");
const V2 = post('announcement-2-0');
const V2_TRIALS = secondHand('gist.github.com/simonw/3bff274abcbbbf8766e9437a542db248');
const V2_TABLE = 'epoch.ai/data/benchmark_data.zip, terminalbench_external.csv';
const V2_1 = post('terminal-bench-2-1');
const V4 = post('terminal-bench-4-0');
const V4_BOARD = untraced('the Terminal-Bench 4.0 board');

const V2_1_BOARD = secondHand('A copy of the board: alo-labs/valuerank@9f52801, tbench_entries.json');
const V3 = inferred(
  'As for the other versions; listed in harbor-framework/terminal-bench-website@077a69a1, lib/leaderboard.ts',
);
const V3_BOARD = untraced('the Terminal-Bench 3.0 board');
const V4_1_BOARD = untraced('the Terminal-Bench 4.1 board');
const VALS = secondHand("A copy of Vals's table: git-aarvin/mei@0af7bf1");
const REVIEW = untraced("Epoch AI's review of Terminal-Bench 4.0");

const SYSTEMS = remark('Each row is an agent and a model together.', V1);
// The post does not say which versions it concerns, so this is no defect of any one.
const INTEGRITY = remark(
  'The makers have removed or rescored Terminal-Bench entries that carried solutions or tests with them, or looked up answers online.',
  post('leaderboard-integrity-update'),
);

const version = (number: string, citation: Citation): Benchmark => ({
  ...UNKNOWN_BENCHMARK,
  id: `terminal-bench-${number}`,
  name: `Terminal-Bench ${number}`,
  measures: 'terminal tasks resolved',
  scoreLabel: 'Resolved',
  unit: 'percent',
  // How far the versions overlap is not known, so they are not counted as independent.
  taskFamily: 'terminal-bench',
  ...facts(citation, { instrument: 'frozen-tasks', kinds: ['terminal-tasks'], gradedByTests: true }),
  ...notApplicable(citation, 'sizes'),
  remarks: [SYSTEMS, INTEGRITY],
});

const meanOfFiveRuns = (citation: Citation) => facts(citation, { attempts: 1, retries: false, runs: 5 });

/** Version 4.1 grades the tasks of 4.0 again. */
const ofVersion4 = (board: Citation) => ({
  ...meanOfFiveRuns(board),
  ...facts(board, { tasks: 66, heldOut: false }),
  publicSince: fact('2026-08-28', V4),
});
const OWN_AGENTS = remark("Each model ran in one agent, often its maker's own.", V4_BOARD);
const RUNNER_UNSTATED = remark(
  'The sources do not say whether the maintainers or the makers of the agents ran the rows.',
  V4_BOARD,
);
const FAULTY_TASKS = defect(
  'a review found faults in 30 of its 66 tasks',
  'Epoch AI found defects in 30 of the 66 tasks.',
  REVIEW,
);

export const TERMINAL_BENCH: Benchmark[] = [
  {
    ...version('1.0', V1),
    ...meanOfFiveRuns(V1_RULES),
    ...facts(V1, { tasks: 80, heldOut: false, publicSince: '2025-05-19' }),
    runBy: fact('submitters', V1_RULES),
    remarks: [
      SYSTEMS,
      remark('The same model, Claude 4 Sonnet, scored from 12.75 to 50.5 in five different agents.', V1_RUNS),
      remark('In eight submissions, the standard deviation between runs was 1.4 to 4.7 points.', V1_RUNS),
      INTEGRITY,
    ],
  },
  {
    ...version('2.0', V2),
    ...meanOfFiveRuns(V2_TRIALS),
    tasks: fact(89, V2_1),
    ...facts(V2, { runBy: 'submitters', heldOut: false, publicSince: '2025-11-07' }),
    spread: fact({ meaning: '95', coversTasks: false }, inferred(`The size of the errors in ${V2_TABLE}`)),
    remarks: [
      SYSTEMS,
      remark(
        "Epoch's copy of the board calls the ± a standard error, but 167 of its 195 values are too large for that. They are very probably 95% half-widths over reruns.",
        inferred(V2_TABLE),
      ),
      remark(
        "Changing only the container's resources moved a score by 6 points.",
        primary('anthropic.com/engineering/infrastructure-noise'),
      ),
      INTEGRITY,
    ],
  },
  {
    ...version('2.1', V2_1),
    ...meanOfFiveRuns(inferred(`Its scores are whole counts of 445 attempts. ${V2_1_BOARD.source}`)),
    tasks: fact(89, V2_1),
    heldOut: fact(false, inferred(`Its tasks are those of 2.0: ${V2_1.source}`)),
    spread: fact({ meaning: 'standard-error', coversTasks: false }, V2_1_BOARD),
    publicSince: fact('2025-11-07', inferred(`Its tasks are those of 2.0, some repaired: ${V2_1.source}`)),
    remarks: [
      SYSTEMS,
      remark(
        "Released on 6 May 2026, it repairs 28 of the 89 tasks, which moved one agent's score by 12.1 points.",
        V2_1,
      ),
      remark('Its ± is one standard error, unlike those on 2.0 and 4.0.', V2_1_BOARD),
      INTEGRITY,
    ],
  },
  {
    ...version('3.0', V3),
    ...facts(V3_BOARD, { tasks: 74, publicSince: '2026-07-30' }),
  },
  {
    ...version('4.0', V4),
    ...ofVersion4(V4_BOARD),
    spread: fact({ meaning: '95', coversTasks: false }, V4_BOARD),
    defects: [FAULTY_TASKS],
    remarks: [
      SYSTEMS,
      OWN_AGENTS,
      RUNNER_UNSTATED,
      remark(
        'The ± reflects reruns only: one row shows 21.5 ± 3.3, where the draw of 66 tasks would give ± 9.9.',
        inferred(V4_BOARD.source),
      ),
      INTEGRITY,
    ],
  },
  {
    ...version('4.1', V4_1_BOARD),
    ...ofVersion4(V4_1_BOARD),
    spread: fact({ meaning: '95', coversTasks: false }, inferred(`As for 4.0. ${V4_BOARD.source}`)),
    defects: [
      defect(
        'a review found faults in 30 of its 66 tasks before they were regraded',
        'Epoch AI found defects in 30 of the 66 tasks in version 4.0. How many of them 4.1 fixes is not known.',
        REVIEW,
      ),
    ],
    remarks: [
      SYSTEMS,
      OWN_AGENTS,
      RUNNER_UNSTATED,
      remark('Released on 9 November 2026, it is a regrade of 4.0, on the same tasks.', V4_1_BOARD),
      remark('The 330 trials of a row are five attempts at each of 66 tasks.', V4_1_BOARD),
      INTEGRITY,
    ],
  },
  {
    ...version('4.0', V4),
    ...ofVersion4(VALS),
    id: 'terminal-bench-4.0-vals',
    name: 'Vals’s Terminal-Bench 4.0',
    ...facts(inferred(`Its scores are whole counts of 198 attempts. ${VALS.source}`), {
      attempts: 1,
      retries: false,
      runs: 3,
    }),
    runBy: fact('maintainers', VALS),
    defects: [FAULTY_TASKS],
    remarks: [remark('Vals ran the tasks itself. Its date, efforts and agent are not given.', VALS)],
  },
];
