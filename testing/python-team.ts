import { readFileSync } from 'node:fs';
import { addFromLibrary } from '../app/report/edits/library';
import { readShippedBoard } from '../app/report/file/library';
import { threeBoards } from './three-boards';

const shipped = (id) =>
  readShippedBoard(readFileSync(new URL(`../assets/library/boards/${id}.json`, import.meta.url), 'utf8'));

/** pytest's profile, with a board that carries over to it and a prior that has a history. No options are named. */
export const pythonTeam = (asOf) =>
  addFromLibrary(
    { ...threeBoards(asOf), boards: [] },
    ['openhands-index-swe-bench', 'deepswe', 'terminal-bench-4.1'].map(shipped),
  );
