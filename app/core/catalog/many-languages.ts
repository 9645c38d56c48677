import { computed, fact, facts, inferred, primary, remark } from './cite';
import { issueFixes } from './families';
import type { Benchmark } from './model';

const MULTI = primary('multi-swe-bench/multi-swe-bench@24f493f, README');
const POLY_PAPER = primary('arxiv.org/html/2504.08703v3');
const POLY = primary('amazon-science/SWE-PolyBench@9c836c5, README');
const LINE_COUNTS = computed(
  "A third party's line counts: nedn/swe-bench-analyze@662b0cc, augmented/*_loc_stats_augmented.csv",
);

const HINTS = remark(
  'Hints that name what each fix introduces were added on 18 September 2025, so scores from before and after may not be comparable.',
  inferred(`The change is announced in ${MULTI.source}`),
);

const multi: Benchmark = {
  ...issueFixes(MULTI),
  ...facts(MULTI, { heldOut: false, publicSince: '2025-04-03' }),
  taskFamily: 'multi-swe-bench',
  remarks: [HINTS],
};

const poly: Benchmark = {
  ...issueFixes(POLY_PAPER),
  heldOut: fact(false, POLY_PAPER),
  taskFamily: 'swe-polybench',
  runBy: fact('submitters', primary('amazon-science/SWE-PolyBench, README on the submission branch')),
  publicSince: fact('2025-04', inferred(`The number of the paper, ${POLY_PAPER.source}`)),
};

export const MANY_LANGUAGES: Benchmark[] = [
  {
    ...multi,
    id: 'multi-swe-bench',
    name: 'Multi-SWE-bench',
    tasks: fact(1632, MULTI),
    languages: fact(
      { Go: 428, JavaScript: 356, Rust: 239, TypeScript: 224, 'C++': 129, Java: 128, C: 128 },
      LINE_COUNTS,
    ),
    ...facts(LINE_COUNTS, { sizes: [374, 609, 429, 220], medianLines: 33 }),
    remarks: [
      HINTS,
      remark('Of the 1,632 tasks, from 39 repositories, 397 (24%) come from cli/cli.', LINE_COUNTS),
    ],
  },
  {
    ...multi,
    id: 'multi-swe-bench-mini',
    name: 'Multi-SWE-bench mini',
    tasks: fact(400, MULTI),
    remarks: [HINTS, remark('This subset has eight languages, where the full set has seven.', MULTI)],
  },
  { ...multi, id: 'multi-swe-bench-flash', name: 'Multi-SWE-bench flash', tasks: fact(300, MULTI) },
  {
    ...poly,
    id: 'swe-polybench',
    name: 'SWE-PolyBench',
    tasks: fact(2110, POLY_PAPER),
    languages: fact({ JavaScript: 1017, TypeScript: 729, Python: 199, Java: 165 }, POLY_PAPER),
    ...facts(LINE_COUNTS, { sizes: [774, 817, 412, 107], medianLines: 19 }),
    remarks: [remark('Of the 2,110 tasks, from 21 repositories, 496 (24%) come from Svelte.', LINE_COUNTS)],
  },
  {
    ...poly,
    id: 'swe-polybench-500',
    name: 'SWE-PolyBench 500',
    ...facts(POLY, { tasks: 500, languages: { JavaScript: 125, TypeScript: 125, Python: 125, Java: 125 } }),
    remarks: [
      remark('Two fifths of the tasks are fixes, two fifths features and one fifth refactorings.', POLY),
    ],
  },
  {
    ...poly,
    id: 'swe-polybench-verified',
    name: 'SWE-PolyBench Verified',
    ...facts(POLY, { tasks: 382, languages: { Python: 113, JavaScript: 100, TypeScript: 100, Java: 72 } }),
    remarks: [
      remark(
        "The makers' counts by language come to 385, not 382. They later removed some of the Java tasks.",
        POLY,
      ),
    ],
  },
];
