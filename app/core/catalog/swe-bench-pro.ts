import { computed, defect, fact, facts, inferred, primary, remark, secondHand, untraced } from './cite';
import { issueFixes } from './families';
import type { Benchmark } from './model';

const PAPER = primary(
  'The SWE-bench Pro paper, as swe_bench_pro_paper.txt in nilenso/swe-bench-pro-cost-token-time-analysis',
);
const BOARD = primary('scaleapi/SWE-bench_Pro-os@ca10a60, index.html');
const TASKS = computed(
  'Copies of the tasks: thecontextlab/swebench-pro-runner@454ed96, datasets/, and kimjune01/swebench-pro-audit@354b3c0',
);
const RELEASE = secondHand('aiwiki.ai/wiki/swe_bench_pro');
const V2 = untraced('SWE-bench Pro V2');

const pro: Benchmark = {
  ...issueFixes(PAPER),
  measures: 'fixes and features completed',
  taskFamily: 'swe-bench-pro',
};

const v1: Benchmark = {
  ...pro,
  id: 'swe-bench-pro',
  name: 'SWE-bench Pro',
  ...facts(PAPER, { tasks: 731, attempts: 1, retries: false }),
  languages: fact({ Go: 280, Python: 266, TypeScript: 141, JavaScript: 44 }, TASKS),
  ...facts(TASKS, { sizes: [0, 183, 356, 192], medianLines: 94 }),
  ...facts(BOARD, { harness: 'SWE-agent', runBy: 'maintainers' }),
  // The private sets are scored apart, so they do nothing for this score.
  heldOut: fact(false, PAPER),
  publicSince: fact('2025-09', RELEASE),
  spread: fact({ meaning: '95', coversTasks: true }, BOARD),
  defects: [
    defect(
      'some of its tasks do not say what their tests demand',
      'An independent audit found that at least 15.0% of the tasks are graded on behaviour that their text leaves open.',
      primary('kimjune01/swebench-pro-audit@354b3c0, README'),
    ),
    defect(
      'about 30% of its tasks are reported to be broken',
      'OpenAI is reported to have stopped recommending the set on 8 July 2026, putting the share of broken tasks near 30%.',
      untraced("OpenAI's review of SWE-bench Pro"),
    ),
  ],
  remarks: [
    remark(
      'This is the public set of V1. Another 858 held-out and 276 commercial tasks are private and are not in this score.',
      PAPER,
    ),
    remark('The makers left out changes of 10 lines or fewer.', PAPER),
    remark(
      "Scale's board on GitHub allows 250 turns at any cost and works out its ± over 730 tasks. Whether its main board does the same is not known.",
      BOARD,
    ),
    remark(
      "Scores that vendors report for themselves are said to run 10 to 30 points above Scale's.",
      untraced("vendors' own scores"),
    ),
  ],
};

// Which tasks were dropped is not known, so no count carries over from V1.
const v2: Benchmark = {
  ...pro,
  id: 'swe-bench-pro-v2',
  name: 'SWE-bench Pro V2',
  tasks: fact(642, V2),
  heldOut: fact(false, inferred(`Its tasks come from the public set of V1: ${V2.source}`)),
  publicSince: fact('2025-09', inferred(`Its tasks come from the public set of V1: ${RELEASE.source}`)),
  remarks: [remark('V2 is reported to be the 731 public tasks of V1, less 89.', V2)],
};

export const SWE_BENCH_PRO = [v1, v2];
