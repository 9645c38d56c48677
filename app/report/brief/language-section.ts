import { plural } from '../../core/base';
import { type ScoredStanding, wholeBoards } from '../../core/method/compare/whole-board';
import { bestFor, type LanguageBoard, languagesOn } from '../../core/method/parts/best-for';
import { contextOf } from '../../core/method/rule/context';
import { languagesIn } from '../../core/method/rule/mixes';
import { displayName } from '../../core/names';
import type { Interval } from '../../core/stats';
import { languageBoardWords, languageLede, languageTitle, noLanguageLede } from '../../core/words/language';
import { formatBand, formatScore } from '../../core/words/scores';
import type { Report } from '../model/report';
import { type Block, blocks, type Section, text } from './blocks';
import { scoreAxis } from './point-chart';

const MOST_LEADERS = 5;
const MOST_MODELS = 8;

/** The language that the user asked about, or else the main one of their work. */
export const languageAsked = (report: Report): string | null =>
  report.bestFor ?? languagesIn(contextOf(report).work?.languages ?? {})[0] ?? null;

/** The board's leaders and the user's options, on the whole board and then on the slice. */
function sliceChart(
  language: string,
  { whole, slice, mixed }: LanguageBoard,
  named: readonly string[],
): Block | null {
  if (!slice) return null;
  const { name, scale, models } = whole;
  const shown = [...models.values()]
    .filter(({ model }) => slice.parts.has(model))
    .filter(({ model }, at) => at < MOST_LEADERS || named.includes(model))
    .slice(0, MOST_MODELS);
  const line = (
    row: ScoredStanding,
    { score, band }: { score: number; band: Interval | null },
    lit: boolean,
  ) => ({
    label: mixed ? row.name : displayName(row.model) + (row.effort ? `, ${row.effort}` : ''),
    score,
    value: score,
    band,
    lit,
    figures: [formatScore(score, scale), formatBand(band, scale)],
  });
  const onWhole = shown.map((row) => line(row, row, true));
  const inSlice = shown.map((row) => line(row, slice.parts.get(row.model) ?? row, false));
  return {
    type: 'intervals',
    chart: {
      title: `${name}, whole and on ${language}`,
      key: named.length > 0 ? 'Its leaders and your options.' : 'Its leaders.',
      source: `From the results that ${name} publishes. Bands by Carryover.`,
      axis: scoreAxis(scale.label, scale, [...onWhole, ...inSlice]),
      subject: 'Model',
      columns: [scale.label, '95% band'],
      rows: ['The whole board', ...onWhole, `Its ${plural(slice.tasks, `${language} task`)}`, ...inSlice],
    },
  };
}

export interface LanguagePage {
  title: string;
  lede: string;
  /** The board to start from, and those with results by language. */
  boards: { name: string; blocks: Block[] }[];
  /** A line for each of the rest. */
  others: string[];
}

export function languagePage(report: Report, language: string): LanguagePage {
  const found = bestFor(language, wholeBoards(report));
  const shown = found.filter(({ slice }, at) => at === 0 || slice);
  return {
    title: languageTitle(language, found),
    lede: found.length > 0 ? languageLede(language, found) : noLanguageLede(languagesOn(wholeBoards(report))),
    boards: shown.map((board) => {
      const { summary, effects } = languageBoardWords(language, board);
      const chart = sliceChart(language, board, contextOf(report).roster.named);
      return {
        name: board.whole.name,
        blocks: blocks(text(summary), effects.length > 0 && { type: 'list', items: effects }, chart),
      };
    }),
    others: found
      .filter((board) => !shown.includes(board))
      .map((board) => `${board.whole.name}: ${languageBoardWords(language, board).summary}`),
  };
}

/** Unasked, it is left out unless a board has results for the language. */
export function languageSection(report: Report): Section | false {
  const language = languageAsked(report);
  const page = language === null ? null : languagePage(report, language);
  const hasSlice = page?.boards.some((board) => board.blocks.some(({ type }) => type === 'intervals'));
  if (!page || (report.bestFor === null && !hasSlice)) return false;
  return {
    topic: `Which is best for ${language}?`,
    title: page.title,
    blocks: blocks(
      text(page.lede),
      ...page.boards.flatMap(({ name, blocks: own }): Block[] => [{ type: 'heading', text: name }, ...own]),
      page.others.length > 0 && { type: 'heading', text: 'Other boards' },
      page.others.length > 0 && { type: 'list', items: page.others },
    ),
  };
}
