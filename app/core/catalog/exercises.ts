import { computed, defect, fact, facts, inferred, notApplicable, primary, remark } from './cite';
import { pythonTasks } from './families';
import { type Benchmark, type Citation, UNKNOWN_BENCHMARK } from './model';

const liveCodeBench = (file: string) => primary(`LiveCodeBench/LiveCodeBench@28fef95, ${file}`);
const CONTESTS = liveCodeBench('README');
const HUMANEVAL = computed('openai/human-eval@6d43fb9, data/HumanEval.jsonl.gz');
const HUMANEVAL_RELEASE = primary('openai/human-eval@6d43fb9');
const EVALPLUS = primary('evalplus/evalplus@26d6d00, README');
const EVALPLUS_BOARD = primary('evalplus.github.io, leaderboard.html');
const BIGCODE = primary('bigcode-project/bigcodebench@47eff25, README');
const BIGCODE_BOARD = primary('bigcode-bench.github.io, index.html');

/** One prompt and one answer, graded by tests: no agent takes part. */
const oneAnswer = (citation: Citation): Benchmark => ({
  ...UNKNOWN_BENCHMARK,
  measures: 'Python functions written correctly',
  scoreLabel: 'Pass@1',
  unit: 'percent',
  instrument: fact('frozen-tasks', citation),
  kinds: fact(['exercises'], citation),
  ...facts(citation, { gradedByTests: true, attempts: 1, retries: false, heldOut: false }),
  ...notApplicable(citation, 'harness'),
});

const greedy = (board: Citation) => fact(1, inferred(`Answers are decoded greedily: ${board.source}`));

// The task count and the dates depend on the window that the reader picks.
const contests: Benchmark = {
  ...oneAnswer(CONTESTS),
  id: 'livecodebench',
  name: 'LiveCodeBench',
  measures: 'contest problems solved',
  ...facts(CONTESTS, { instrument: 'rolling-tasks', runBy: 'both' }),
  languages: fact({ Python: 1 }, liveCodeBench('lcb_runner/prompts/code_generation.py')),
  defects: [
    defect(
      'some of its problems cannot be graded correctly',
      "The makers' errata name problems whose tests are wrong, that need interaction, or that have more than one right answer.",
      liveCodeBench('ERRATA.md'),
    ),
    defect(
      'some models appear to have been trained on its older problems',
      'DeepSeek models showed signs of having seen the problems set before September 2023.',
      CONTESTS,
    ),
  ],
  remarks: [
    remark(
      'A score depends on the dates chosen. The set grew from 400 problems in v1 to 1,055 in v6, dated May 2023 to April 2025.',
      CONTESTS,
    ),
    remark('By default a score is averaged over 10 answers to each problem.', CONTESTS),
  ],
};

const humanEval: Benchmark = {
  ...oneAnswer(EVALPLUS),
  ...pythonTasks(164, HUMANEVAL),
  taskFamily: 'humaneval',
  medianLines: fact(5.5, HUMANEVAL),
  runs: greedy(EVALPLUS_BOARD),
  publicSince: fact('2021-07', HUMANEVAL_RELEASE),
};
const SOLUTION_LENGTH = remark('The median size counts the non-blank lines of a solution.', HUMANEVAL);

const mbpp: Benchmark = {
  ...oneAnswer(EVALPLUS),
  ...pythonTasks(378, EVALPLUS),
  taskFamily: 'mbpp',
  runs: greedy(EVALPLUS_BOARD),
  publicSince: fact('2021', EVALPLUS),
};
const MBPP_COUNT = remark(
  'EvalPlus has scored 378 of the MBPP tasks since April 2024, though its board still says 399.',
  EVALPLUS,
);

const bigCode: Benchmark = {
  ...oneAnswer(BIGCODE),
  taskFamily: 'bigcodebench',
  runs: greedy(BIGCODE_BOARD),
  ...facts(BIGCODE, { runBy: 'both', publicSince: '2024-06-18' }),
  remarks: [
    remark(
      'The tasks rely on libraries, and are scored separately under two styles of prompt, Complete and Instruct.',
      BIGCODE,
    ),
  ],
};

export const EXERCISES: Benchmark[] = [
  contests,
  { ...humanEval, id: 'humaneval', name: 'HumanEval', remarks: [SOLUTION_LENGTH] },
  {
    ...humanEval,
    id: 'humaneval-plus',
    name: 'HumanEval+',
    remarks: [
      remark("Released in May 2023, this keeps HumanEval's tasks and has 80 times as many tests.", EVALPLUS),
      SOLUTION_LENGTH,
    ],
  },
  {
    ...mbpp,
    ...pythonTasks(378, inferred(`Scored on the same tasks as MBPP+: ${EVALPLUS.source}`)),
    id: 'mbpp',
    name: 'MBPP (EvalPlus)',
    remarks: [MBPP_COUNT],
  },
  {
    ...mbpp,
    id: 'mbpp-plus',
    name: 'MBPP+',
    remarks: [
      remark(
        'Released in November 2023, this takes tasks from MBPP and has 35 times as many tests.',
        EVALPLUS,
      ),
      MBPP_COUNT,
      remark('Scores rose by about 4 points when broken tasks were taken out.', EVALPLUS),
    ],
  },
  { ...bigCode, ...pythonTasks(1140, BIGCODE), id: 'bigcodebench', name: 'BigCodeBench' },
  { ...bigCode, ...pythonTasks(148, BIGCODE), id: 'bigcodebench-hard', name: 'BigCodeBench Hard' },
];
