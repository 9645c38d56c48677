// A closed round's board that the open round still has is written as `{ "#board": [board, snapshot] }`.
import { type Fields, isFields, isList } from '../../core/base';
import { partText } from '../model/archive';

const listIn = (value: unknown, key: string): unknown[] => {
  const list = isFields(value) && value[key];
  return isList(list) ? list : [];
};

const boardsIn = ({ report }: Fields): unknown[][] =>
  listIn(report, 'boards').map((held) =>
    listIn(held, 'snapshots').map((snapshot) => (isFields(snapshot) ? snapshot.board : null)),
  );

function withParts(content: Fields, change: (part: unknown) => unknown): Fields {
  const { report } = content;
  return isFields(report) && isList(report.archive)
    ? { ...content, report: { ...report, archive: report.archive.map(change) } }
    : content;
}

export function withBoardsOnce(content: Fields): Fields {
  if (listIn(content.report, 'archive').length === 0) return content;
  const references = new Map(
    boardsIn(content).flatMap((boards, at) =>
      boards.map((board, snapshot) => [partText(board), { '#board': [at, snapshot] }] as const),
    ),
  );
  return withParts(content, (part) => references.get(partText(part)) ?? part);
}

/** A reference that leads nowhere stays, and the hashes then show the edit. */
export function withBoardsInRounds(content: Fields): Fields {
  const boards = boardsIn(content);
  return withParts(content, (part) => {
    const [at, snapshot] = listIn(part, '#board');
    return boards[Number(at)]?.[Number(snapshot)] ?? part;
  });
}
