import { addDays, formatDay, plural } from '../../core/base';
import { valueOf } from '../../core/catalog';
import { contextOf } from '../../core/method/rule/context';
import { fillBoard } from '../../core/method/rule/filled-board';
import type { BoardEntry } from '../../core/model/board-entry';
import { entriesOf } from '../../core/model/inputs';
import { citationWords } from '../../core/words/facts';
import type { WordedBoard } from '../../core/words/worded-board';
import type { Report } from '../model/report';
import { NO_SIGNATURE, type SavedReport } from '../results/saved';
import { type Block, blocks, type Section, text } from './blocks';
import { boardSection, boardsToShow } from './board-section';
import { compareSections } from './compare-section';
import { costSection } from './cost-section';
import { historySections } from './history-section';
import { languageSection } from './language-section';
import { catalogLinks } from './links';
import { pairSection } from './pair-section';
import { trialSections } from './trial-section';

const REVIEW_DAYS = 90;

/** Ninety days on, or the last day on which a passing board of votes or changing tasks is still recent enough. */
export function reviewBy({ report, results }: SavedReport): string {
  const expiries = entriesOf(report).flatMap((entry) => {
    const result = results.boards.find(({ id }) => id === entry.id);
    if (result?.verdict !== 'shortlist' || valueOf(entry.facts.instrument) === 'frozen-tasks') return [];
    const keys = new Set(result.rows.map(({ key }) => key));
    const days = fillBoard(entry).rows.flatMap(({ key, date }) => (keys.has(key) && date ? [date] : []));
    const newest = days.sort().at(-1);
    return newest ? [addDays(newest, report.thresholds.movingBoardDays)] : [];
  });
  const latest = addDays(report.asOf, REVIEW_DAYS);
  return expiries.filter((day) => day >= report.asOf).reduce((a, b) => (a < b ? a : b), latest);
}

const METHOD = [
  'Each board is asked three questions: what it measures, whether that work is shaped like ours, and whether the margin clears the noise. A board that passes all three may narrow a shortlist. Any other is a prior: a reason to look, not a prediction.',
  'A band is a score’s 95% interval: Wilson’s for a rate over tasks, or the published one where that is wider. A row is ahead of another only if its whole band is. A tie means “cannot be told apart”, never “equal”.',
];

function sourceBlocks(entry: BoardEntry, result: WordedBoard): Block[] {
  const { board, source } = entry;
  const cited = new Set(
    result.questions.flatMap(({ checks }) => checks.flatMap(({ sources }) => sources.map(citationWords))),
  );
  const read =
    source.sha256 === ''
      ? `From ${source.name}.`
      : `${plural(board.rows.length, 'row')} from ${source.name}, read on ${formatDay(source.importedAt.slice(0, 10))} (SHA-256 ${source.sha256.slice(0, 12)}…).`;
  return blocks(
    { type: 'heading', text: board.name },
    text(read),
    result.notes.length > 0 && { type: 'list', items: result.notes },
    cited.size > 0 && {
      type: 'text',
      text: `Facts from: ${[...cited].join('; ')}.`,
      tone: 'muted',
      links: catalogLinks(entry),
    },
  );
}

function methodSection(saved: SavedReport): Section {
  const sources = boardsToShow(saved).flatMap(({ board, entry }) => sourceBlocks(entry, board));
  const checking = `Made by Carryover. “carryover verify” checks a saved report’s hash and works out its results again. ${NO_SIGNATURE}`;
  return {
    topic: 'Method and sources',
    title: 'How this was judged',
    appendix: true,
    blocks: [...METHOD.map((paragraph) => text(paragraph)), ...sources, text(checking, 'muted')],
  };
}

export function reportTitle(report: Report): string {
  const name = contextOf(report).work?.name;
  return report.title.trim() || (name ? `Model selection for ${name}` : 'Model selection');
}

export const datesLine = (saved: SavedReport): string =>
  `As of ${formatDay(saved.report.asOf)} · review by ${formatDay(reviewBy(saved))}`;

/** The memo's appendix: the trial, each board that counts, the closer looks and the method. */
export function briefOf(saved: SavedReport): Section[] {
  const { report, results } = saved;
  const trial = trialSections(saved);
  const sections: (Section | false)[] = [
    ...trial.filter(({ appendix }) => !appendix && results.trial),
    ...boardsToShow(saved).map(({ board, entry }) => boardSection(board, entry, report)),
    ...compareSections(saved),
    ...historySections(saved),
    languageSection(report),
    pairSection(saved),
    costSection(results, report.costing.failureCost),
    ...trial.filter(({ appendix }) => !appendix && !results.trial),
    ...trial.filter(({ appendix }) => appendix),
    methodSection(saved),
  ];
  return sections.filter((section) => section !== false);
}
