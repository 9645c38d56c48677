import { computed, defect, fact, facts, remark, secondHand, untraced } from './cite';
import { type Benchmark, UNKNOWN_BENCHMARK } from './model';

const EPOCH = 'epoch.ai/data/benchmark_data.zip';
const FRONTIER = secondHand("Third parties' accounts of cognition.com/frontiercode");
const FRONTIER_TABLE = secondHand(`Epoch AI's copy: ${EPOCH}, frontiercode_external.csv`);
const FRONTIER_2 = secondHand("Third parties' accounts of cognition.com/data/frontier-code-2.0/data.json");
const CURSOR_METHOD = secondHand("Third parties' accounts of cursor.com/blog/cursorbench");
const CURSOR = untraced('CursorBench');

const frontierCode: Benchmark = {
  ...UNKNOWN_BENCHMARK,
  measures: 'points on a rubric for changes that could be merged',
  unit: 'points',
  taskFamily: 'frontiercode',
  ...facts(FRONTIER, { instrument: 'frozen-tasks', kinds: ['codebase-changes'], runBy: 'maintainers' }),
  remarks: [
    remark('The score is a weighted rubric, not a rate of passes.', FRONTIER),
    remark('Cognition runs the board, and has models of its own on it.', FRONTIER_TABLE),
  ],
};

/** Boards that makers of coding agents publish. */
export const VENDOR_BOARDS: Benchmark[] = [
  { ...frontierCode, id: 'frontiercode', name: 'FrontierCode', runs: fact(5, FRONTIER_TABLE) },
  { ...frontierCode, id: 'frontiercode-2.0', name: 'FrontierCode 2.0', tasks: fact(132, FRONTIER_2) },
  {
    ...UNKNOWN_BENCHMARK,
    id: 'cursorbench',
    name: 'CursorBench',
    measures: "scores on Cursor's own coding tasks",
    unit: 'percent',
    instrument: fact('rolling-tasks', CURSOR_METHOD),
    kinds: fact(['codebase-changes'], CURSOR_METHOD),
    ...facts(CURSOR_METHOD, { gradedByTests: false, heldOut: true, runBy: 'maintainers' }),
    defects: [
      defect(
        'the copy of its table mixes two versions',
        "Epoch AI's copy of August 2026 mixes versions 3.1 and 3.2, and does not say which row is of which.",
        CURSOR,
      ),
    ],
    remarks: [
      remark(
        "The tasks are private, come from Cursor's own engineers, and are graded by an agent.",
        CURSOR_METHOD,
      ),
      remark(
        'The table gives no count of tasks and no interval.',
        computed(`${EPOCH}, cursorbench_external.csv`),
      ),
    ],
  },
];
