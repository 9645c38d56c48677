import { computed, defect, fact, facts, inferred, primary, remark, secondHand } from './cite';
import { type Benchmark, UNKNOWN_BENCHMARK } from './model';

const README = primary('LiveBench/LiveBench@b0fb577, README');
const CHANGELOG = primary('LiveBench/LiveBench@b0fb577, changelog');
const CATEGORIES = primary('LiveBench/new-livebench@5b4fdee, public/categories_2026_06_25.json');
const COUNTS = computed('LiveBench/new-livebench@5b4fdee, public/cost_2026_06_25.csv');

const OLD_QUESTIONS = defect(
  'its older coding questions were probably in the training data',
  'The maintainers believe that their coding questions from before April 2025 are probably heavily contaminated.',
  CHANGELOG,
);

// Each release replaces questions, so there is no one task count or date of publication.
const released: Benchmark = {
  ...UNKNOWN_BENCHMARK,
  taskFamily: 'livebench',
  ...facts(README, { runBy: 'maintainers', heldOut: true }),
};

const WITHHELD = remark(
  'LiveBench began in June 2024. Its newest questions are kept private for a while, then published.',
  README,
);

const SECOND = secondHand("Third parties' readers of livebench.ai/data");

// How its answers are graded is not known, so a score is not taken for a rate of passes.
const version2: Benchmark = {
  ...UNKNOWN_BENCHMARK,
  unit: 'points',
  taskFamily: 'livebench-2.0',
  ...facts(SECOND, { instrument: 'rolling-tasks', runBy: 'maintainers' }),
  remarks: [
    remark(
      'Version 2.0 began in October 2026 with new tasks. Its scores cannot be compared with earlier ones.',
      SECOND,
    ),
  ],
};

export const LIVEBENCH: Benchmark[] = [
  {
    ...released,
    id: 'livebench',
    name: 'LiveBench',
    measures: 'an average over seven categories, two of them code',
    unit: 'points',
    instrument: fact('blend', README),
    blendParts: fact(
      [
        'Coding',
        'Agentic coding',
        'Reasoning',
        'Mathematics',
        'Data analysis',
        'Language',
        'Instruction following',
      ],
      CATEGORIES,
    ),
    defects: [OLD_QUESTIONS],
    remarks: [WITHHELD],
  },
  {
    ...released,
    id: 'livebench-coding',
    name: 'LiveBench coding',
    measures: 'code generation and completion questions answered correctly',
    unit: 'percent',
    instrument: fact('rolling-tasks', README),
    kinds: fact(['exercises'], inferred(`The names of its tasks in ${CATEGORIES.source}`)),
    defects: [OLD_QUESTIONS],
    remarks: [
      WITHHELD,
      remark('The release of 25 June 2026 has 71 generation and 46 completion questions.', COUNTS),
    ],
  },
  {
    ...released,
    id: 'livebench-agentic-coding',
    name: 'LiveBench agentic coding',
    measures: 'issues resolved',
    unit: 'percent',
    instrument: fact('rolling-tasks', README),
    ...facts(CHANGELOG, { kinds: ['codebase-changes'], harness: 'mini-SWE-agent' }),
    languages: fact({ TypeScript: 30, JavaScript: 22, Python: 20 }, COUNTS),
    remarks: [
      WITHHELD,
      remark('The release of 25 June 2026 has 72 tasks; the language mix is that of this release.', COUNTS),
      remark('Since October 2025 the agent has been allowed 250 steps.', CHANGELOG),
    ],
  },
  {
    ...version2,
    id: 'livebench-2.0',
    name: 'LiveBench 2.0',
    measures: 'a weighted average over seven categories',
    instrument: fact('blend', SECOND),
    blendParts: fact(
      ['Long agentic', 'Coding', 'Reasoning', 'Browser', 'Data analysis', 'Research', 'Design'],
      SECOND,
    ),
  },
  {
    ...version2,
    id: 'livebench-2.0-coding',
    name: 'LiveBench 2.0 coding',
    measures: 'points on coding tasks',
  },
  {
    ...version2,
    id: 'livebench-2.0-long-agentic',
    name: 'LiveBench 2.0 long agentic',
    measures: 'points on long tasks for an agent',
  },
];
