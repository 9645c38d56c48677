import { computed, fact, facts, notApplicable, primary, remark, secondHand, untraced } from './cite';
import { liveUse } from './families';
import { type Benchmark, type Citation, UNKNOWN_BENCHMARK } from './model';

const METHOD = primary('artificialanalysis.ai/methodology/intelligence-benchmarking, as of 2025');
const V4_0 = secondHand('rajrajhans.com/bookmarks/203');
const V4_3 = untraced('version 4.3 of the Artificial Analysis index');
const EPOCH_TABLE = 'epoch.ai/data/benchmark_data.zip, epoch_capabilities_index.csv';
const EPOCH_SCORES = secondHand('epoch.ai/data/benchmark_data.zip, eci_scores.csv');
const RANKINGS = primary('openrouter.ai/docs/api/api-reference/datasets/get-rankings-daily');

const blend = (citation: Citation): Benchmark => ({
  ...UNKNOWN_BENCHMARK,
  measures: 'points on a blended index',
  scoreLabel: 'Index',
  unit: 'points',
  instrument: fact('blend', citation),
  ...notApplicable(citation, 'sizes'),
});

const BY_VERSION = remark(
  'Each version blends different evaluations, so scores from two versions cannot be compared.',
  METHOD,
);

const artificialAnalysis = (citation: Citation): Benchmark => ({
  ...blend(citation),
  taskFamily: 'artificial-analysis',
  runBy: fact('maintainers', citation),
  remarks: [BY_VERSION],
});

export const INDEXES: Benchmark[] = [
  {
    ...artificialAnalysis(METHOD),
    id: 'artificial-analysis-2.0',
    name: 'Artificial Analysis index 2.0',
    blendParts: fact(['LiveCodeBench', 'SciCode', 'evaluations of skills other than coding'], METHOD),
    spread: fact({ meaning: '95', coversTasks: false }, METHOD),
    remarks: [
      BY_VERSION,
      remark('The makers put the 95% interval within one point, from rerunning some of the models.', METHOD),
    ],
  },
  {
    ...artificialAnalysis(V4_0),
    id: 'artificial-analysis-4.0',
    name: 'Artificial Analysis index 4.0',
    blendParts: fact(['Terminal-Bench Hard', 'SciCode', 'eight other evaluations'], V4_0),
    ...facts(V4_0, { attempts: 1, retries: false }),
    remarks: [BY_VERSION, remark('Coding makes up 25% of the index.', V4_0)],
  },
  {
    ...artificialAnalysis(V4_3),
    id: 'artificial-analysis-4.3',
    name: 'Artificial Analysis index 4.3',
    blendParts: fact(['Terminal-Bench 4.0', 'SciCode', 'eight other evaluations'], V4_3),
    remarks: [BY_VERSION, remark('Coding makes up 20% of the index.', V4_3)],
  },
  { ...artificialAnalysis(METHOD), id: 'artificial-analysis', name: 'Artificial Analysis index' },
  {
    ...blend(primary(EPOCH_TABLE)),
    id: 'epoch-capabilities-index',
    name: 'Epoch Capabilities Index',
    spread: fact({ meaning: '90', coversTasks: null }, EPOCH_SCORES),
    remarks: [
      remark('The older table has no interval: its "Confidence" column holds words.', computed(EPOCH_TABLE)),
    ],
  },
  {
    ...liveUse(RANKINGS),
    id: 'openrouter-usage',
    name: 'OpenRouter usage',
    measures: 'tokens sent through OpenRouter',
    scoreLabel: 'Tokens',
    unit: 'tokens',
    instrument: fact('usage', RANKINGS),
    ...notApplicable(RANKINGS, 'languages', 'harness'),
    remarks: [
      remark('The figures show how much a model is used on one service. Nothing is graded.', RANKINGS),
      remark('Each provider counts tokens its own way, so the rows are only roughly comparable.', RANKINGS),
    ],
  },
];
