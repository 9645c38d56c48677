import { groupBy, listOf } from '../../base';
import { cellError, cellText, type Column, columnAt, isBlank, quote, titleKey } from '../../tables';
import { tidyName } from '../draft/finish';
import type { Guess, KeyRole } from './roles';

const EFFORT = /^((reasoning|thinking) )?effort$/;
const SETTING =
  /^(temp|(\w+ )?temperature|top [pk]|((reasoning|thinking) )?effort|(reasoning|thinking) (level|budget|mode)|max (\w+ )?(tokens|steps|turns)|(prompt )?variant|prompt (version|style)|quanti[sz]ation|edit format|model( version| id| name)?|(harness|scaffold|agent)( version| setting)?)$/;
export const isSettingTitle = (key: string): boolean => SETTING.test(key);
/** What a task belongs to. Each of these numbers its own tasks. */
const HOME = /^(repo(sitory)?|project|suite|dataset|benchmark)( name| id)?$/;
const KIND = /^(language|lang|split|subset|set|category|domain|package)$/;
const MEASUREMENT =
  /\b(tokens?|cost|usd|latency|duration|elapsed|time|timestamp|date|seconds?|secs?|ms|minutes|steps|turns|calls|lines|count|tests|passed|failed|status|score|rank|votes|errors?|exception|exit|reason|notes?|comments?|logs?|output|response|answer|patch|diff|trace|trajectory|url|link|uuid|seed|retries|attempt|trial|repeat|rep|repetition|replicate|iteration|epoch|sample|at)\b|^(id|index|row|#|run( id| no| number)?)$/;

/** "3", "03", "#3" and "run-3" are all the third. */
export const NUMBERED = /^(?:(?:attempt|run|trial|try|repeat|rep|r)[ _-]?)?#?0*(\d+)(?:[.,]0+)?$/i;

/** With fewer rows than this, any column can look as if it had a value for each. */
const FEW_ROWS = 8;
const LONGEST_LABEL = 40;

interface Extra {
  column: Column;
  key: string;
  values: string[];
  role: KeyRole | undefined;
}

/** The columns that nothing has read, each with the role that the user gave it. */
function extrasOf({ table, keyRoles }: Guess, read: (Column | undefined)[]): Extra[] {
  const used = new Set(read.map((column) => column?.index));
  return table.header.flatMap((title, index) => {
    if (used.has(index) && !keyRoles.has(index)) return [];
    const column = columnAt(table, index);
    const values = column.cells.map((cell) => tidyName(cellText(cell)));
    return { column, key: titleKey(title), values, role: keyRoles.get(index) };
  });
}

const groupsOf = (keys: string[]): number[][] => [...groupBy(keys.keys(), (row) => keys[row] ?? '').values()];
const joined = (a: string[], b: string[]) => a.map((text, row) => `${text}\n${b[row] ?? ''}`);
const varies = (rows: number[], values: string[]) =>
  rows.some((row) => values[row] !== values[rows[0] ?? row]);
const isMeasurement = ({ key }: Extra) => MEASUREMENT.test(key) && !SETTING.test(key);

/** Each row's settings in words: "high, temperature 0.7". A long value is numbered, so that no two read alike. */
function labelsOf(
  variants: Extra[],
  rows: number,
  isNamed: (extra: Extra, row: number) => boolean,
): string[] {
  const parts = variants.map((extra) => {
    const places = new Map([...new Set(extra.values)].sort().map((value, at) => [value, at + 1]));
    return extra.values.map((value, row) => {
      if (!value || !isNamed(extra, row)) return '';
      const short = value.length > LONGEST_LABEL ? `#${String(places.get(value))}` : value;
      return EFFORT.test(extra.key) ? short : `${extra.column.title} ${short}`.trim();
    });
  });
  return Array.from({ length: rows }, (_, row) =>
    parts
      .map((labels) => labels[row])
      .filter(Boolean)
      .join(', '),
  );
}

/** Whether a row is among namesakes that the column tells apart. */
function tellsApart(who: string[], extras: Extra[]): (extra: Extra, row: number) => boolean {
  const groups = groupsOf(who);
  const told = new Map(
    extras.map((extra) => [extra, new Set(groups.filter((rows) => varies(rows, extra.values)).flat())]),
  );
  return (extra, row) => told.get(extra)?.has(row) ?? false;
}

/** A setting is constant within a run, so each of its values covers nearly all of a candidate's tasks, evenly. */
export function marksRuns(who: string[], tasks: string[], values: string[]): boolean {
  return groupsOf(who)
    .filter((rows) => varies(rows, values))
    .every((rows) => {
      const all = new Set(rows.map((row) => tasks[row])).size;
      return [...groupBy(rows, (row) => values[row] ?? '').values()].every((run) => {
        const tries = [...groupBy(run, (row) => tasks[row] ?? '').values()].map(({ length }) => length);
        return tries.length >= Math.max(2, 0.8 * all) && new Set(tries).size === 1;
      });
    });
}

function askAbout({ column, values }: Extra, [first = 0, ...rows]: number[]): Error {
  return cellError(
    column,
    rows.find((row) => values[row] !== values[first]) ?? first,
    `differs from ${column.table.placeOf(first)}, which has the same candidate and task. They may or may not be repeats.`,
    'Choose the column’s role: "variant" if it tells candidates apart, "task group" if it tells tasks apart, or "ignore" if the rows are repeats.',
    'columns',
  );
}

const rolesOf = (extras: Extra[]): Record<string, Column> =>
  Object.fromEntries(
    extras.flatMap(({ role, column }) => (role ? [[`${role}:${column.title}`, column]] : [])),
  );

const titlesOf = (extras: Extra[]) =>
  listOf(
    extras.map(({ column }) => quote(column.title)),
    6,
  );

export interface RowKeys {
  /** For each row, what tells its candidate from others of the same name; often empty. */
  variants: string[];
  /** The columns that were given a role here, for the preview. */
  roles: Record<string, Column>;
  notes: string[];
}

export interface AttemptRows {
  /** Each row's candidate and task, by the columns that were `read`. */
  who: string[];
  tasks: string[];
  read: (Column | undefined)[];
  /** Other files may hold more of these runs, so a name must not depend on what else this one holds. */
  isPart: { candidates: boolean; tasks: boolean };
}

/** In a table with a row for each attempt, rows are repeats only if nothing but measurements tells them apart. */
export function identifyAttempts(guess: Guess, rows: AttemptRows): RowKeys & { tasks: string[] } {
  const { attempt } = guess.columns;
  // A "run" called "baseline" may be more than a repeat, so it is named in a note like any unread column.
  const isWorded = attempt?.cells.some((cell) => !isBlank(cell) && !NUMBERED.test(cellText(cell)));
  const extras = extrasOf(guess, isWorded ? rows.read.filter((column) => column !== attempt) : rows.read);
  let { who, tasks } = rows;
  for (const extra of extras) {
    const { key, values, role } = extra;
    if (role ? role !== 'taskGroup' : !HOME.test(key) && !KIND.test(key)) continue;
    const homes = (same: number[]) => new Set(same.map((row) => values[row]).filter(Boolean)).size;
    const shared = new Set(groupsOf(tasks).flatMap((same) => (homes(same) > 1 ? same : [])));
    const isBare = (task: string) => rows.isPart.tasks && HOME.test(key) && /^\d+$/.test(task);
    const named = tasks.map((task, row) =>
      task && values[row] && (role ?? (shared.has(row) || isBare(task))) ? `${values[row]}/${task}` : task,
    );
    if (named.some((task, row) => task !== tasks[row])) extra.role = 'taskGroup';
    tasks = named;
  }
  const isAlwaysNamed = ({ key, role }: Extra) =>
    rows.isPart.candidates && role === 'variant' && SETTING.test(key);
  const attemptGroups = () => groupsOf(joined(who, tasks)).filter(({ length }) => length > 1);
  const makeVariant = (extra: Extra) => {
    extra.role = 'variant';
    who = joined(who, extra.values);
  };
  const isSetting = ({ key, values }: Extra) =>
    SETTING.test(key) && (rows.isPart.candidates || groupsOf(who).some((same) => varies(same, values)));
  for (const extra of extras)
    if (extra.role ? extra.role === 'variant' : isSetting(extra)) makeVariant(extra);
  const unknown = extras.filter((extra) => !extra.role && !isMeasurement(extra));
  for (const extra of unknown)
    if (attemptGroups().some((same) => varies(same, extra.values)) && marksRuns(who, tasks, extra.values))
      makeVariant(extra);
  const repeats = attemptGroups();
  const numbers = attempt?.cells.map(cellText) ?? [];
  const isNumbered = (same: number[]) =>
    new Set(same.map((row) => numbers[row]).filter(Boolean)).size === same.length;
  for (const extra of unknown) {
    const { values } = extra;
    const isPerRow = values.length >= FEW_ROWS && new Set(values).size > values.length / 2;
    const unsure = repeats.find((same) => varies(same, values) && !isNumbered(same));
    if (unsure && !isPerRow) throw askAbout(extra, unsure);
  }
  const merged = extras.filter(
    ({ role, values }) => role !== 'ignore' && repeats.some((same) => varies(same, values)),
  );
  const [variants, groups] = [
    extras.filter(({ role }) => role === 'variant'),
    extras.filter(({ role }) => role === 'taskGroup'),
  ];
  const tells = tellsApart(rows.who, variants);
  const isChosen = ({ column }: Extra) => guess.keyRoles.has(column.index ?? -1);
  const notes = [
    variants.length > 0 && `Candidates are told apart by ${titlesOf(variants)}.`,
    groups.length > 0 && `Tasks are told apart by ${titlesOf(groups)}.`,
    merged.length > 0 &&
      `Rows that differ in ${titlesOf(merged)} are counted as repeats. If they are different candidates, give the column the role "variant".`,
  ];
  return {
    tasks,
    variants: labelsOf(
      variants,
      who.length,
      (extra, row) => isAlwaysNamed(extra) || isChosen(extra) || tells(extra, row),
    ),
    roles: rolesOf(extras),
    notes: notes.filter((note) => note !== false),
  };
}

/** In a table with a row for each model, namesakes are named by the columns that tell them apart. */
export function identifyRows(guess: Guess, names: string[]): RowKeys {
  const extras = extrasOf(guess, Object.values(guess.columns));
  const rank = ({ role, key }: Extra) => (role ? 0 : SETTING.test(key) ? 1 : 2);
  let who = names;
  for (const extra of extras.toSorted((a, b) => rank(a) - rank(b))) {
    if (!extra.role && !isMeasurement(extra) && groupsOf(who).some((same) => varies(same, extra.values)))
      extra.role = 'variant';
    if (extra.role === 'variant') who = joined(who, extra.values);
  }
  const variants = extras.filter(({ role }) => role === 'variant');
  return {
    variants: labelsOf(variants, names.length, tellsApart(names, variants)),
    roles: rolesOf(extras),
    notes: [],
  };
}
