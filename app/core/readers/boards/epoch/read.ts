import { formatDay } from '../../../base';
import { readFigures, readTexts } from '../../../tables';
import { type DraftRow, latestDay } from '../../draft/draft';
import { listingNote } from '../../draft/notes';
import { tasksInCatalog } from '../../draft/options';
import { formatOf, type Identity, type Mapping, type MappingContext } from '../../mapping/mapping';
import { COLUMNS, fileNameAllows, fileNameOf, mentions, MODEL, takeEffort, UNDATED } from './shared';
import { EPOCH_TERMINAL_BENCH } from './terminal-bench';
import { EPOCH_CURSORBENCH, EPOCH_FRONTIERCODE } from './vendors';

const VERIFIED = 'swe-bench-verified-epoch';
const VERIFIED_NAME = /swe.?bench.?verified/i;

/** The standard error of a rate gives away its number of tasks: n = p(1 − p)/error² + 1. */
function impliedTasks({ column }: MappingContext): (number | null)[] {
  const fractions = (title: string) =>
    readFigures(column(title)).map((figure) => figure && figure.value / (figure.percent ? 100 : 1));
  const errors = fractions('stderr');
  return fractions('mean_score').map((rate, at) => {
    const error = errors[at];
    return rate && error ? Math.round((rate * (1 - rate)) / error ** 2 + 1) : null;
  });
}

function showsVerified(context: MappingContext): boolean {
  const counts = impliedTasks(context).filter((count) => count !== null);
  return counts.filter((count) => count === tasksInCatalog(VERIFIED)).length * 2 > counts.length;
}

/** All of Epoch's own runs have these columns, whatever the benchmark. */
const SWE_BENCH: Mapping = {
  identifiedBy: [MODEL, 'mean_score', 'stderr'],
  when: (context) => showsVerified(context) || VERIFIED_NAME.test(fileNameOf(context)),
  columns: { ...COLUMNS, key: 'id', score: 'mean_score', interval: 'stderr', date: 'Started at' },
  unit: 'fraction',
  spreadMeaning: 'standard-error',
  constants: { tasks: tasksInCatalog(VERIFIED) },
  board: { name: 'SWE-bench Verified (Epoch)', benchmark: VERIFIED },
  amend: () => takeEffort,
  notes: (context, rows) => {
    const tasks = tasksInCatalog(VERIFIED) ?? 0;
    const odd = impliedTasks(context).flatMap((count, at) =>
      count !== null && Math.abs(count - tasks) > 0.01 * tasks
        ? [`${rows[at]?.row.name ?? ''} [${String(count)}]`]
        : [],
    );
    return [
      `Epoch runs ${String(tasks)} of the 500 tasks, so these scores are not those of SWE-bench's own board.`,
      ...listingNote('The errors of these rows imply another number of tasks', odd.sort()),
    ];
  },
};

const DEEP_SWE_NAME = /deep.?swe/i;
const DEEP_SWE: Mapping = {
  identifiedBy: [MODEL, 'Pass@1', 'Harness', '95% CI half-width'],
  when: (context) => fileNameAllows(context, DEEP_SWE_NAME),
  columns: {
    ...COLUMNS,
    score: 'Pass@1',
    interval: '95% CI half-width',
    harness: 'Harness',
    effort: 'Reasoning effort',
    runs: 'Runs',
    costPerTask: 'Mean cost (USD)',
  },
  unit: 'fraction',
  spreadMeaning: '95',
  constants: { attempts: '1' },
  board: (context) =>
    mentions(context, DEEP_SWE_NAME)
      ? { name: 'DeepSWE (Epoch)', benchmark: 'deepswe' }
      : { name: 'Epoch’s table of Pass@1', ask: ['deepswe'] },
  amend: () => takeEffort,
  notes: () => [UNDATED],
};

/** A date on only the older rows would make the whole board look that old. */
function settleDates(rows: DraftRow[]): string[] {
  const newest = latestDay(rows.map(({ row }) => row.date));
  if (!newest) return [UNDATED];
  if (!rows.some(({ row }) => row.date === null && (row.released ?? '') > newest)) return [];
  const dated = rows.filter(({ row }) => row.date !== null);
  for (const { row } of dated) row.date = null;
  return [
    `Only ${String(dated.length)} of the ${String(rows.length)} rows are dated, the latest ${formatDay(newest)}, and others are of models released since. So the dates are not used, and the age of the board is not known.`,
  ];
}

function sourcesNote({ column }: MappingContext): string[] {
  const sources = new Set(readTexts(column('Source')).filter(Boolean)).size;
  return sources > 1
    ? [`The rows cite ${String(sources)} sources. Ratings copied at different times may not be comparable.`]
    : [];
}

const WEB_DEV_NAME = /web.?dev|web\.lmarena/i;
const WEB_DEV: Mapping = {
  identifiedBy: [MODEL, 'Arena Score'],
  when: (context) => fileNameAllows(context, WEB_DEV_NAME),
  // A leading "=" stops spreadsheets from reading "+11/-11" as a sum.
  tables: (file) =>
    file.tables().map((table) =>
      table.header.some((title) => /^score 95/i.test(title))
        ? {
            ...table,
            rows: table.rows.map((row) =>
              row.map((cell) => (typeof cell === 'string' ? cell.replace(/^\s*=(?=[+-])/, '') : cell)),
            ),
          }
        : table,
    ),
  columns: {
    ...COLUMNS,
    key: 'id',
    score: 'Arena Score',
    interval: 'Score 95% CI',
    low: '95% CI Low',
    high: '95% CI High',
    date: 'Last updated',
  },
  unit: 'rating',
  spreadMeaning: '95',
  board: (context): Identity =>
    mentions(context, WEB_DEV_NAME)
      ? { name: 'Arena WebDev (Epoch)', benchmark: 'arena-webdev' }
      : { name: 'Arena (Epoch)', ask: ['arena-webdev', 'arena-text'] },
  amend: () => (draft) => {
    const { row, doubts } = draft;
    // A name from the row's place in the file would change with every snapshot.
    if (row.model === null && row.key) {
      row.name = `Unnamed model (${row.key})`;
      draft.doubts = doubts.map((doubt) => (doubt.reason === 'unnamed' ? { reason: 'noModel' } : doubt));
    }
    takeEffort(draft);
  },
  notes: (context, rows) => [...sourcesNote(context), ...settleDates(rows)],
};

const INDEX: Mapping = {
  identifiedBy: [MODEL, 'ECI Score'],
  columns: { ...COLUMNS, score: 'ECI Score' },
  unit: 'points',
  board: { name: 'Epoch Capabilities Index', benchmark: 'epoch-capabilities-index' },
  amend: () => takeEffort,
  notes: () => [UNDATED],
};

/** The index as Epoch has published it since October 2026. */
const INDEX_SCORES: Mapping = {
  ...INDEX,
  identifiedBy: ['Model', 'eci', 'eci_ci_low', 'eci_ci_high'],
  columns: { model: 'Model', score: 'eci', low: 'eci_ci_low', high: 'eci_ci_high', released: 'date' },
  spreadMeaning: '90',
};

/** Epoch's tables on other benchmarks are left to the reader of plain tables. */
export const readEpoch = formatOf([
  EPOCH_TERMINAL_BENCH,
  SWE_BENCH,
  DEEP_SWE,
  WEB_DEV,
  INDEX,
  INDEX_SCORES,
  EPOCH_FRONTIERCODE,
  EPOCH_CURSORBENCH,
]);
