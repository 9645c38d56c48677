import { readBoards } from '../app/core/readers/boards/read';

export const readLines = (lines, options = {}, name = 'table.csv') =>
  readBoards([{ name, bytes: new TextEncoder().encode(lines.join('\n')) }], options);

export const scoresOf = ({ rows }) => Object.fromEntries(rows.map(({ name, score }) => [name, score]));
