import { formatDay, plural, remembered, sentences, SIZE_BINS } from '../base';
import type { BoardAnalysis, Mixes } from '../findings/board';
import { pricesOn } from '../method/prices/price-match';
import type { Context } from '../method/rule/context';
import { fillBoard } from '../method/rule/filled-board';
import { judgeBoard } from '../method/rule/verdict';
import type { BoardEntry } from '../model/board-entry';
import { dataNoteSentence } from './board-notes';
import { wordQuestion } from './board-questions';
import { wordStep } from './board-steps';
import { newestWords, siblingWords } from './board-terms';
import { wordCoverage, wordVerdict } from './board-verdict';
import { boardNotes } from './doubts';
import { pricingOf } from './prices';
import type { WordedBoard } from './worded-board';

function bylineOf(extent: BoardAnalysis['extent']): string {
  const { tasks, newest } = extent ?? {};
  const age = newest ? `${newestWords(newest)} ${formatDay(newest.day)}` : 'undated';
  return tasks ? `${plural(tasks, 'task')} · ${age}` : age;
}

export const wordMixes = ({ languages, sizes }: Mixes): WordedBoard['mixes'] => ({
  languages: languages.map((line) => ({ ...line, label: siblingWords(line.languages) })),
  sizes: sizes.map((line, bin) => ({ ...line, label: SIZE_BINS[bin]?.label ?? '' })),
});

// An edit to one board need not word the others again.
const worded = new WeakMap<BoardAnalysis, WordedBoard>();
const noted = new WeakMap<BoardEntry['board'], string[]>();

/** A board's findings with their sentences. `entry` is the one that was judged, and gives its prices and its reader’s doubts. */
export function wordBoard(analysis: BoardAnalysis, entry: BoardEntry, context: Context): WordedBoard {
  const known = worded.get(analysis);
  if (known) return known;
  const parts = {
    ...analysis,
    byline: bylineOf(analysis.extent),
    coverage: analysis.coverage && wordCoverage(analysis.coverage),
    questions: analysis.questions.map((question) => wordQuestion(question, analysis.steering)),
    mixes: wordMixes(analysis.mixes),
    pricing: pricingOf(fillBoard(entry).rows, pricesOn(entry, context)),
    nextSteps: analysis.nextSteps.map(wordStep),
    notes: [
      ...remembered(noted, entry.board, () => boardNotes(entry.board)),
      ...analysis.dataNotes.map(dataNoteSentence),
    ],
  };
  const verdict = wordVerdict(analysis.basis, parts);
  const others = analysis.rows.filter((row) => row.otherSetting).length;
  const uncounted =
    others > 0 && `The chart also has ${plural(others, 'row')} at settings that you did not name.`;
  const board = { ...parts, ...verdict, lede: sentences(verdict.lede, uncounted) };
  worded.set(analysis, board);
  return board;
}

/** One board by itself, outside a report's results. */
export const judgeInWords = (entry: BoardEntry, context: Context): WordedBoard =>
  wordBoard(judgeBoard(entry, context), entry, context);
