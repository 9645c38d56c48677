import { capitalise, formatCount, listOf, plural, sentences } from '../base';
import type { PairTest } from '../findings/pair-test';
import type { Standing } from '../findings/standing';
import { failsOn } from '../method/compare/versus';
import { countAgainst, excludesZero, type NoTaskResults, relationByBands } from '../method/pair/pair';
import type { PairKeys } from '../model/pair-choice';
import { attemptWords } from './board-terms';
import { formatScore } from './scores';
import type { WordedBoard, WordedPair } from './worded-board';

/** The row that did better on the shared tasks, then the other. */
const byTasks = ({ a, b }: WordedPair, { margin }: PairTest): [Standing, Standing] =>
  margin < 0 ? [b, a] : [a, b];

const points = (margin: number) => `${Math.abs(margin).toFixed(1)} points`;

function tally({ outcomes, margin, tasks }: PairTest): string {
  if (!outcomes) return `${points(margin)} over ${plural(tasks, 'task')}`;
  const { won, lost } = outcomes;
  return `${plural(Math.max(won, lost), 'task')} to ${formatCount(Math.min(won, lost))}`;
}

/** What sets the two runs apart, where the verdict holds that against the board. */
function unlike({ a, b, board }: WordedPair): string[] {
  const budgets = failsOn(board, 'attempts');
  return [
    failsOn(board, 'harness') &&
      a.harness !== b.harness &&
      `${a.harness ?? 'an unstated harness'} against ${b.harness ?? 'an unstated harness'}`,
    budgets &&
      a.attempts !== null &&
      b.attempts !== null &&
      a.attempts !== b.attempts &&
      `${attemptWords(a.attempts)} against ${attemptWords(b.attempts)}`,
    budgets &&
      !board.matching?.judged &&
      a.tasks !== null &&
      b.tasks !== null &&
      a.tasks !== b.tasks &&
      `${plural(a.tasks, 'task')} against ${formatCount(b.tasks)}`,
  ].filter((part) => part !== false);
}

/** The bands decide, so the headline always opens with what they say. */
export function pairHeadline(pair: WordedPair): string {
  const { a, b, test } = pair;
  const stands = relationByBands(pair);
  if (!stands) return `This board cannot say whether ${a.name} is ahead of ${b.name}`;
  const [first, second] = stands === 'behind' ? [b, a] : [a, b];
  const claim = `${first.name} ${stands === 'tie' ? 'ties with' : 'is ahead of'} ${second.name} on this board`;
  if (unlike(pair).length > 0) return `${claim}, but they were not run alike`;
  if (!test?.separated) return claim;
  const [better] = byTasks(pair, test);
  if (stands !== 'tie' && better === first) return claim;
  return `${claim}, ${better === first ? 'but' : `though ${better.name}`} does better task by task`;
}

function bandWords(pair: WordedPair): string {
  const { a, b, board } = pair;
  const stands = relationByBands(pair);
  if (!stands) {
    const bare = [a, b].filter((row) => !row.band).map(({ name }) => name);
    return `${listOf(bare)} ${bare.length > 1 ? 'have' : 'has'} no band, so a gap cannot be told from noise.`;
  }
  const [first, second] = (stands === 'behind' ? [b, a] : [a, b]).map(({ score }) =>
    formatScore(score, board.scale),
  );
  return `${board.matching?.judged ? 'On work like yours they' : 'They'} score ${first ?? ''} and ${second ?? ''}, and their bands ${stands === 'tie' ? 'overlap, so the scores cannot tell them apart' : 'do not overlap'}.`;
}

function taskWords(pair: WordedPair, test: PairTest): string {
  const stands = relationByBands(pair);
  const [better] = byTasks(pair, test);
  const leader = stands === 'ahead' ? pair.a : stands === 'behind' ? pair.b : null;
  if (test.separated) {
    const found = `${better.name} wins by ${tally(test)}, which is more than chance explains.`;
    return leader === better
      ? `A second look, task by task, agrees: ${found}`
      : `In a second look, task by task, ${found} That does not change the verdict: the bands decide.`;
  }
  const look = excludesZero(test.interval)
    ? `leans to ${better.name}, by ${tally(test)}, but ${test.boardPairs > 1 ? 'a board with this many pairs shows such gaps by chance' : 'so small a gap can still be chance'}`
    : Math.abs(test.margin) < 1e-9
      ? 'finds them level'
      : `cannot tell them apart${stands === 'tie' ? ' either' : ''}: ${better.name} wins by ${tally(test)}, which chance could explain`;
  return sentences(
    `A second look, task by task, ${look}.`,
    leader && 'So it does not confirm the lead, which rests on the bands alone.',
  );
}

export const pairLede = (pair: WordedPair): string =>
  sentences(bandWords(pair), pair.test && taskWords(pair, pair.test));

/** Cautions that apply to every comparison on the board. */
export function boardCautions({ name, verdict, questions, matching }: WordedPair['board']): string[] {
  const doubted = questions.some(({ checks }) =>
    checks.some(({ id, result }) => id === 'bands' && result === 'unknown'),
  );
  return [
    verdict === 'prior' &&
      `${name} is a prior, not a prediction: a lead or a tie here may not hold for your work.`,
    matching?.judged &&
      'The bands are weighted to work like yours. Any task-by-task figures are not: they count every task that both rows ran.',
    doubted && 'It is not known that these bands cover the draw of tasks, so they may be too narrow.',
  ].filter((caution) => typeof caution === 'string');
}

export function pairCautions(pair: WordedPair): string[] {
  const { a, b, board, test } = pair;
  const differences = unlike(pair);
  const rescored =
    test &&
    !board.matching?.judged &&
    [a, b].some((row) => row.publishedScore !== null && row.tasks !== test.tasks);
  return [
    differences.length > 0 &&
      `They were not run alike (${differences.join('; ')}), so a gap need not come from the models.`,
    ...boardCautions(board),
    rescored &&
      `The bands count only the tasks that every candidate ran, while the second look counts all ${plural(test.tasks, 'task')} that these two ran.`,
  ].filter((caution) => typeof caution === 'string');
}

const LACKS: Record<NoTaskResults, (names: string) => string> = {
  'first-try': (names) =>
    `First-try scores are shown for ${names}, and the board does not say which tasks passed at the first try.`,
  'set-aside': (names) =>
    `The task-by-task results of ${names} disagree with the published score, and were set aside.`,
  unpublished: (names) => `There are no usable task-by-task results for ${names}.`,
};

/** Why the pair cannot be tested task by task, and what that leaves unknown. */
export function missingWords(pair: WordedPair): string {
  const { lacks, board } = pair;
  const reasons = Object.entries(LACKS).map(([lack, words]) => {
    const names = lacks.filter(({ why }) => why === lack).map(({ row }) => row.name);
    return names.length > 0 && words(listOf(names));
  });
  return sentences(
    ...reasons,
    lacks.length === 0 && 'These two cannot be tested on tasks that both ran.',
    board.scale.unit === 'percent'
      ? 'So it is not known where one succeeds and the other fails, or how the gap varies between repositories.'
      : 'This board gives one figure a row, which says nothing of how the gap varies between tasks or repositories.',
    relationByBands(pair) === 'tie' && 'A real but small lead can hide inside a tie.',
  );
}

export function unseenWords({ a, b }: WordedPair, { nextRepository, repositories }: PairTest): string {
  if (!nextRepository) {
    return repositories.length === 0
      ? 'The tasks’ repositories are not known, so there is no range for a repository that the board never saw.'
      : `The tasks come from ${plural(repositories.length, 'repository', 'repositories')}, which cannot give a range for one that the board never saw.`;
  }
  const { low, high } = nextRepository.range;
  const opening = 'In a repository that the board never saw, on tasks like these, expect';

  const [least, most] = low > 0 ? [low, high] : [-high, -low];
  return sentences(
    excludesZero(nextRepository.range)
      ? `${opening} ${(low > 0 ? a : b).name} to do better by ${least.toFixed(1)} to ${points(most)}.`
      : `${opening} anything from ${points(low)} in favour of ${b.name} to ${points(high)} in favour of ${a.name}. Either could do better there.`,
    `That is an estimate from ${plural(repositories.length, 'repository', 'repositories')}, and does not change the verdict.`,
    // Few repositories often hide their spread in the noise, and the range then shrinks to that of the mean.
    nextRepository.tau === 0 &&
      'Their margins vary no more than chance would explain, so the range may be too narrow.',
  );
}

/** The statistical test's name and figures, for readers who want to check it. */
export function testDetails({ outcomes, p, separated, boardPairs, nextRepository }: PairTest): string {
  return sentences(
    `${outcomes ? 'Exact two-sided McNemar test' : 'Paired t test on per-task rates'}: p ${p < 0.0001 ? '< 0.0001' : `= ${p.toPrecision(2)}`}.`,
    `With Holm’s correction at 0.05 over the board’s ${plural(boardPairs, 'pair')}, it ${separated ? 'separates' : 'does not separate'} the two.`,
    'The 95% interval is for this pair alone.',
    nextRepository &&
      `The range for an unseen repository is a random-effects prediction interval (DerSimonian–Laird, τ = ${points(nextRepository.tau)}).`,
  );
}

/** One line for under the band chart. */
export function shortlistWords(pair: WordedPair): string {
  if (!pair.test) return '';
  const [better, worse] = byTasks(pair, pair.test);
  const name = better.key === pair.board.rows[0]?.key ? 'the leader' : better.name;
  return `Task by task${pair.board.matching ? ', on all the tasks' : ''}, ${name} does better than ${worse.name}, by ${tally(pair.test)}${unlike(pair).length > 0 ? ', but they were not run alike' : ''}.`;
}

export const pairOriginWords = (asked: PairKeys, shown: PairKeys): string =>
  asked.board === shown.board && asked.a === shown.a && asked.b === shown.b
    ? 'The author chose this pair.'
    : 'The pair that the author chose is no longer among the candidates, so this is the default pair.';

export function againstHeadline(board: WordedBoard, base: Standing): string {
  const counts = countAgainst(board, base);
  if (!counts) return `${base.name} has no band, so no candidate can be judged against it`;
  const { ahead, tie, behind, bare } = counts;
  const rest = [
    tie > 0 && `${plural(tie, 'ties', 'tie')} with it`,
    behind > 0 && `${plural(behind, 'is', 'are')} behind`,
    bare > 0 && `${plural(bare, 'has', 'have')} no band`,
  ].filter((part) => part !== false);
  const lead = ahead > 0 ? plural(ahead, 'candidate is', 'candidates are') : 'No candidate is';
  return `${lead} ahead of ${base.name} on this board${rest.length > 0 ? `; ${listOf(rest)}` : ''}`;
}

export const unlikeCaution = (board: WordedBoard): string[] =>
  failsOn(board, 'harness', 'attempts')
    ? ['These rows were not all run alike, so a gap need not come from the models.']
    : [];

export function pairedTestWords({ test }: WordedPair): string {
  if (!test) return '–';
  const side = test.margin > 0 ? 'better' : 'worse';
  return test.separated ? capitalise(side) : excludesZero(test.interval) ? `Leans ${side}` : 'Cannot tell';
}
