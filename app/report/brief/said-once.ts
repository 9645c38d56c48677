import type { WordedBoard } from '../../core/words/worded-board';

const sentencesIn = (words: string): string[] => words.split(/(?<=[.?!])\s+(?=\P{Ll})/u).filter(Boolean);

/** Gives a function that takes out of a text the sentences which it has been given before. */
function sayingOnce(): (words: string) => string {
  const said = new Set<string>();
  return (words) =>
    sentencesIn(words)
      .filter((sentence) => !said.has(sentence) && said.add(sentence))
      .join(' ');
}

/** A board's verdict for reading straight through. Its lede and warning keep only what its questions do not say. */
export function verdictOnce(board: WordedBoard): Pick<WordedBoard, 'lede' | 'warning' | 'questions'> {
  if (board.rows.length === 0) return board;
  const once = sayingOnce();
  const questions = board.questions.map((question) => ({
    ...question,
    summary: once(question.summary),
    remarks: question.remarks
      .map((remark) => ({ ...remark, text: once(remark.text) }))
      .filter(({ text }) => text !== ''),
  }));
  return { questions, warning: once(board.warning ?? '') || null, lede: once(board.lede) };
}
