import { computed, defect, primary, remark, secondHand } from './cite';

const site = (file: string) => `SWE-bench/swe-bench.github.io@15491f1, ${file}`;
export const page = (name: string) => primary(site(`templates/pages/${name}.html`));
export const repository = (file: string) => primary(`SWE-bench/SWE-bench@7a21e05, ${file}`);
export const taskData = (set: string) =>
  computed(`SWE-bench/SWE-bench@9fa5614, data/SWE-bench_${set}/test.parquet`);

export const BOARD_FILE = 'SWE-bench/swe-bench.github.io@f1176b6, data/leaderboards.json';
const ANNOTATIONS = computed(
  'mariushobbhahn/SWEBench-verified-mini@1ce4320, data/external_data/ensembled_annotations_public.csv',
);
const OPENAI_AUDIT = primary(
  'OpenAI, February 2026, reprinted at pubt.io/view/C1949E2E0230FCEC126814EC994642D375B93B2D',
);

/** Faults in the Verified tasks themselves, whoever runs them. */
export const VERIFIED_TASK_DEFECTS = [
  {
    ...defect(
      'these tasks are known to have leaked into training data',
      'OpenAI concluded in February 2026 that SWE-bench Verified is contaminated.',
      OPENAI_AUDIT,
    ),
    isLeak: true as const,
  },
  defect(
    'some of its tests reject correct fixes',
    'OpenAI looked at the 138 of the 500 Verified tasks that models often fail. In at least 59.4% of those 138, the tests turn down correct fixes.',
    OPENAI_AUDIT,
  ),
  defect(
    'models appear to remember these tasks',
    'From the issue text alone, models picked the file to change on up to 76% of Verified tasks, against up to 53% in other repositories.',
    primary('arxiv.org/html/2506.12286v4'),
  ),
  defect(
    'many patches that pass its tests would not be merged',
    'In a METR study of March 2026, four maintainers of three repositories read 296 patches by agents and would have declined about half of those that passed the tests.',
    primary('METR, reprinted at news.routley.io/posts/many-swe-bench-passing-prs-would-not-be-merged.html'),
  ),
];

export const weakTests = (set: string, share: string) =>
  defect(
    'some of its tests let wrong fixes pass',
    `The UTBoost study found 36 SWE-bench tasks whose tests are too weak, and 345 wrong patches scored as passes. This touched ${share} of the entries on the ${set} board.`,
    secondHand('Abstract of arXiv 2506.09289, at chatpaper.com/paper/175585'),
  );

export const VERIFIED_DEFECTS = [...VERIFIED_TASK_DEFECTS, weakTests('Verified', '24.4%')];

export const screenedOut = (tasks: string) =>
  defect(
    'reviewers judged many of its tasks unfit',
    `Human reviewers voted to remove ${tasks} that they looked at.`,
    ANNOTATIONS,
  );

export const COPIED_FIXES = defect(
  'some submitted patches repeat the reference fix word for word',
  'The reference fix appears unchanged in 6.7% of the patches of an average Verified submission. The range is 0 to 13%, leaving out one outlier.',
  primary(site('data/posts/20251119-cheating.md')),
);

export const LEAKED_HISTORY = defect(
  'older runs could read the fix in the git history',
  'In older task images, an agent could find the real fix among later commits.',
  secondHand('leewoobin.com/posts/swe-bench-git-leak-benchmark-contamination/'),
);

/** A fault of the grader, so it reaches every board that the grader scores. */
export const FORGED_OUTPUT = defect(
  'its grader could be fooled before August 2026',
  'Until version 5.0.0 of the grader (17 August 2026), a patch that printed fake test results could be scored as a pass.',
  repository('CHANGELOG'),
);

export const VERIFIED_REMARKS = [
  remark('Of the 500 tasks, from 12 repositories, 231 (46%) come from Django.', taskData('Verified')),
  remark(
    'Reviewers put 194 of the 500 tasks at under 15 minutes of work for a person, and only 45 at over an hour.',
    ANNOTATIONS,
  ),
  remark(
    'Running the same agent again on Verified moves its score by 2.2 to 6.0 points.',
    primary('arxiv.org/html/2602.07150v1'),
  ),
];
