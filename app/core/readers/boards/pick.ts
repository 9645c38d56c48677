import { InputError, listOf } from '../../base';
import type { Board, BoardSet } from '../../model/board';

const plain = (name: string): string =>
  name
    .toLowerCase()
    .replace(/[\s_-]+/g, ' ')
    .trim();

function boardsCalled(boards: Board[], name: string): Board[] {
  const wanted = plain(name);
  const exact = boards.filter((board) =>
    [board.name, board.publishedName, board.benchmark].some((known) => known && plain(known) === wanted),
  );
  // The end of a name is enough: "Full" finds "SWE-bench Full".
  return exact.length > 0 ? exact : boards.filter((board) => plain(board.name).endsWith(` ${wanted}`));
}

/** The board that FILE#NAME stands for; with no name, the main one. */
export function pickBoard(set: BoardSet, fileName: string, name: string | null): Board {
  const { boards, main } = set;
  const mains = boards.filter((board) => boards.length === 1 || board.name === main);
  const [board, rival] = name === null ? mains : boardsCalled(boards, name);
  if (board && !rival) return board;
  const choices = boards.map((choice) => `"${choice.name}"`);
  throw new InputError({
    file: fileName,
    problem:
      name === null
        ? 'The file holds several boards, and none is the main one.'
        : `${rival ? 'More than one' : 'No'} board in the file is called "${name}".`,
    remedy: `After the file's name and a #, write ${listOf(choices, Infinity, 'or')}.`,
  });
}
