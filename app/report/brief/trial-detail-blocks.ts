import { formatCount } from '../../core/base';
import { formatScore, signedPoints } from '../../core/words/scores';
import type { PatchSummary, TrialDetail } from '../../trial/results/detail-findings';
import { disqualifiedLines } from '../../trial/words/detail';
import { intervalWords } from '../../trial/words/results';
import { type Block, blocks, text } from './blocks';
import { PERCENT } from './compare-with-boards';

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

const COLUMNS: [title: string, words: (summary: PatchSummary) => string | null][] = [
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
    columns.length > 0 && {
      type: 'table',
      head: ['Candidate', ...columns.map(([title]) => title)],
      rows: patches.map((summary) => [
        summary.candidate,
        ...columns.map(([, words]) => words(summary) ?? '–'),
      ]),
      numeric: columns.map((_, at) => at + 1),
    },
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
