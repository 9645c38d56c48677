import { defect, fact, facts, primary, remark } from './cite';
import { type Benchmark, UNKNOWN_BENCHMARK } from './model';

const MLE = primary('openai/mle-bench@783b15a, README.md');

// Machine-learning competitions are none of the kinds of work that a profile can name.
const mle: Benchmark = {
  ...UNKNOWN_BENCHMARK,
  measures: 'success in machine-learning competitions',
  unit: 'percent',
  taskFamily: 'mle-bench',
  ...facts(MLE, { instrument: 'frozen-tasks', spread: { meaning: 'standard-error', coversTasks: false } }),
  remarks: [
    remark('The ± is taken over seeds, of which the makers ask for at least three.', MLE),
    remark('Rows were allowed different running times: 12, 24 or 36 hours.', MLE),
  ],
};

export const OTHER_TASKS: Benchmark[] = [
  {
    ...mle,
    id: 'mle-bench',
    name: 'MLE-bench',
    tasks: fact(75, MLE),
    defects: [
      defect(
        'some of its tasks can be gamed',
        'The makers say that some tasks can be partly exploited, and plan to fix them and replace the board.',
        MLE,
      ),
    ],
  },
  { ...mle, id: 'mle-bench-lite', name: 'MLE-bench Lite', tasks: fact(22, MLE) },
];
