// Of the user's own boards, others get only the rows that are candidates.
import { canonical, disclosed } from '../../core/base';
import { CATALOG, addressOf } from '../../core/catalog';
import { correctionOf } from '../../core/method/pair/test';
import { passesFilters } from '../../core/method/rule/candidates';
import { type Context, contextOf } from '../../core/method/rule/context';
import { fillBoard } from '../../core/method/rule/filled-board';
import type { Row, Source } from '../../core/model/board';
import {
  type Choices,
  entryOf,
  NO_FILTERS,
  type ReportBoard,
  type Snapshot,
  tickedIn,
} from '../../core/model/board-entry';
import type { ReadOptions } from '../../core/model/read-options';
import type { Report } from '../model/report';
import { mentionOf } from './mentions';

/** From the library, or downloaded from where the catalog says that a board is published. */
export const isPublished = ({ library, address }: Source): boolean =>
  !!library || (!!address && CATALOG.some(({ id }) => addressOf(id)?.url === address));

const namesOf = ({ name, model }: Pick<Row, 'name'> & Partial<Row>): string[] =>
  model ? [name, model] : [name];

/** The keys of a snapshot's rows, typed ones too, that are no candidates and are not public. */
function keysLeftOut(held: ReportBoard, active: number, { roster, thresholds }: Context): Set<string> {
  const { picked, unticked, filters } = held.choices;
  const takesAll =
    !picked && unticked.length + roster.named.length === 0 && canonical(filters) === canonical(NO_FILTERS);
  const entry = entryOf(active === held.active ? held : { ...held, active });
  const isOwn = !isPublished(entry.source);
  if (takesAll || (!isOwn && entry.handRows.length === 0)) return new Set();
  const published = new Set(isOwn ? [] : entry.board.rows.map(({ key }) => key));
  const isTicked = tickedIn(entry);
  const isCandidate = (row: Row) =>
    isTicked(row.key) &&
    passesFilters(row, filters, thresholds.taskSetGap) &&
    (roster.named.length === 0 || roster.named.includes(roster.modelOf(row)));
  return new Set(
    fillBoard(entry).rows.flatMap((row) => (published.has(row.key) || isCandidate(row) ? [] : row.key)),
  );
}

type Mentions = (text: string) => boolean;

/**
 * A skipped row is named in how its table was read, and an edited one is quoted there. Where rows were cut, an edit
 * that names none of those that stay may be a cut one's.
 */
function readingOf(
  { skip = [], edits, ...rest }: ReadOptions,
  rows: Row[],
  wereCut: boolean,
  mentions: Mentions,
): ReadOptions {
  const names = rows.flatMap(namesOf).join('\n');
  const ofKeptRows = edits?.filter(
    ({ label, text, was = '' }) =>
      !mentions(`${label}\n${was}\n${text}`) &&
      !skip.some((line) => line.label === label) &&
      (!wereCut || [label, text].some((cell) => /\p{L}/u.test(cell) && names.includes(cell))),
  );
  return { ...rest, ...(ofKeptRows && { edits: ofKeptRows }) };
}

/** `priced` are the rows whose typed prices are kept. */
function choicesOn(choices: Choices, keys: ReadonlySet<string>, priced = keys): Choices {
  const isKept = (key: string) => keys.has(key);
  return disclosed<Choices>(
    {
      facts: 'shared',
      reading: 'shared',
      handRows: (rows) => rows.filter(({ key }) => isKept(key)),
      prices: ({ used, passedOver, restored }) => ({
        used: used.filter(({ row }) => priced.has(row)),
        passedOver: passedOver.filter(({ row }) => isKept(row)),
        ...(restored && { restored: restored.filter(isKept) }),
      }),
      typedCosts: (costs) => costs.filter(({ key }) => priced.has(key)),
      escalation: (pair) => (isKept(pair.cheap) && isKept(pair.strong) ? pair : null),
      filters: 'shared',
      picked: (picked) => picked.filter(isKept),
      unticked: (unticked) => unticked.filter(isKept),
      current: (key) => (isKept(key) ? key : null),
      answers: 'shared',
    },
    choices,
  );
}

const keysOn = ({ snapshots, active, choices }: ReportBoard): string[] =>
  [...(snapshots[active]?.board.rows ?? []), ...choices.handRows].map(({ key }) => key);

/** The choices about rows that the board still has, with typed prices for its candidates alone. */
export const choicesFor = (held: ReportBoard, candidates: ReadonlySet<string>): Choices =>
  choicesOn(held.choices, new Set(keysOn(held)), candidates);

function boardWithout(held: ReportBoard, leftOut: Set<string>[], mentions: Mentions): ReportBoard {
  const gone = leftOut[held.active] ?? new Set<string>();
  const isTicked = tickedIn(held.choices);
  const snapshots = held.snapshots.map(({ board, source }, at): Snapshot => {
    const own = [...(leftOut[at] ?? [])];
    const isOwn = !isPublished(source);
    // An earlier snapshot may have the same row under another key.
    const isGone = (row: Row) =>
      leftOut[at]?.has(row.key) === true || (at !== held.active && mentions(row.name));
    const rows = isOwn ? board.rows.filter((row) => !isGone(row)) : board.rows;
    const unticked = own.filter((key) => !isTicked(key)).length;
    const withheld = {
      byHand: (board.withheld?.byHand ?? 0) + unticked + (isOwn ? (source.choices?.skip?.length ?? 0) : 0),
      others: (board.withheld?.others ?? 0) + own.length - unticked,
      ...(at === held.active &&
        board.rows.some(({ perTask }) => perTask) && { correction: correctionOf(board) }),
    };
    if (!isOwn) return { board: own.length > 0 ? { ...board, withheld } : board, source };
    const choices =
      source.choices && readingOf(source.choices, rows, rows.length < board.rows.length, mentions);
    const edits =
      (board.withheld?.edits ?? 0) + (source.choices?.edits?.length ?? 0) - (choices?.edits?.length ?? 0);
    return {
      board: {
        ...board,
        rows,
        withheld: { ...withheld, ...(edits > 0 && { edits }) },
        notes: board.notes.filter((note) => !mentions(note)),
      },
      source: { ...source, ...(choices && { choices }) },
    };
  });
  return {
    ...held,
    snapshots,
    choices: choicesOn(held.choices, new Set(keysOn(held).filter((key) => !gone.has(key)))),
  };
}

const skippedIn = ({ source }: Snapshot): string[] =>
  isPublished(source) ? [] : (source.choices?.skip?.map(({ label }) => label) ?? []);

interface WithoutRows {
  report: Report;
  /** How many rows are gone, of the snapshots that are judged. */
  count: number;
  /** Whether a text names one of them. */
  mentions: Mentions;
}

/** Null where no row is left out. */
export function withoutRowsLeftOut(report: Report): WithoutRows | null {
  const context = contextOf(report);
  const boards = report.boards.map((held) => {
    const leftOut = held.snapshots.map((_, at) => keysLeftOut(held, at, context));
    const skipped = held.snapshots.map(skippedIn);
    return {
      held,
      leftOut,
      skipped,
      isCut: leftOut.some(({ size }) => size > 0) || skipped.flat().length > 0,
    };
  });
  if (!boards.some(({ isCut }) => isCut)) return null;
  const { lineup, costing, pair } = report;
  const [gone, kept]: [string[], string[]] = [[], [...lineup.named, lineup.current ?? '']];
  for (const { held, leftOut, skipped } of boards) {
    for (const [at, { board }] of held.snapshots.entries())
      for (const row of [...board.rows, ...held.choices.handRows]) {
        if (leftOut[at]?.has(row.key)) gone.push(...namesOf(row));
        else if (at === held.active) kept.push(...namesOf(row));
      }
    gone.push(...skipped.flat());
  }
  const mentions = mentionOf(gone, kept);
  const isOpen = (...names: string[]) => !names.some(mentions);
  const isPairGone =
    typeof pair === 'object' &&
    boards.some(
      ({ held, leftOut }) =>
        held.id === pair.board && [pair.a, pair.b].some((key) => leftOut[held.active]?.has(key)),
    );
  return {
    mentions,
    count: boards.reduce(
      (sum, { held: { active }, leftOut, skipped }) =>
        sum + (leftOut[active]?.size ?? 0) + (skipped[active]?.length ?? 0),
      0,
    ),
    report: {
      ...report,
      boards: boards.map(({ held, leftOut, isCut }) =>
        isCut ? boardWithout(held, leftOut, mentions) : held,
      ),
      lineup: {
        ...lineup,
        merges: lineup.merges.filter((names) => isOpen(...names)),
        splits: lineup.splits.filter((name) => isOpen(name)),
        refused: lineup.refused.filter((names) => isOpen(...names)),
      },
      costing: {
        ...costing,
        seats: costing.seats.filter(({ option }) => isOpen(option)),
        ...(costing.priceFactors && {
          priceFactors: costing.priceFactors.filter(({ model }) => isOpen(model)),
        }),
      },
      pair: isPairGone ? 'default' : pair,
    },
  };
}
