import { type Benchmark, doesNotApply, valueOf } from '../../catalog';
import type { GistFigures, Question, ShapeFigures } from '../../findings/checks';
import type { Dimension } from '../../findings/standing';
import type { ProfileGap } from '../../findings/steps';
import type { BoardEntry, CheckId, CheckResult } from '../../model/board-entry';
import { exceeds, reaches } from '../../model/thresholds';
import type { HistoryDoubt, WorkShape } from '../../profile';
import { sum } from '../../stats';
import { describeBoard, type Observation, toQuestion } from './check';
import type { Context } from './context';
import { afterMatching, type Match } from './matched';
import { languagesIn, mixesOf, overlapOf, scarceLanguages } from './mixes';

type Fit = Context & { work: WorkShape; facts: Benchmark; match: Match | null };

const boardUnknown = (missing: ShapeFigures['board-undescribed']['missing']): Observation => ({
  result: 'unknown',
  reason: 'board-undescribed',
  figures: { missing },
  remedy: describeBoard('describe-tasks'),
});

const workUnknown = (missing: ProfileGap): Observation => ({
  result: 'unknown',
  reason: 'profile-incomplete',
  figures: { missing },
  remedy: { advice: { reason: 'complete-profile', figures: { missing } }, action: { type: 'describe-work' } },
});

/** A figure that may be far off neither passes a board nor fails it. */
const workDoubtful = (figure: 'sizes' | 'tests', doubt: HistoryDoubt): Observation => ({
  result: 'unknown',
  reason: 'profile-doubtful',
  figures: { figure, doubt },
  remedy: { advice: { reason: 'settle-profile', figures: { doubt } }, action: { type: 'describe-work' } },
});

const graded = (share: number, pass: number, caution: number): CheckResult =>
  reaches(share, pass) ? 'pass' : reaches(share, caution) ? 'caution' : 'fail';

function kindFinding({ facts, intent }: Fit): Observation {
  const kinds = valueOf(facts.kinds);
  if (!kinds) return boardUnknown('kinds');
  const unwanted = kinds.filter((kind) => !intent.kinds.includes(kind));
  if (unwanted.length === 0)
    return { result: 'pass', reason: 'wanted-work', figures: { kinds }, facts: [facts.kinds] };
  return {
    result: unwanted.length < kinds.length ? 'caution' : 'fail',
    reason: 'other-work',
    figures: { kinds, unwanted, yours: intent.kinds },
    facts: [facts.kinds],
  };
}

function languagesFinding({ facts, work, thresholds, match }: Fit): Observation {
  if (doesNotApply(facts.languages))
    return { result: 'caution', reason: 'languages-do-not-apply', figures: {}, facts: [facts.languages] };
  const theirs = valueOf(facts.languages);
  if (!theirs) return boardUnknown('languages');
  if (!work.languages) return workUnknown('languages');
  const lines = mixesOf(facts, work).languages;
  const shared = overlapOf(lines);
  const lacked = lines.filter(({ board }) => board === 0);
  const lacking = sum(lacked.map(({ yours }) => yours ?? 0));
  const lacksMuch = exceeds(lacking, thresholds.languageLacking);
  const scarce = scarceLanguages(lines, valueOf(facts.tasks), thresholds.languageTasks);
  const isOtherMix = !reaches(shared, thresholds.languageOverlap);
  const countsTasks = thresholds.languageTasks > 0;
  const fails = countsTasks
    ? scarce.share > 0 && reaches(scarce.share, thresholds.languageShare)
    : isOtherMix;
  const asPublished = fails ? 'fail' : isOtherMix || lacksMuch ? 'caution' : 'pass';
  const { weighting, ...outcome } = afterMatching(asPublished, 'language', match, thresholds);
  return {
    ...outcome,
    ...(countsTasks && { thresholds: ['languageTasks', 'languageShare', ...(outcome.thresholds ?? [])] }),
    reason: lacking > 0.5 ? 'other-languages' : 'language-mix',
    figures: {
      boardLanguages: languagesIn(theirs),
      overlap: shared,
      passesFrom: thresholds.languageOverlap,
      lacked: lacked.map(({ languages }) => languages),
      lacking,
      lacksMuch,
      ...(fails && scarce.tasks > 0 && { scarce: { ...scarce, needed: thresholds.languageTasks } }),
      weighting,
    },
    facts: [facts.languages],
  };
}

function sizeFinding({ facts, work, thresholds, match }: Fit): Observation {
  if (doesNotApply(facts.sizes))
    return { result: 'caution', reason: 'sizes-do-not-apply', figures: {}, facts: [facts.sizes] };
  if (!facts.sizes) return boardUnknown('sizes');
  if (!work.sizes) return workUnknown('sizes');
  if (work.doubts.sizes) return workDoubtful('sizes', work.doubts.sizes);
  const { sizePass, sizeCaution } = thresholds;
  const shared = overlapOf(mixesOf(facts, work).sizes);
  const [board, yours] = [valueOf(facts.medianLines), work.medianLines];
  const medianLines = board !== null && yours !== null ? { board, yours } : null;
  const { weighting, ...outcome } = afterMatching(
    graded(shared, sizePass, sizeCaution),
    'size',
    match,
    thresholds,
  );
  const figures = { overlap: shared, cutOffs: [sizePass, sizeCaution], medianLines, weighting };
  return { ...outcome, reason: 'size-mix', figures, facts: [facts.sizes] };
}

function testsFinding({ facts, work, thresholds: { testsPass, testsCaution } }: Fit): Observation {
  const byTests = valueOf(facts.gradedByTests);
  if (byTests === null) return boardUnknown('grading');
  if (!byTests)
    return { result: 'caution', reason: 'not-graded-by-tests', figures: {}, facts: [facts.gradedByTests] };
  const { withTests, inlineTestLanguages } = work;
  if (withTests === null) return workUnknown('tests');
  if (work.doubts.tests) return workDoubtful('tests', work.doubts.tests);
  const result = graded(withTests, testsPass, testsCaution);
  // Changes in these languages may all have had tests that file names cannot show.
  const unseen = sum(inlineTestLanguages.map((language) => work.languages?.[language] ?? 0));
  const explained = result !== 'pass' && unseen > 0 && reaches(withTests + unseen, testsCaution);
  return {
    result: explained ? 'caution' : result,
    reason: 'graded-by-tests',
    figures: {
      withTests,
      cutOffs: [testsPass, testsCaution],
      inlineTestLanguages: explained ? inlineTestLanguages : [],
    },
    facts: [facts.gradedByTests],
  };
}

function conventionsFinding({ work }: Fit): Observation {
  if (!work.conventions) return { result: 'caution', reason: 'conventions-unstated', figures: {} };
  const names = work.conventions.map(({ name }) => name);
  return names.length === 0
    ? { result: 'pass', reason: 'no-conventions', figures: {} }
    : { result: 'caution', reason: 'ungraded-conventions', figures: { names } };
}

const FINDERS: [CheckId, (fit: Fit) => Observation][] = [
  ['kind', kindFinding],
  ['languages', languagesFinding],
  ['change', sizeFinding],
  ['tests', testsFinding],
  ['conventions', conventionsFinding],
];

const NO_PROFILE: Observation = {
  result: 'unknown',
  reason: 'no-profile',
  figures: {},
  remedy: { advice: { reason: 'describe-work', figures: {} }, action: { type: 'describe-work' } },
};

function workFigures(facts: Benchmark, work: WorkShape | null): GistFigures['work'] {
  const languages = valueOf(facts.languages);
  const mixes = mixesOf(facts, work);
  return {
    kinds: valueOf(facts.kinds),
    languages: languages && languagesIn(languages),
    languageOverlap: work?.languages && languages ? overlapOf(mixes.languages) : null,
    sizeOverlap: work?.sizes && !work.doubts.sizes && valueOf(facts.sizes) ? overlapOf(mixes.sizes) : null,
  };
}

/** The dimensions on which the board as a whole is not like the user's work. */
export function mismatchedDimensions(facts: Benchmark, context: Context): Dimension[] {
  const { work } = context;
  if (!work) return [];
  const fit = { ...context, work, facts, match: null };
  const findings = { language: languagesFinding(fit), size: sizeFinding(fit) };
  return (['language', 'size'] as const).filter((dimension) => findings[dimension].result === 'fail');
}

/** Needs only the catalog's facts, so it can also be asked of a benchmark with no board loaded. */
export function askShape(
  facts: Benchmark,
  context: Context,
  answers: BoardEntry['answers'] = {},
  match: Match | null = null,
): Question {
  const { work } = context;
  return toQuestion(
    {
      id: 'shape',
      gist: { reason: 'work', figures: workFigures(facts, work) },
      findings: FINDERS.map(([id, find]) => [
        id,
        work ? find({ ...context, work, facts, match }) : NO_PROFILE,
      ]),
    },
    answers,
  );
}
