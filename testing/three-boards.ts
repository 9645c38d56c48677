import { readFileSync } from 'node:fs';
import { Profile } from '../app/core/profile';
import { withBoard } from '../app/report/edits/boards';
import { newReport } from '../app/report/model/report';

const read = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), 'utf8'));

/** Pytest's profile with three short boards: a pass, exercises and chat. Unlike the example, it never changes. */
export const threeBoards = (asOf) =>
  read('../fixtures/three-boards.json').boards.reduce(
    (report, { board, source }) => withBoard(report, board, source),
    { ...newReport(asOf), profile: Profile.parse(read('../assets/example.json').profile) },
  );
