import { InputError, listOf } from '../../app/core/base';
import { attemptsOf, harnessesOf, sameHarness } from '../../app/core/method/rule/candidates';
import { contextOf } from '../../app/core/method/rule/context';
import { fillBoard } from '../../app/core/method/rule/filled-board';
import { modelName } from '../../app/core/method/rule/roster';
import type { Row } from '../../app/core/model/board';
import type { BoardEntry, Filters } from '../../app/core/model/board-entry';
import { entriesOf } from '../../app/core/model/inputs';
import { pickRows, setFilters } from '../../app/report/edits/choices';
import { nameModels, setModelInUse } from '../../app/report/edits/lineup';
import type { Report } from '../../app/report/model/report';

export interface CandidateFlags {
  only?: string[];
  model?: string[];
  current?: string;
  onlyHarness?: string;
  onlyAttempts?: string;
  onlyTasks?: number;
  verified?: boolean;
  openWeights?: boolean;
}

const quoted = (names: readonly string[]) =>
  listOf(
    names.map((name) => `"${name}"`),
    6,
    'or',
  );

/** Finds the row with exactly this name, or else the only row whose name contains it. */
function findRow({ board }: BoardEntry, name: string, flag: string): Row | undefined {
  const wanted = name.trim().toLowerCase();
  const partial = board.rows.filter((row) => row.name.toLowerCase().includes(wanted));
  const exact =
    partial.find((row) => row.name === name) ?? partial.find((row) => row.name.toLowerCase() === wanted);
  if (exact ?? partial.length < 2) return exact ?? partial[0];
  throw new InputError({
    file: board.name,
    place: `${flag} "${name}"`,
    problem: `That is part of ${partial.length} rows’ names.`,
    remedy: `Give more of one: ${quoted(partial.map((row) => row.name))}.`,
  });
}

/** The row's key on each board. A board may lack it, but not every board. */
function keysFor(entries: readonly BoardEntry[], name: string, flag: string): (string | undefined)[] {
  const keys = entries.map((entry) => findRow(entry, name, flag)?.key);
  if (keys.some((key) => key !== undefined)) return keys;
  throw new InputError({
    file: listOf(entries.map(({ board }) => board.name)),
    place: `${flag} "${name}"`,
    problem: 'No row has that name.',
    remedy: 'Run "carryover boards" on the file to list its rows.',
  });
}

function filtersFor(entries: readonly BoardEntry[], flags: CandidateFlags): Filters {
  const rows = entries.flatMap((entry) => fillBoard(entry).rows);
  const stated = (
    flag: string,
    wanted: string | undefined,
    known: { value: string }[],
    same: (a: string, b: string) => boolean,
  ) => {
    if (wanted === undefined) return null;
    const values = known.map(({ value }) => value);
    const found = values.find((value) => same(value, wanted));
    if (found) return found;
    throw new InputError({
      file: flag,
      problem: `No row has "${wanted}".`,
      remedy: values.length > 0 ? `Use ${quoted(values)}.` : 'No row states it, so leave the option out.',
    });
  };
  return {
    harness: stated('--only-harness', flags.onlyHarness, harnessesOf(rows), sameHarness),
    attempts: stated('--only-attempts', flags.onlyAttempts, attemptsOf(rows), Object.is),
    tasks: flags.onlyTasks ?? null,
    verified: flags.verified ?? false,
    openWeights: flags.openWeights ?? false,
  };
}

/** `--current` may name a model in any spelling, or one row of it. A model that no board has is simply absent. */
function withCurrent(report: Report, name: string): Report {
  const entries = entriesOf(report);
  const isExact = (row: Row) => row.name.toLowerCase() === name.trim().toLowerCase();
  const { roster } = contextOf(setModelInUse(report, name));
  const isModel = entries.some(({ board }) =>
    board.rows.some((row) => roster.modelOf(row) === roster.current),
  );
  const rows = entries.map((entry) => {
    if (!isModel && report.lineup.named.length === 0) return findRow(entry, name, '--current');
    // The user has not seen the library's rows, so a name that one of them happens to have does not pick it.
    return entry.source.library ? undefined : entry.board.rows.find(isExact);
  });
  const [row] = rows.filter((each) => each !== undefined);
  const keys = Object.fromEntries(entries.map(({ id }, index) => [id, rows[index]?.key]));
  return setModelInUse(report, isModel || !row ? name : modelName(row), keys);
}

export function withCandidates(report: Report, flags: CandidateFlags): Report {
  const entries = entriesOf(report);
  const filters = filtersFor(entries, flags);
  const picks = flags.only?.map((name) => keysFor(entries, name, '--only'));
  let chosen = nameModels(report, flags.model ?? []);
  for (const [index, { id }] of entries.entries()) {
    chosen = setFilters(chosen, id, filters);
    if (picks)
      chosen = pickRows(
        chosen,
        id,
        picks.flatMap((keys) => keys[index] ?? []),
      );
  }
  return flags.current === undefined ? chosen : withCurrent(chosen, flags.current);
}

/** The flags that do what a filter's button does in the window. */
export function filterFlags({ harness, attempts, tasks }: Filters): string {
  return [
    harness && `--only-harness "${harness}"`,
    attempts && `--only-attempts ${attempts}`,
    tasks && `--only-tasks ${tasks}`,
  ]
    .filter(Boolean)
    .join(' ');
}
