import { capitalise, formatCount, sentences } from '../../core/base';
import type { Scale } from '../../core/findings/standing';
import { AttemptOutcome } from '../../core/model/outcome';
import type { Interval } from '../../core/stats';
import { formatBand, formatScore, signedPoints } from '../../core/words/scores';
import type { Counted } from '../../trial/results/attempts';
import type { BoardVersusTrial, PatchSummary, TrialDetail } from '../../trial/results/detail-findings';
import { attemptGrid, ledgerOf, OUTCOME_SIGNS } from '../../trial/results/ledger';
import { boardVersusTrialLines } from '../../trial/words/compare-with-boards';
import { disqualifiedLines, perSuccessWords, progressWords, reversalLines } from '../../trial/words/detail';
import { causeWords, gradeWords, intervalWords, noRateLines, OUTCOME_WORDS } from '../../trial/words/results';
import type { WordedCandidate, WordedTrial } from '../../trial/words/worded-trial';
import { type Block, blocks, text } from './blocks';
import type { IntervalRow } from './interval-chart';
import { scoreAxis } from './point-chart';
import { type Column, figuresTable, type TextTable } from './text-table';

const PERCENT: Scale = { unit: 'percent', higherIsBetter: true, label: 'Passed' };

const markOf = (label: string, value: number | null, band: Interval | null, lit: boolean): IntervalRow => ({
  label,
  value,
  band,
  lit,
  figures: [formatScore(value, PERCENT), formatBand(band, PERCENT)],
});

/** The public bands beside the local ones, and whether the order held. Empty where no board has these candidates. */
export function boardVersusTrialBlocks(trial: WordedTrial, reality: BoardVersusTrial): Block[] {
  if (reality.boards.length === 0) return [];
  const valid = trial.candidates.filter(({ rate }) => rate !== null);
  const rates = reality.boards.filter(({ board }) => board.scale.unit === 'percent');
  const rows = [
    'Your runs',
    ...valid.map(({ name, rate, band }) => markOf(name, rate, band, true)),
    ...rates.flatMap(({ board, rows: found }) => [
      board.name,
      ...found.map(({ name, score, band }) => markOf(name, score, band, false)),
    ]),
  ];
  const marks = rows.flatMap((row) =>
    typeof row === 'string' || row.value === null ? [] : [{ score: row.value, band: row.band }],
  );
  const items = boardVersusTrialLines(reality);
  return blocks(
    { type: 'heading', text: 'Board against reality' },
    items.length > 0 && { type: 'list', items },
    rates.length > 0 && {
      type: 'intervals',
      chart: {
        title: 'Your runs beside the public boards',
        key: 'With 95% bands. The tasks differ, so compare the order within each group, not the levels.',
        source: `Your own runs; ${rates.map(({ board }) => board.name).join('; ')}.`,
        axis: scoreAxis('Tasks passed', PERCENT, marks),
        subject: 'Candidate',
        columns: ['Rate', '95% band'],
        rows,
      },
    },
  );
}

const MOST_LINES = 40;

export const GRID_KEY = AttemptOutcome.options
  .map((outcome) => `${OUTCOME_SIGNS[outcome]} ${OUTCOME_WORDS[outcome].toLowerCase()}`)
  .join(', ');

export function verdictBlocks(trial: WordedTrial, { reversals, unfinished }: TrialDetail): Block[] {
  const { contests, departures, cautions, margin, confidence } = trial;
  const drawn = contests.filter(({ interval }) => interval !== null);
  const points = { ...PERCENT, unit: 'points' } as const;
  const marks = [
    { score: margin, band: null },
    ...drawn.map((contest) => ({ score: contest.margin ?? 0, band: contest.interval })),
  ];
  return blocks(
    ...contests.map((contest) => text(contest.text)),
    text(
      sentences(gradeWords(trial), unfinished && `The trial is unfinished: ${progressWords(unfinished)}.`),
      departures.length > 0 ? 'caution' : undefined,
    ),
    departures.length > 0 && { type: 'list', items: departures },
    ...[...reversalLines(reversals), ...cautions].map((line) => text(line, 'caution')),
    drawn.length > 0 && {
      type: 'intervals',
      chart: {
        title: `The margin against ${drawn[0]?.baseline ?? ''}`,
        key: `With ${Number((100 * confidence).toFixed(1))}% intervals${contests.length > 1 ? ', since the challengers share the error rate' : ''}. Supported needs the whole bar right of the line.`,
        source: `Your own runs; ${trial.grade}.`,
        axis: scoreAxis('Points ahead of the baseline', points, marks),
        reference: { value: margin, label: 'required' },
        subject: 'Challenger',
        columns: ['Margin', 'Interval', 'Verdict'],
        rows: drawn.map((each) => ({
          label: each.challenger,
          value: each.margin,
          band: each.interval,
          lit: each.verdict === 'supported',
          figures: [
            signedPoints(each.margin ?? 0),
            each.interval ? intervalWords(each.interval) : '',
            capitalise(each.verdict),
          ],
        })),
      },
    },
  );
}

const percent = (value: number | null) => (value === null ? null : formatScore(value, PERCENT));
const rounded = (value: number | null) => (value === null ? null : formatCount(Number(value.toPrecision(3))));

const MEASURES: Column<WordedCandidate>[] = [
  ['Rate', ({ rate }) => percent(rate) ?? 'no rate'],
  [
    '95% band',
    ({ band, tasks }) => band && formatBand(band, PERCENT) + (tasks === 1 ? ', this task only' : ''),
  ],
  ['If ungraded all failed – passed', ({ extremes }) => extremes && formatBand(extremes, PERCENT)],
  ['Tasks', ({ tasks }) => formatCount(tasks)],
  ['Passed', ({ passed }) => formatCount(passed)],
  ['Failed', ({ failed }) => formatCount(failed)],
  [
    'Ungraded',
    ({ faults, undetermined }) => (faults + undetermined > 0 ? formatCount(faults + undetermined) : null),
  ],
  ['Passed every time', ({ allRunsRate }) => percent(allRunsRate)],
  ['Per success', perSuccessWords],
  ['Mean seconds', ({ seconds }) => rounded(seconds)],
  ['Mean tokens', ({ tokens }) => rounded(tokens)],
  ['Mean review minutes', ({ reviewMinutes }) => rounded(reviewMinutes)],
  ['Mean new dependencies', ({ newDependencies }) => rounded(newDependencies)],
];

function candidateTable(candidates: readonly WordedCandidate[]): TextTable {
  const measures = MEASURES.filter(([, words]) => candidates.some((candidate) => words(candidate) !== null));
  return figuresTable(candidates, ({ name }) => name, measures);
}

export const candidateBlocks = ({ candidates, notes }: WordedTrial): Block[] => [
  { type: 'table', ...candidateTable(candidates) },
  ...noRateLines(candidates).map((line) => text(line, 'caution')),
  ...notes.map((note) => text(note, 'muted')),
];

const rest = (count: number, what: string) =>
  count > MOST_LINES &&
  text(
    `The first ${MOST_LINES} of ${formatCount(count)} ${what} are shown; the saved report holds them all.`,
    'muted',
  );

export function ledgerBlocks(attempts: readonly Counted[]): Block[] {
  const lines = ledgerOf(attempts);
  const rows = lines
    .slice(0, MOST_LINES)
    .map(({ candidate, outcome, note, attempts: own, ...why }) => [
      candidate,
      OUTCOME_WORDS[outcome],
      [causeWords(why), note && `Reclassified: ${note}`].filter(Boolean).join('. '),
      formatCount(own.length),
    ]);
  if (lines.length === 0) return [];
  return blocks(
    { type: 'heading', text: 'Failures by cause' },
    { type: 'table', head: ['Candidate', 'Kind', 'Cause', 'Attempts'], rows, numeric: [3] },
    rest(lines.length, 'lines'),
  );
}

export function gridBlocks(attempts: readonly Counted[], candidates: readonly string[]): Block[] {
  const grid = attemptGrid(attempts);
  const signs = (own: readonly Counted[] = []) => own.map(({ outcome }) => OUTCOME_SIGNS[outcome]).join(' ');
  const rows = grid
    .slice(0, MOST_LINES)
    .map(({ task, byCandidate }) => [task, ...candidates.map((name) => signs(byCandidate.get(name)))]);
  if (grid.length === 0) return [];
  return blocks(
    { type: 'heading', text: 'Attempts by task' },
    text(GRID_KEY, 'muted'),
    { type: 'table', head: ['Task', ...candidates], rows, numeric: [] },
    rest(grid.length, 'tasks'),
  );
}

export function byRepositoryBlocks({ repositories, confidence }: TrialDetail): Block[] {
  if (repositories.length === 0) return [];
  const hasLeads = repositories.some(({ candidates }) => candidates.some(({ lead }) => lead));
  const rows = repositories.flatMap(({ repository, candidates }) =>
    candidates.map(({ name, tasks, rate, lead }, at) => [
      at === 0 ? (repository ?? 'Not known') : '',
      name,
      formatCount(tasks),
      formatScore(rate, PERCENT),
      ...(hasLeads ? [lead ? signedPoints(lead.margin) : '', lead ? intervalWords(lead.interval) : ''] : []),
    ]),
  );
  const head = ['Repository', 'Candidate', 'Tasks', 'Rate', ...(hasLeads ? ['Margin', 'Interval'] : [])];
  return blocks(
    { type: 'heading', text: 'By repository' },
    { type: 'table', head, rows, numeric: [2, 3, 4, 5].filter((column) => column < head.length) },
    hasLeads &&
      text(
        `Margins are points against the baseline, on the tasks graded for both. Intervals are at ${Number((100 * confidence).toFixed(1))}%, since the repositories share the error rate. The verdict rests on all the tasks together.`,
        'muted',
      ),
  );
}

const average = (value: number | null) =>
  value === null ? null : value < 10 ? value.toFixed(1) : formatCount(Math.round(value));

const COLUMNS: Column<PatchSummary>[] = [
  ['Lines', ({ lines }) => average(lines)],
  ['Files', ({ files }) => average(files)],
  ['Far files', ({ farFiles }) => average(farFiles)],
  [
    'Add a dependency',
    ({ addingDependencies: some }) => some && `${formatCount(some.passes)} of ${formatCount(some.of)}`,
  ],
];

export function reviewBlocks({ patches }: TrialDetail): Block[] {
  const columns = COLUMNS.filter(([, words]) => patches.some((summary) => words(summary) !== null));
  const hasSizes = patches.some(({ lines, files, farFiles }) => (lines ?? files ?? farFiles) !== null);
  const hasFar = patches.some(({ farFiles }) => farFiles !== null);
  const parts = blocks(
    columns.length > 0 && { type: 'table', ...figuresTable(patches, ({ candidate }) => candidate, columns) },
    columns.length > 0 &&
      text(
        `Of the passing patches only${hasSizes ? ', since those would be reviewed. Lines and files are the mean changed' : ''}.${hasFar ? ' Far files lie away from those that the real change touched.' : ''}`,
        'muted',
      ),
    ...disqualifiedLines(patches).map((line) => text(line, 'caution')),
  );
  return parts.length > 0 ? [{ type: 'heading', text: 'Left to review' }, ...parts] : [];
}

/** Nothing where no attempt gives its agent's version. */
export function versionBlocks({ patches }: TrialDetail): Block[] {
  const known = patches.filter(({ agentVersions }) => agentVersions.length > 0);
  const each = known.map(
    ({ candidate, agentVersions }) => `${agentVersions.join(', then ')} for ${candidate}`,
  );
  return blocks(each.length > 0 && text(`Agents’ versions: ${each.join('; ')}.`, 'muted'));
}
