import { countInWords, formatDay, formatShare, listOf, plural, sentences, verb } from '../base';
import { FEWEST_SLICE_TASKS, type LanguageBoard } from '../method/parts/best-for';
import { displayName } from '../names';
import { signedPoints } from './scores';

const MOST_EFFECTS = 3;

const leadersOf = ({ whole }: LanguageBoard) =>
  [...whole.models.values()].filter(({ shortlisted }) => shortlisted).map(({ model }) => displayName(model));

/** "A and B tie for first", "A leads". */
function leadersWords(board: LanguageBoard): string {
  const [tied, [first]] = [leadersOf(board), board.whole.models.values()];
  if (tied.length === 0) return `${displayName(first?.model ?? '')} is listed first, with no band`;
  return `${listOf(tied, 5)} ${verb(tied, 'leads', 'tie for first')}`;
}

export function languageTitle(language: string, [first]: readonly LanguageBoard[]): string {
  if (!first) return `No board here is known to have ${language} tasks`;
  const { length } = leadersOf(first);
  return `For ${language}, start from ${first.whole.name}, where ${length > 2 ? `${countInWords(length)} models tie for first` : leadersWords(first)}`;
}

export const noLanguageLede = (known: readonly string[]): string =>
  sentences(
    known.length > 0 && `The boards have tasks in ${listOf(known)}.`,
    'Add another, or run a trial on your own repository.',
  );

export function languageLede(language: string, boards: readonly LanguageBoard[]): string {
  const tested = boards.filter(({ slice }) => slice?.pairsTested);
  const showing = tested.filter(({ slice }) => slice?.effects.length).map(({ whole }) => whole.name);
  const noisy = 'A language’s slice is noisy, and predicts worse than its whole board.';
  if (showing.length > 0)
    return `${noisy} Go by whole boards, except for the pairs whose margin really differs on ${language} on ${listOf(showing)}.`;
  if (tested.length > 0) return `No ${language} effect shows, so go by whole boards. ${noisy}`;
  return boards.some(({ share }) => share === 1)
    ? `No board here can set ${language} against other languages, so go by those that are all ${language}.`
    : `No board here has enough results by language to show a ${language} effect, so go by whole boards.`;
}

/** Lines about one board, the whole first. */
export function languageBoardWords(
  language: string,
  board: LanguageBoard,
): { summary: string; effects: string[] } {
  const { whole, day, share, slice, mixed } = board;
  const atEffort = [...whole.models.values()].some(({ atStatedEffort }) => atStatedEffort)
    ? ', at your effort where it was run'
    : '';
  const effects = slice?.effects ?? [];
  const ofSlice = () => {
    if (share === 1) return `All its tasks are ${language}.`;
    if (!slice)
      return `${language} is ${formatShare(share)} of its tasks, but it gives no results by language.`;
    const tasks = plural(slice.tasks, `${language} task`);
    if (slice.pairsTested === 0)
      return `Its ${tasks} cannot be tested: that takes two models run alike, on ${FEWEST_SLICE_TASKS} tasks inside and outside.`;
    return `Of ${plural(slice.pairsTested, 'pair')} of models, ${effects.length || 'none'} ${effects.length > 1 ? 'have' : 'has'} a margin on its ${tasks} that differs from the rest by more than chance.`;
  };
  return {
    summary: sentences(
      `On the whole board of ${formatDay(day)}${atEffort}, ${leadersWords(board)}.`,
      mixed && 'Its rows ran in different harnesses, so a lead may be the harness’s.',
      ofSlice(),
    ),
    effects: effects
      .slice(0, MOST_EFFECTS)
      .map(
        ({ a, b, inside, outside }) =>
          `${displayName(a)} is ${signedPoints(inside)} points against ${displayName(b)} on ${language}, and ${signedPoints(outside)} on the rest.`,
      ),
  };
}
