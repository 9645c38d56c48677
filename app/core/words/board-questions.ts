import { groupBy, listOf, plural } from '../base';
import type { UserInfluence } from '../findings/board';
import type { Check, CheckFigures, CheckFinding, GistFigures, Question } from '../findings/checks';
import { worstFirst } from '../method/rule/check';
import type { CheckId, CheckResult } from '../model/board-entry';
import { MARGIN_WORDING } from './board-margin';
import { MEASURE_WORDING, measureSummary } from './board-measure';
import { SHAPE_WORDING, shapeSummary } from './board-shape';
import { wordStep } from './board-steps';
import type { FindingWords } from './board-terms';
import type { Remark, WordedCheck, WordedQuestion } from './worded-board';
import { wordBy, type Wording } from './wording';

const CHECK_TITLES: Record<CheckId, string> = {
  instrument: 'Instrument and unit',
  harness: 'Harness',
  attempts: 'Attempts',
  who: 'Who ran it',
  exposure: 'Exposure',
  kind: 'Kind of work',
  languages: 'Languages',
  change: 'Change size',
  tests: 'Tests',
  conventions: 'Conventions',
  margin: 'Margin',
  bands: 'Bands',
  repeats: 'Repeats',
  date: 'Date',
};

export const checkTitle = (id: CheckId): string => CHECK_TITLES[id];

const QUESTION_TITLES: Record<Question['id'], string> = {
  measure: 'What does it measure?',
  shape: 'Is it shaped like your work?',
  margin: 'Does the margin clear the noise?',
};

const CHECK_WORDING: Wording<CheckFigures, FindingWords> = {
  ...MEASURE_WORDING,
  ...SHAPE_WORDING,
  ...MARGIN_WORDING,
};

export const wordFinding = (finding: CheckFinding): FindingWords => wordBy(CHECK_WORDING, finding);

/** A check is summarised by its most serious finding. */
const briefOf = ([worst]: readonly FindingWords[]): string => worst?.brief ?? worst?.text ?? '';

export function wordCheck(check: Check): WordedCheck {
  const { id, result, answer, findings, remedy } = check;
  const title = checkTitle(id);
  const words = findings.map(wordFinding);
  const tag = answer ? `${title.toLowerCase()}, by your judgement` : (words[0]?.tag ?? null);
  return {
    ...check,
    title,
    text: words.map(({ text }) => text).join(' '),
    brief: answer ? `${title}, by your judgement: ${answer.note.trim() || `${result}.`}` : briefOf(words),
    tag: result === 'fail' || result === 'unknown' ? tag : null,
    remedy: remedy && wordStep(remedy),
  };
}

const gistWording = ({ result, checks }: Question): Wording<GistFigures> => ({
  measures: measureSummary,
  work: shapeSummary,
  margin: () => briefOf(checks.find(({ id }) => id === 'margin')?.findings.map(wordFinding) ?? []),
  'margin-overruled': ({ behind }) =>
    `${result === 'fail' ? 'Not as it stands' : 'Not known'}, though the bands alone would drop ${plural(behind, 'candidate')}.`,
});

/** The checks that a question remarks on under its summary. */
export function remarkedChecks(checks: readonly WordedCheck[]): WordedCheck[] {
  const [worst] = worstFirst(checks);
  return checks.filter(
    (check) =>
      check.answer !== null || check.result === 'fail' || (check === worst && check.result !== 'pass'),
  );
}

function remarksOn(checks: readonly WordedCheck[]): Remark[] {
  const remarks = remarkedChecks(checks).map(({ result, brief }) => ({ result, text: brief }));
  // Always say so when the user's harness differs from the board's.
  const contrasts = checks
    .flatMap(({ findings }) => findings.filter(({ reason }) => reason === 'other-harness'))
    .map((finding) => ({ result: finding.result, text: wordFinding(finding).text }));
  return [...remarks, ...contrasts.filter((contrast) => !remarks.some(({ text }) => text === contrast.text))];
}

const CHANGES: Record<UserInfluence['by'][number], string> = {
  thresholds: 'the thresholds that you changed',
  profile: 'what you set in the profile',
  facts: 'the facts that you gave',
};
const OTHERWISE: Record<CheckResult, string> = {
  pass: 'pass',
  caution: 'only be a caution',
  fail: 'fail',
  unknown: 'be unknown',
};

/** A check that the user's changes turned is marked as theirs, like one that they answered. */
function userInfluenceRemarks({ checks }: Question, steering: UserInfluence | undefined): Remark[] {
  const turned = steering?.checks.filter(({ id }) => checks.some((check) => check.id === id)) ?? [];
  const changes = listOf(steering?.by.map((cause) => CHANGES[cause]) ?? []);
  return [...groupBy(turned, ({ otherwise }) => otherwise)].map(([otherwise, own]) => ({
    result: 'caution',
    text: `By your judgement: without ${changes}, ${listOf(own.map(({ id }) => checkTitle(id).toLowerCase()))} would ${OTHERWISE[otherwise]}.`,
  }));
}

export function wordQuestion(question: Question, steering?: UserInfluence): WordedQuestion {
  const checks = question.checks.map(wordCheck);
  const summary = question.gist ? wordBy(gistWording(question), question.gist) : '';
  const remarks = [...userInfluenceRemarks(question, steering), ...remarksOn(checks)].filter(
    ({ text }) => text !== summary,
  );
  return { ...question, title: QUESTION_TITLES[question.id], summary, remarks, checks };
}
