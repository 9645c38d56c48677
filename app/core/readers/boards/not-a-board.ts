import { InputError, isFields, listOf } from '../../base';
import { type ParsedFile, quote } from '../../tables';
import { isPrice, namesGrade } from '../columns/roles';
import { scoreGroups } from '../reshape/unpivot';

const WANTED = 'Give a published leaderboard, or a table with a "model" column and a "score" column.';

type Reason = [problem: string, remedy: string];

/** Returns null unless the file is clearly something other than a board. */
export function otherKind({ data, tables }: ParsedFile): Reason | null {
  const fields = isFields(data) ? data : {};
  if (
    [fields, ...Object.values(fields)].some(
      (part) => isFields(part) && 'languages' in part && 'changes' in part,
    )
  )
    return ['This is the profile of a repository, not a leaderboard.', 'Load it as a profile instead.'];
  const header = tables()[0]?.header.filter(Boolean) ?? [];
  const firstEntry = Object.values(fields).find(isFields) ?? {};
  const mayScore = tables().some((table) => table.header.some(namesGrade) || scoreGroups(table).length > 0);
  if ([...header, ...Object.keys(firstEntry)].some(isPrice) && !mayScore)
    return ['This is a price list, not a leaderboard: it has no column of scores.', WANTED];
  return null;
}

function describe({ html, tables }: ParsedFile): Reason {
  const header = tables()[0]?.header.filter(Boolean) ?? [];
  if (header.length === 0 && html !== undefined)
    return [
      'This is a web page with no table in it.',
      'Download the raw file, or copy the table from the page and paste it.',
    ];
  if (header.length === 0) return ['No table with a header was found in the file.', WANTED];
  return [
    `A column of models and a column of scores were not both found among ${listOf(header.map(quote), 8)}.`,
    WANTED,
  ];
}

/** Says what a file that no format recognises seems to be. */
export function notABoard(file: ParsedFile): InputError {
  const [problem, remedy] = otherKind(file) ?? describe(file);
  return new InputError({ file: file.name, problem, remedy });
}
