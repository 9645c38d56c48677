import { formatCount, formatDay, formatDollars, isFields, isList, listNames, plural } from '../base';
import type {
  BoardChange,
  ChangeFigures,
  FromTo,
  MovedField,
  RefreshDoubtFigures,
  RowChanges,
} from '../findings/changes';
import type { Scale } from '../findings/standing';
import { snapshotChanges } from '../method/refresh/snapshot-changes';
import type { Context } from '../method/rule/context';
import type { Board } from '../model/board';
import type { BoardEntry } from '../model/board-entry';
import { judgeInWords } from './board';
import { checkTitle } from './board-questions';
import { formatBand, formatScore } from './scores';
import type { WordedBoard } from './worded-board';
import { wordedBy } from './wording';

const MOST_NAMED = 6;

const names = (rows: readonly { name: string }[]) => listNames(rows, MOST_NAMED) || 'none';

const ROW_FIELDS: Partial<Record<MovedField, string>> = {
  score: 'score',
  costPerTask: 'cost of a task',
  spread: '±',
  band: 'band',
  name: 'name',
  model: 'model',
  tasks: 'task count',
  passes: 'number of passes',
  harness: 'harness',
  harnessSetting: 'harness’s setting',
  effort: 'effort',
  attempts: 'attempt budget',
  firstTry: 'first-try score',
  runs: 'number of runs',
  verified: '“verified” mark',
  leaked: 'mark for leaked answers',
  openWeights: '“open weights” mark',
  date: 'date',
  released: 'release date',
  tokensPerTask: 'token count',
  perTask: 'record of results by task',
  byLanguage: 'score by language',
  doubts: 'reader’s note',
};

const BOARD_FIELDS: Partial<Record<keyof Board, string>> = {
  benchmark: 'benchmark',
  unit: 'unit',
  higherIsBetter: 'answer to “is higher better?”',
  spreadMeaning: 'meaning of ±',
  date: 'date',
  taskIds: 'list of tasks',
  taskShapes: 'record of its tasks’ languages and sizes',
  notes: 'notes',
};

const exact = (value: number) => String(Number(value.toPrecision(6)));

/** Null for a value that is too long to print. */
function valueWords(field: string, value: unknown, scale: Scale): string | null {
  if (value === null) return 'not stated';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'string') return field === 'date' || field === 'released' ? formatDay(value) : value;
  if (typeof value === 'number')
    return field === 'score'
      ? formatScore(value, scale)
      : field === 'costPerTask'
        ? formatDollars(value)
        : exact(value);
  if (isList(value)) return field === 'taskIds' ? plural(value.length, 'task') : null;
  if (!isFields(value)) return null;
  if (field === 'band') return formatBand({ low: Number(value.low), high: Number(value.high) }, scale);
  if (field === 'firstTry') return formatScore(Number(value.score), scale);
  if (field !== 'spread') return null;
  const [plus, minus] = [value.plus, value.minus].map((side) => String(Number(Number(side).toPrecision(3))));
  return plus === minus ? `±${plus ?? ''}` : `+${plus ?? ''}/−${minus ?? ''}`;
}

/** " (70.6% to 71.6%)", with more digits where the two would look alike. */
function fromTo(field: string, { from, to }: FromTo<unknown>, was: Scale, is: Scale): string {
  const [a, b] = [valueWords(field, from, was), valueWords(field, to, is)];
  if (a === b && typeof from === 'number' && typeof to === 'number')
    return ` (${exact(from)} to ${exact(to)})`;
  return a === null || b === null || a === b ? '' : ` (${a} to ${b})`;
}

const changeWords = (was: WordedBoard, is: WordedBoard) =>
  wordedBy<ChangeFigures>({
    judgement: ({ checks }) =>
      [
        ...(was.tag === is.tag ? [] : [`The verdict changed from “${was.tag}” to “${is.tag}”.`]),
        ...checks.map(({ id, from, to }) => `“${checkTitle(id)}” went from ${from} to ${to}.`),
      ].join(' '),
    shortlist: ({ from, to }) => `First, or tied for first, now: ${names(to)}. Before: ${names(from)}.`,
    added: ({ rows, unpicked }) =>
      `${plural(rows.length, 'new row')}: ${names(rows)}.${unpicked ? ' You picked candidates by hand, so none of them is one yet.' : ''}`,
    removed: ({ rows }) => `${plural(rows.length, 'row is', 'rows are')} gone: ${names(rows)}.`,
    moved: ({ field, rows }) =>
      `The ${ROW_FIELDS[field] ?? field} changed on ${plural(rows.length, 'row')}: ${names(
        rows.map((row) => ({ name: row.name + fromTo(field, row, was.scale, is.scale) })),
      )}.`,
    board: (change) =>
      `The board’s ${BOARD_FIELDS[change.field] ?? change.field} changed${fromTo(change.field, change, was.scale, is.scale)}.`,
  });

/** A band follows its row's score and ±, so it is named only where they did not move. */
function withoutEchoes(changes: BoardChange[]): BoardChange[] {
  const explained = new Set(
    changes.flatMap(({ reason, figures }) =>
      reason === 'moved' && ['score', 'spread'].includes(figures.field)
        ? figures.rows.map(({ key }) => key)
        : [],
    ),
  );
  return changes.flatMap((change): BoardChange[] => {
    if (change.reason !== 'moved' || change.figures.field !== 'band') return [change];
    const rows = change.figures.rows.filter(({ key }) => !explained.has(key));
    return rows.length > 0 ? [{ reason: 'moved', figures: { field: 'band', rows } }] : [];
  });
}

/** What a refresh changed, weightiest first; none if nothing did. */
export function refreshChanges(before: BoardEntry, after: BoardEntry, context: Context): string[] {
  const sentences = withoutEchoes(snapshotChanges(before, after, context))
    .map(changeWords(judgeInWords(before, context), judgeInWords(after, context)))
    .filter(Boolean);
  return sentences.length > 0 && after.handRows.length + Object.keys(after.answers).length > 0
    ? [...sentences, 'Your hand answers and corrections are kept: check that they still hold.']
    : sentences;
}

export function rowChangesSentence({ since, added, removed, moved }: RowChanges): string {
  const counts = `${plural(added.length, 'row')} added, ${formatCount(removed.length)} removed, ${formatCount(moved.length)} moved in score, band or cost`;
  return `Since ${since ? formatDay(since) : 'the snapshot before'}: ${counts}.`;
}

const SOURCE_KINDS = { publisher: 'in a publisher’s own format', table: 'a plain table', typed: 'typed in' };

export const refreshDoubtSentence = wordedBy<RefreshDoubtFigures>({
  older: ({ from, to }) =>
    `It looks older: its newest date is ${formatDay(to)}, and the board’s is ${formatDay(from)}.`,
  onlyLosesRows: () => 'It may be older: it lacks some of the board’s rows, and adds none.',
  otherKind: ({ from, to }) =>
    `It may come from someone else: it is ${SOURCE_KINDS[to]}, and the board was ${SOURCE_KINDS[from]}. What you said about the board would be applied to it.`,
  otherColumns: () => 'It may come from someone else: its columns differ from those of the board’s table.',
  fewRowsShared: ({ shared, rows }) =>
    `It has ${shared === 0 ? 'none' : `only ${formatCount(shared)}`} of the board’s ${plural(rows, 'row')}.`,
});
