import { compareText, groupBy } from '../../base';
import type { Board, Row } from '../../model/board';
import type { Doubt } from '../../model/doubt';
import { withOwnBudget } from './budget';
import type { DraftBoard, DraftRow } from './draft';

/** Words of plain ASCII with one space between them, as nearly every name is. */
const TIDY = /^[!-~]+(?: [!-~]+){0,99}$/;

/** Also removes control and invisible characters, which would hide a duplicate or drive a terminal. */
export const tidyName = (text: string): string =>
  TIDY.test(text)
    ? text
    : text
        .replace(/\p{Cc}\[[\d;]*m/gu, '')
        .replace(/[\u200b\u202a-\u202e\u2066-\u2069\ufeff\u00ad]/g, '')
        .replace(/[\s\p{Cc}]+/gu, ' ')
        .trim()
        .normalize();

const tidyField = (text: string | null): string | null => (text === null ? null : tidyName(text) || null);

const tidyDoubt = (doubt: Doubt): Doubt =>
  doubt.reason === 'warned' || doubt.reason === 'footnote' || doubt.reason === 'noDate'
    ? { ...doubt, figures: { written: tidyName(doubt.figures.written) } }
    : doubt;

function tidy({ row, doubts }: DraftRow): DraftRow {
  const [model, harness] = [tidyField(row.model), tidyField(row.harness)];
  const [harnessSetting, effort] = [tidyField(row.harnessSetting), tidyField(row.effort)];
  const names = { key: tidyName(row.key), name: tidyName(row.name), model, harness, harnessSetting, effort };
  return { row: withOwnBudget({ ...row, ...names }), doubts: doubts.map(tidyDoubt) };
}

/** Keeps one copy of identical rows, in an order that depends only on their content. */
function withoutDuplicates(namesakes: DraftRow[]): DraftRow[] {
  if (namesakes.length === 1) return namesakes;
  return [...groupBy(namesakes, ({ row }) => JSON.stringify(row))]
    .sort(([a], [b]) => compareText(a, b))
    .flatMap(([, copies]) => {
      if (copies.length > 1) copies[0]?.doubts.push({ reason: 'duplicate' });
      return copies.slice(0, 1);
    });
}

/** The fields that can tell apart rows with the same name, the most useful first. */
const LABELS: ((row: Row) => string | null)[] = [
  (row) => row.harness,
  (row) => row.effort,
  (row) => row.harnessSetting,
  (row) => row.date,
  (row) => row.attempts && `${row.attempts} ${row.attempts === '1' ? 'attempt' : 'attempts'}`,
  (row) => row.key || null,
];

function tellApart(namesakes: Row[]): void {
  const distinct = (label: (row: Row) => string | null) => new Set(namesakes.map(label)).size;
  const enough = LABELS.find((label) => distinct(label) === namesakes.length && namesakes.every(label));
  const labels = enough ? [enough] : LABELS.filter((label) => distinct(label) > 1);
  for (const row of namesakes) {
    const parts = labels.map((label) => label(row)).filter(Boolean);
    if (parts.length > 0) row.name = `${row.name} (${parts.join(', ')})`;
  }
}

/** The last resort: numbers the rows that still share a name or a key. */
function number(rows: Row[], field: 'name' | 'key'): void {
  const groups = groupBy(rows, (row) => row[field]);
  for (const [shared, group] of groups) {
    if (group.length === 1) continue;
    let count = 0;
    for (const row of group)
      do row[field] = `${shared} (entry ${String(++count)})`;
      while (groups.has(row[field]));
  }
}

/** "OpenHands" and "openhands" are one harness, under its commonest spelling. */
function unifyHarnesses(rows: Row[]): void {
  const plain = (row: Row) =>
    (row.harness ?? '')
      .normalize('NFKC')
      .toLowerCase()
      .replace(/[\s._-]/g, '');
  for (const group of groupBy(
    rows.filter((row) => row.harness !== null),
    plain,
  ).values()) {
    const [usual] = [...groupBy(group, (row) => row.harness ?? '')].sort(
      ([a, as], [b, bs]) => bs.length - as.length || compareText(a, b),
    );
    for (const row of group) row.harness = usual?.[0] ?? null;
  }
}

function uniqueRows(drafts: DraftRow[]): DraftRow[] {
  const tidied = drafts.map(tidy);
  unifyHarnesses(tidied.map(({ row }) => row));
  const groups = [...groupBy(tidied, ({ row }) => row.name)].sort(([a], [b]) => compareText(a, b));
  const unique = groups.flatMap(([, group]) => {
    const namesakes = withoutDuplicates(group);
    if (namesakes.length > 1) {
      // What is added to tell rows apart, such as the day of a run, must not pass for part of the model's name.
      for (const { row } of namesakes)
        if (!row.harness || !row.name.startsWith(row.harness)) row.model ??= row.name;
      tellApart(namesakes.map(({ row }) => row));
      for (const { doubts } of namesakes) doubts.push({ reason: 'sameName' });
    }
    return namesakes;
  });
  const rows = unique.map(({ row }) => row);
  number(rows, 'name');
  for (const row of rows) row.key ||= row.name;
  number(rows, 'key');
  return unique;
}

/** The step that every format shares. Nothing in its result depends on the order of the rows in the file. */
export function finishBoard(draft: DraftBoard): Board {
  const higherIsBetter = draft.higherIsBetter ?? true;
  const merit = ({ score }: Row) => (score === null ? -Infinity : higherIsBetter ? score : -score);
  const rows = uniqueRows(draft.rows).sort(
    (a, b) => merit(b.row) - merit(a.row) || compareText(a.row.name, b.row.name),
  );
  for (const { row, doubts } of rows)
    if (row.score === null && !doubts.some(({ reason }) => reason === 'noGradedAttempt'))
      doubts.push({ reason: 'noScore' });
  return {
    name: tidyName(draft.name),
    ...(draft.publishedName === undefined ? {} : { publishedName: tidyName(draft.publishedName) }),
    benchmark: draft.benchmark ?? null,
    unit: draft.unit ?? null,
    higherIsBetter,
    spreadMeaning: draft.spreadMeaning ?? null,
    date: draft.date ?? null,
    taskIds: draft.taskIds ?? [],
    // Doubts join their rows only now, so that they play no part in finding duplicates.
    rows: rows.map(({ row, doubts }) => (doubts.length > 0 ? { ...row, doubts } : row)),
    notes: (draft.notes ?? []).map(tidyName),
  };
}
