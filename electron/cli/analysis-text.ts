import type { StepFigures } from '../../app/core/findings/steps';
import { wholeBoards } from '../../app/core/method/compare/whole-board';
import { rowChangesOf } from '../../app/core/method/refresh/snapshot-changes';
import { contextOf } from '../../app/core/method/rule/context';
import { type CheckResult, entryOf, type ReportBoard } from '../../app/core/model/board-entry';
import { rowChangesSentence } from '../../app/core/words/changes';
import { flipsTitle } from '../../app/core/words/compare';
import { rangesSentence } from '../../app/core/words/cost';
import { boardCredit } from '../../app/core/words/library';
import { boardTrackRecord } from '../../app/core/words/track-record';
import type { WordedBoard, WordedQuestion, WordedStep } from '../../app/core/words/worded-board';
import { workInBrief } from '../../app/core/words/work';
import { agreementBlocks } from '../../app/report/brief/agreement-blocks';
import type { Section } from '../../app/report/brief/blocks';
import { flipBlocks } from '../../app/report/brief/compare-section';
import { languageSection } from '../../app/report/brief/language-section';
import { verdictOnce } from '../../app/report/brief/said-once';
import type { Report } from '../../app/report/model/report';
import { uncountedSentence } from '../../app/report/recommendation/recommend';
import type { SavedReport } from '../../app/report/results/saved';
import { blocksText } from '../terminal/blocks-text';
import { wrap } from '../terminal/terminal';
import { filterFlags } from './candidates';
import { decisionText } from './decision-text';
import { textChart } from './text-chart';

const SIGNS: Record<CheckResult, string> = { pass: '✓', caution: '▲', fail: '✗', unknown: '?' };
const FIRST_ROWS = 20;

const questionText = (question: WordedQuestion, index: number) => [
  `${index + 1} ${question.title}  ${SIGNS[question.result]} ${question.result}`,
  ...wrap(question.summary, '  '),
  ...question.remarks.flatMap(({ result, text }) => wrap(text, `  ${SIGNS[result]} `)),
];

/** Only the window describes a board's tasks or date, so no flag is offered for those. */
const DESCRIBING_FLAGS: Partial<Record<keyof StepFigures, string>> = {
  'identify-board': '--benchmark ID',
  'count-tasks': '--tasks N',
  'count-tasks-or-confirm-spread': '--tasks N',
};

function stepText({ text, advice, action }: WordedStep): string[] {
  const how =
    action?.type === 'filter'
      ? filterFlags(action.filters)
      : action?.type === 'describe-work'
        ? '--repo DIR or --profile FILE'
        : advice && DESCRIBING_FLAGS[advice.reason];
  const where = action?.type === 'describe-board' ? ['  In the window: Board, then Describe it'] : [];
  return [...wrap(text, '→ '), ...(how ? [`  Add: ${how}`] : where)];
}

function costText(board: WordedBoard): string[] {
  const sentence = rangesSentence(board);
  return sentence ? ['', ...wrap(sentence)] : [];
}

/** The user knows where their own file came from, but not where a library board did. */
function sourceText(held: ReportBoard | undefined): string[] {
  if (!held) return [];
  const [{ source }, changes] = [entryOf(held), rowChangesOf(held)];
  return [
    ...(source.library ? wrap(`Source: ${boardCredit(source)}.`) : []),
    ...(changes ? wrap(rowChangesSentence(changes)) : []),
  ];
}

function boardText(
  board: WordedBoard,
  { boards, profile }: Report,
  steps: readonly WordedStep[],
  all: boolean,
): string[] {
  const { lede, warning, questions } = verdictOnce(board);
  const held = boards.find(({ id }) => id === board.id);
  const record = held && boardTrackRecord(board, entryOf(held), profile.intent);
  return [
    `${board.name} · ${board.byline}`,
    ...sourceText(held),
    ...(board.coverage && board.rows.length > 0 ? wrap(board.coverage.sentence) : []),
    ...wrap(`${board.headline}.`),
    ...(lede ? wrap(lede) : []),
    ...(board.pricing ? wrap(board.pricing) : []),
    ...(warning ? wrap(warning, `${SIGNS.caution} `) : []),
    ...(record ? wrap(record.line) : []),
    '',
    ...questions.flatMap(questionText),
    '',
    ...textChart(board, all ? Infinity : FIRST_ROWS),
    ...costText(board),
    ...(steps.length > 0 ? ['', ...steps.flatMap(stepText)] : []),
  ];
}

const sectionText = ({ title, blocks }: Pick<Section, 'title' | 'blocks'>) => [
  ...wrap(`${title}.`),
  ...blocksText(blocks),
];

export function analysisText(saved: SavedReport, all: boolean): string[] {
  const { report, results } = saved;
  const { boards, comparison, decision } = results;
  const { work } = contextOf(report);
  const uncounted = uncountedSentence(decision);
  // Advice that several boards share is given under the first.
  const advised = new Set<string>();
  const newSteps = ({ nextSteps }: WordedBoard) =>
    nextSteps.filter(({ text }) => !advised.has(text) && advised.add(text));
  const parts = [
    [
      ...wrap(work ? `Your work: ${work.name} · ${workInBrief(work)}` : 'Your work: not described'),
      ...(uncounted ? wrap(uncounted) : []),
    ],
    ...boards.map((board) => boardText(board, report, newSteps(board), all)),
    ...[
      boards.length > 2 && agreementBlocks(wholeBoards(report)),
      boards.length > 1 && { title: flipsTitle(comparison), blocks: flipBlocks(comparison, 5) },
      report.bestFor !== null && languageSection(report),
    ].flatMap((section) => (section ? [sectionText(section)] : [])),
  ];
  return [...decisionText(saved), ...parts.flatMap((part) => ['', '─'.repeat(60), ...part])];
}
