import { computed, defect, fact, facts, inferred, notApplicable, primary, remark, secondHand } from './cite';
import { liveUse } from './families';
import { type Benchmark, UNKNOWN_BENCHMARK } from './model';

const RANKING_CODE = primary('lmarena/arena-rank@3900eae, README and models/bradley_terry.py');
const WEBDEV_POST = primary('blog.lmarena.ai/blog/2025/webdev-arena/');
const AGENT_POST = primary(
  "Arena's post, reprinted at news.chathome.org/news/agent-arena-causal-evaluation-of-agents-in-the-real-world-w6YLcK5V",
);
const HARD_TABLE = primary(
  'lmarena/arena-hard-auto@196f6b8, leaderboard/arena_hard_leaderboard_20240731.csv',
);
const HARD_SCRIPT = primary('lmarena/arena-hard-auto@b00effb, show_result.py');

const text: Benchmark = {
  ...liveUse(RANKING_CODE),
  id: 'arena-text',
  name: 'Arena text',
  measures: 'ratings from votes on chat answers',
  scoreLabel: 'Rating',
  unit: 'rating',
  ...facts(RANKING_CODE, { instrument: 'votes', kinds: ['chat'] }),
  ...notApplicable(RANKING_CODE, 'harness'),
  spread: fact(
    { meaning: '95', coversTasks: true },
    computed('huggingface.co/datasets/lmarena-ai/leaderboard-dataset, bounds against variance (2026-08-12)'),
  ),
  defects: [
    defect(
      'vendors have tested many variants in private and published only some',
      'A 2025 study found that some models are shown to voters more often than others, and that vendors tried variants in private, 27 before one launch, then chose which scores to release.',
      primary('huggingface.co/papers/2504.20879'),
    ),
  ],
  remarks: [
    remark(
      'A rating reflects which of two answers users preferred, not whether either was right.',
      RANKING_CODE,
    ),
    remark(
      'Arena has published a reply to the study of private testing.',
      primary('lmarena/lmarena.github.io, _posts/2025-05-09-our-response.md'),
    ),
  ],
};

const webdev: Benchmark = {
  ...liveUse(WEBDEV_POST),
  id: 'arena-webdev',
  name: 'Arena WebDev',
  measures: 'ratings from votes on new web apps',
  scoreLabel: 'Rating',
  unit: 'rating',
  ...facts(WEBDEV_POST, { instrument: 'votes', kinds: ['new-apps'] }),
  // This is a share and not a count, since there are no tasks to count.
  languages: fact({ TypeScript: 1 }, inferred(`The apps use React and TypeScript: ${WEBDEV_POST.source}`)),
  spread: fact({ meaning: '95', coversTasks: true }, inferred(`As on Arena text: ${RANKING_CODE.source}`)),
  remarks: [
    remark(
      'Since December 2024, users have voted between two web apps built from their prompt.',
      WEBDEV_POST,
    ),
    remark('It had gathered 288,203 votes by May 2026.', secondHand('aiwiki.ai/wiki/webdev_arena')),
  ],
};

const agent: Benchmark = {
  ...liveUse(AGENT_POST),
  id: 'arena-agent',
  name: 'Arena agent',
  measures: 'net improvement in live use',
  scoreLabel: 'Net improvement',
  unit: 'points',
  ...facts(AGENT_POST, { instrument: 'live-signals', spread: { meaning: '95', coversTasks: true } }),
  remarks: [
    remark(
      "Nobody votes here. Since 4 June 2026, users have been given a model at random, and the score is that model's effect on five signs of how the work went. It can be negative, and it is not a success rate.",
      AGENT_POST,
    ),
    remark(
      'The work is mixed: in one week, only 17.5% of 160,480 tasks were writing code.',
      secondHand('aib.vote/en/news/agent-arena-leaderboard-launch'),
    ),
  ],
};

const hard: Benchmark = {
  ...UNKNOWN_BENCHMARK,
  id: 'arena-hard',
  name: 'Arena-Hard',
  measures: 'wins against a baseline model, as judged by a model',
  scoreLabel: 'Win rate',
  // A judge's preference over a baseline is no count of tasks solved, so no band may be made from one.
  unit: 'points',
  ...facts(HARD_TABLE, { instrument: 'frozen-tasks', gradedByTests: false }),
  kinds: fact(['chat'], inferred(`A model judges answers to fixed prompts: ${HARD_TABLE.source}`)),
  spread: fact({ meaning: '95', coversTasks: null }, HARD_SCRIPT),
  remarks: [
    remark(
      'In the table of July 2024 the baseline is gpt-4-0314, which scores 50 by definition.',
      HARD_TABLE,
    ),
    remark(
      'The 2024 table gives 95% intervals. Later tables, with a column titled "CI (%)", give 90% intervals.',
      primary('lmarena/arena-hard-auto, show_result.py at b00effb and later'),
    ),
  ],
};

export const ARENA = [text, webdev, agent, hard];
