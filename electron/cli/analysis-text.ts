import { sentences } from '../../app/core/base';
import type { StepFigures } from '../../app/core/findings/steps';
import { wholeBoards } from '../../app/core/method/compare/whole-board';
import { rowChangesOf } from '../../app/core/method/refresh/snapshot-changes';
import { contextOf } from '../../app/core/method/rule/context';
import { entryOf } from '../../app/core/model/board-entry';
import { rowChangesSentence } from '../../app/core/words/changes';
import { flipsTitle } from '../../app/core/words/compare';
import { rangesSentence } from '../../app/core/words/cost';
import { judgedViewWords } from '../../app/core/words/matched';
import type { WordedBoard, WordedStep } from '../../app/core/words/worded-board';
import { agreementBlocks } from '../../app/report/brief/agreement-blocks';
import { type Block, blocks, list, sectionBlocks, text } from '../../app/report/brief/blocks';
import { boardSection } from '../../app/report/brief/board-section';
import { flipBlocks } from '../../app/report/brief/compare-section';
import { decisionBlocks } from '../../app/report/brief/decision-blocks';
import { decisionPage } from '../../app/report/brief/decision-page';
import { languageSection } from '../../app/report/brief/language-section';
import { workSection } from '../../app/report/brief/work-section';
import { uncountedSentence } from '../../app/report/recommendation/recommend';
import { cautionsOf } from '../../app/report/results/cautions';
import type { SavedReport } from '../../app/report/results/saved';
import { filterFlags } from './candidates';

/** Only the window describes a board's tasks or date, so no flag is offered for those. */
const DESCRIBING_FLAGS: Partial<Record<keyof StepFigures, string>> = {
  'identify-board': '--benchmark ID',
  'count-tasks': '--tasks N',
  'count-tasks-or-confirm-spread': '--tasks N',
};

/** Flags get a line of their own, so that they can be copied. */
function stepLines({ text: words, advice, action }: WordedStep): string[] {
  const flags =
    action?.type === 'filter'
      ? filterFlags(action.filters)
      : action?.type === 'describe-work'
        ? '--repo DIR or --profile FILE'
        : advice && DESCRIBING_FLAGS[advice.reason];
  const where = action?.type === 'describe-board' && 'In the window: Board, then Describe it.';
  return flags ? [words, `Add: ${flags}`] : [sentences(words, where)];
}

/** The memo's first page and evidence, with every board that was asked about and what to do next. */
export function analysisBlocks(saved: SavedReport): Block[] {
  const { report, results } = saved;
  const { boards, comparison, decision } = results;
  const page = decisionPage(saved);
  const uncounted = uncountedSentence(decision);
  // Advice that several boards share is given under the first.
  const advised = new Set<string>();
  const boardBlocks = (board: WordedBoard) => {
    const held = report.boards.find(({ id }) => id === board.id);
    if (!held) return [];
    const changes = rowChangesOf(held);
    const remarks = sentences(
      board.matching?.judged && judgedViewWords(board),
      changes && rowChangesSentence(changes),
      board.pricing,
      rangesSentence(board),
    );
    const steps = board.nextSteps.filter((step) => !advised.has(step.text) && advised.add(step.text));
    return [
      ...sectionBlocks(boardSection(board, entryOf(held), report)),
      remarks && text(remarks),
      list(steps.flatMap(stepLines)),
    ];
  };
  return blocks(
    text(`${page.title}.`),
    text(page.paragraph),
    ...cautionsOf(saved).map((caution) => text(caution, 'caution')),
    ...decisionBlocks(page),
    uncounted && text(uncounted),
    ...sectionBlocks(workSection(report.profile, contextOf(report).work)),
    ...boards.flatMap(boardBlocks),
    ...[
      boards.length > 2 && { ...agreementBlocks(wholeBoards(report)), topic: 'Boards compared' },
      boards.length > 1 && {
        topic: 'Models across boards',
        title: flipsTitle(comparison),
        blocks: flipBlocks(comparison, 5),
      },
      report.bestFor !== null && languageSection(report),
    ].flatMap((section) => (section ? sectionBlocks(section) : [])),
  );
}
