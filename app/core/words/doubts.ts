import { formatCount, listOf, plural } from '../base';
import type { Board } from '../model/board';
import type { Doubt } from '../model/doubt';

/** One sentence for each reason, weightiest first. The rows that it concerns are listed after it. */
const SENTENCES: Record<Doubt['reason'], string> = {
  warned: 'The publisher has put a warning on these results and hides them on its own site',
  footnote: 'A footnote gives these scores their own attempts or scaffold',
  leaked: 'The authors say that these agents made use of leaked test answers',
  olderHarness:
    'Run in an older version of the harness, whose scores the publisher says are not comparable with the newer one’s',
  otherTasks: 'Scored on more tasks than this benchmark has, so probably a run of another benchmark',
  fewTasks: 'Scored on only part of the tasks, so not comparable with the rest',
  noScore: 'No score is given, so these rows are listed but not judged',
  noGradedAttempt: 'No attempt was graded, so there is no rate',
  ungraded: 'Attempts that were not graded are left out of the rate',
  detailsDisagree:
    'The task-by-task results disagree with the published score, so the score is kept and they are set aside',
  countDisagrees:
    'The published count of passes does not give the published score, so the score is kept and the count is set aside',
  noCount:
    'No whole number of tasks gives the published score, so it is kept as published, with no count of passes',
  languageMisfit: 'No whole number of tasks gives the score for one language, so that score is set aside',
  missingFailed: 'Some tasks were not run and count as failures',
  missingLeftOut: 'Some tasks were not run and are left out of the score',
  preliminary: 'The publisher marks these scores as preliminary',
  halfInterval: 'Only one end of the interval is given, so it is not used',
  noDate: 'The date could not be read, so it is unknown',
  unnamed: 'Some rows have no name, and are named after their place in the file',
  noModel: 'Some rows name no model, and are named after the publisher’s id for them',
  duplicate: 'Listed more than once with the same figures, and shown once',
  sameName: 'Different rows share a name, and are told apart by what follows it',
};

const MOST_NAMES = 8;

const outOf = (part: number, whole: number) => `${formatCount(part)} of ${formatCount(whole)}`;

/** A doubt's figures, as they are shown after the row's name. */
function figuresText(doubt: Doubt): string {
  if (!('figures' in doubt)) return '';
  switch (doubt.reason) {
    case 'warned':
    case 'footnote':
    case 'noDate':
      return doubt.figures.written;
    case 'olderHarness':
      return doubt.figures.version;
    case 'otherTasks':
      return `${formatCount(doubt.figures.ran)} tasks, not ${formatCount(doubt.figures.tasks)}`;
    case 'fewTasks':
    case 'missingFailed':
    case 'missingLeftOut':
      return `${outOf(doubt.figures.ran, doubt.figures.tasks)} run`;
    case 'detailsDisagree':
    case 'countDisagrees':
      return `${String(doubt.figures.score)}% against ${outOf(doubt.figures.passes, doubt.figures.tasks)}`;
    case 'noCount':
      return `${String(doubt.figures.score)}%`;
    case 'noGradedAttempt':
      return plural(doubt.figures.attempts, 'attempt');
    case 'ungraded':
      return outOf(doubt.figures.ungraded, doubt.figures.attempts);
    case 'languageMisfit':
      return doubt.figures.language;
  }
}

/** A board's notes on its data: the remarks about the file as a whole, then its rows' doubts. */
export function boardNotes({ notes, rows }: Pick<Board, 'notes' | 'rows'>): string[] {
  const doubted = rows.flatMap(({ name, doubts = [] }) => doubts.map((doubt) => ({ name, doubt })));
  const aboutRows = Object.entries(SENTENCES).flatMap(([reason, sentence]) => {
    const named = doubted
      .filter(({ doubt }) => doubt.reason === reason)
      .map(({ name, doubt }) => (figuresText(doubt) ? `${name} [${figuresText(doubt)}]` : name));
    return named.length > 0 ? [`${sentence}: ${listOf(named, MOST_NAMES)}.`] : [];
  });
  return [...notes, ...aboutRows];
}
