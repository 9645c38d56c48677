import { readFileSync } from 'node:fs';
import { InputError } from '../app/core/base';
import { Board } from '../app/core/model/board';
import { readBoards } from '../app/core/readers/boards/read';
import { boardNotes } from '../app/core/words/doubts';

export const boardFixture = (name) =>
  new Uint8Array(readFileSync(new URL(`../fixtures/boards/${name}`, import.meta.url)));

/** Reads text or bytes, and holds every board to the saved format's schema. */
export async function readSet(content, options = {}, name = 'table.csv') {
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
  const set = await readBoards([{ name, bytes }], options);
  for (const board of set.boards) Board.parse(board);
  return set;
}

export const readOne = async (content, options = {}, name = 'table.csv') =>
  (await readSet(content, options, name)).boards[0];

/** The message with which the content is refused. */
export async function refusalOf(content, options = {}) {
  try {
    await readSet(content, options);
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
  throw new Error('The file was read, not refused.');
}

export const rowNamed = (board, name) => board.rows.find((row) => row.name === name);
export const fieldOf = (board, field) => board.rows.map((row) => row[field]);
export const noteAbout = (board, pattern) => boardNotes(board).find((note) => pattern.test(note));
