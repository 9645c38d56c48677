import { capitalise, countInWords, formatCount, listOf, plural, sentences } from '../base';
import type { BasisFigures, Caveats, Coverage, Lookalike, VerdictBasis } from '../findings/board';
import type { CheckId } from '../model/board-entry';
import { remarkedChecks, wordFinding } from './board-questions';
import { ageWords, defectClause, inUseSentence, leakSentence, newestWords } from './board-terms';
import { basisWords } from './matched';
import type { VerdictWords, WordedBoard, WordedCheck, WordedCoverage } from './worded-board';
import { wordBy, type Wording } from './wording';

export const yourModels = (count: number): string =>
  count === 1 ? 'your model' : `your ${countInWords(count)} models`;

export function lookalikeSentence(lookalikes: readonly Lookalike[], who = 'you'): string | null {
  const pairs = lookalikes.map(({ model, others }) => `${model} may be listed as ${listOf(others, 2, 'or')}`);
  const [subject, object] = pairs.length === 1 ? ['that name is', 'it'] : ['those names are', 'them'];
  return pairs.length > 0
    ? `${pairs.join('; ')}; ${subject} left out until ${who} add or match ${object}.`
    : null;
}

function coverageTag(has: number, named: number): string {
  if (named === 1) return `${has === 1 ? 'Has' : 'Lacks'} your model`;
  if (named === 2 && has !== 1) return `Has ${has === 2 ? 'both' : 'neither'} of your models`;
  return `Has ${has === named ? 'all' : countInWords(has)} of ${yourModels(named)}`;
}

export function wordCoverage(coverage: Coverage): WordedCoverage {
  const { named, absent, leftOut, lookalikes } = coverage;
  const has = named - absent.length;
  const tag = coverageTag(has, named);
  const sentence = sentences(
    has > 0 && absent.length > 0 ? `${tag}, and no row for ${listOf(absent, 5, 'or')}.` : `${tag}.`,
    lookalikeSentence(lookalikes),
    leftOut.length > 0 && `Your choice of candidates leaves out ${listOf(leftOut, 5)}.`,
  );
  return { ...coverage, tag, sentence };
}

type Pass = BasisFigures['passes'];
type Prior = BasisFigures['prior'];

/** The parts of a board that the verdict's sentences need. */
type BoardParts = Pick<WordedBoard, 'questions' | 'coverage' | 'matching' | 'steering'>;

const PRIOR = 'A prior, not a prediction';

const WHY_FAILED: Partial<Record<CheckId, string>> = {
  instrument: 'this board measures adoption, not results',
  harness: 'these rows were not run alike',
  attempts: 'these rows were not run alike',
  kind: 'this board is about other work',
  languages: 'this board is about other languages',
  change: 'this board’s changes are not the size of yours',
  tests: 'this board is graded by tests, and your changes rarely have them',
  date: 'this board is out of date',
};

const basisSentence = ({ matching }: BoardParts) =>
  !!matching?.judged && `Judged on work like yours: ${basisWords(matching)}.`;

function caveatSentence({ age, harness, defect }: Caveats): string | null {
  const clauses = [
    age === 'undated'
      ? 'the rows are undated'
      : age && age.days > 0 && `the ${newestWords(age.newest)} is ${ageWords(age.days)}`,
    harness !== null && `every row ran in ${harness}`,
    defect && defectClause(defect),
  ].filter((clause) => typeof clause === 'string');
  const last = clauses.pop();
  return last ? `${capitalise(clauses.length > 0 ? `${clauses.join(', ')}, and ${last}` : last)}.` : null;
}

function whatItMayDo({ tied, judged, models }: Pass): string {
  if (tied.length === judged) return 'passes, but drops no candidate';
  if (!models) return `may narrow your shortlist to ${formatCount(tied.length)} of ${formatCount(judged)}`;
  return models.kept < models.judged
    ? `may narrow your shortlist to ${formatCount(models.kept)} of the ${formatCount(models.judged)} models that it judges`
    : 'passes, but drops only settings, and none of your models';
}

function passWords(pass: Pass, board: BoardParts): VerdictWords {
  const { tied, judged, unjudged, inUse, leaked } = pass;
  const byHand = pass.byHand || !!board.steering;
  const count = countInWords(tied.length);
  return {
    headline: `${byHand ? 'By your judgement, this' : 'This'} board ${whatItMayDo(pass)}`,
    lede: sentences(
      basisSentence(board),
      tied.length > 1 &&
        `The bands cannot separate ${board.coverage ? `the ${count} rows left` : `these ${count}`}.`,
      tied.length === 1 && judged > 1 && `${listOf(tied)} is ahead of every other candidate with a band.`,
      inUse && inUseSentence(inUse),
      unjudged > 0 &&
        `${plural(unjudged, 'candidate has', 'candidates have')} no ${board.matching?.judged ? 'breakdown' : 'band'}, and cannot be ruled out.`,
    ),
    warning: sentences(caveatSentence(pass.caveats), leaked.length > 0 && leakSentence(leaked)) || null,
    tag: `May narrow the shortlist${byHand ? ', by your judgement' : ''}`,
  };
}

function priorHeadline(
  { fitsWork, tied, judged }: Prior,
  decisive: WordedCheck,
  { matching, steering }: BoardParts,
): string {
  const { id, result, title, tag, findings } = decisive;
  if (decisive.answer ?? steering) return `${PRIOR}: by your judgement of ${title.toLowerCase()}`;
  if (id === 'instrument' && result === 'unknown') return `${PRIOR}: what this board measures is not known`;
  if (result === 'unknown') return `${PRIOR}: ${tag ?? 'too little is known'}`;
  if (findings[0]?.reason === 'language-mix') return `${PRIOR}: this board’s mix of languages is not yours`;
  if (id !== 'margin') return `${PRIOR}: ${WHY_FAILED[id] ?? title}`;
  const subject = matching?.judged
    ? `${PRIOR}: on work like yours, this board`
    : fitsWork
      ? 'A prior: this board fits your work, but'
      : `${PRIOR}: this board`;
  return `${subject} ${tied.length < judged ? 'separates too few of' : 'cannot separate'} the candidates`;
}

function whyPrior({ answer, result, brief, text, findings: [worst] }: WordedCheck): string {
  if (answer || result === 'unknown') return brief;
  return (worst && wordFinding(worst).lede) ?? text;
}

/** What the deciding check found that its question does not say. A question gives its worst finding, in brief. */
function restOfWhy({ id, answer, result, findings }: WordedCheck): string {
  if (answer || result === 'unknown' || id === 'margin') return '';
  return sentences(
    ...findings
      .map(wordFinding)
      .map(({ text, brief, rest }, at) => (at > 0 ? text : brief && (rest ?? text))),
  );
}

function priorWords(prior: Prior, board: BoardParts, why = whyPrior): VerdictWords {
  const { tied, judged, unjudged, comparable, inUse, leaked } = prior;
  const decisive = board.questions.flatMap(({ checks }) => checks).find(({ id }) => id === prior.decisive);
  if (!decisive) throw new Error(`The verdict rests on the ${prior.decisive} check, which is missing.`);
  const top =
    tied.length === 1
      ? `${listOf(tied)} is ahead of ${unjudged > 0 ? 'every other row with a band' : 'the rest'}`
      : `${tied.length > 3 ? plural(tied.length, 'row') : listOf(tied)} tie for first`;
  return {
    headline: priorHeadline(prior, decisive, board),
    lede: sentences(
      why(decisive),
      basisSentence(board),
      judged > 1 &&
        decisive.id !== 'margin' &&
        comparable &&
        `On ${board.matching?.judged ? 'those tasks' : 'the board’s own terms'}, ${top}.`,
      comparable && inUse && inUseSentence(inUse),
    ),
    warning: leaked.length > 0 ? leakSentence(leaked) : null,
    tag: `Prior: ${decisive.tag ?? decisive.title.toLowerCase()}${board.steering && !decisive.answer ? ', by your judgement' : ''}`,
  };
}

const NO_CANDIDATES: VerdictWords = {
  headline: 'No row is a candidate, so this board recommends nothing',
  lede: '',
  warning: null,
  tag: 'Prior: no candidates',
};

const absenceWords = ({ tag, absent, lookalikes }: WordedCoverage, fitsWork: boolean): VerdictWords => ({
  headline: `This board ${tag.toLowerCase()}, so it recommends nothing`,
  lede: sentences(
    `${fitsWork ? 'Its work is shaped like yours, but an' : 'An'} absent model is not a beaten one: it has no row for ${listOf(absent, 6, 'or')}.`,
    lookalikeSentence(lookalikes),
  ),
  warning: null,
  tag,
});

export function wordVerdict(basis: VerdictBasis | null, board: BoardParts): VerdictWords {
  const wording: Wording<BasisFigures, VerdictWords> = {
    'no-candidates': () => NO_CANDIDATES,
    'no-named-model': ({ fitsWork }) =>
      board.coverage ? absenceWords(board.coverage, fitsWork) : NO_CANDIDATES,
    passes: (pass) => passWords(pass, board),
    prior: (prior) => priorWords(prior, board),
  };
  if (!basis) throw new Error('Results that were saved as sentences cannot be worded again.');
  return wordBy(wording, basis);
}

/** The verdict for a page that prints the questions under it, and so leaves out what they say. */
export function verdictAboveQuestions(board: WordedBoard): VerdictWords {
  const { basis, questions } = board;
  if (basis?.reason !== 'passes' && basis?.reason !== 'prior') return board;
  const isLeakRemarked = questions
    .flatMap(({ checks }) => remarkedChecks(checks))
    .some(({ answer, findings }) => !answer && findings[0]?.reason === 'leaked');
  const leaked = isLeakRemarked ? [] : basis.figures.leaked;
  return basis.reason === 'passes'
    ? passWords({ ...basis.figures, leaked }, board)
    : priorWords({ ...basis.figures, leaked }, board, restOfWhy);
}
