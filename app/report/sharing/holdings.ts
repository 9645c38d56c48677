// Says what a file for others holds, and what it leaves out.
import { canonical, listOf, plural, sentences } from '../../core/base';
import { sharedPlan } from '../../trial/plan/shared-plan';
import type { Report } from '../model/report';
import type { ShownReport } from '../results/saved';
import { UNNAMED_FILE } from './data';
import { isPublished, withoutRowsLeftOut } from './rows';
import type { Sharing } from './choices';
import { pageFor } from './share';

export interface Extra {
  id: 'rows' | 'tasks' | 'rounds';
  words: string;
  isIncluded: boolean;
}

const hasPrivateTasks = ({ trial: { plan, runs } }: Report): boolean =>
  runs.some(({ attempts }) => attempts.some(({ failedTests }) => failedTests)) ||
  (plan !== null &&
    (plan.tasks.some(({ details }) => details) || canonical(plan) !== canonical(sharedPlan(plan))));

/** The parts of this report that others get only if the author says so. */
export function extrasOf(report: Report, sharing: Sharing): Extra[] {
  const rows = withoutRowsLeftOut(report)?.count ?? 0;
  const rounds = report.rounds.filter(({ file }) => file !== null).length;
  const extras: (Extra | false)[] = [
    rows > 0 && {
      id: 'rows',
      words: `${plural(rows, 'row')} of your own boards that ${rows === 1 ? 'is no candidate' : 'are no candidates'}`,
      isIncluded: sharing.rows,
    },
    hasPrivateTasks(report) && {
      id: 'tasks',
      words: 'the trial’s task titles, commits, prompts, test names, commands and sandbox settings',
      isIncluded: report.trial.shareTasks,
    },
    rounds > 0 && {
      id: 'rounds',
      words: `the full ${rounds === 1 ? 'report' : 'reports'} of ${plural(rounds, 'closed round')}`,
      isIncluded: sharing.rounds,
    },
  ];
  return extras.filter((extra) => extra !== false);
}

/** Null unless leaving rows out changes the answer. */
export function changedAnswer(saved: ShownReport, sharing: Sharing): string | null {
  const [own, shared] = [saved, pageFor(saved, sharing)].map(({ results }) => results.recommendation.title);
  return own === shared
    ? null
    : `Without those rows, the answer reads “${shared ?? ''}”, and not “${own ?? ''}”.`;
}

/** For the moment of export. `holdsData` is true of a page or a copy. `howTo` says how to include a part. */
export function holdingWords(
  saved: ShownReport,
  sharing: Sharing,
  holdsData: boolean,
  howTo: (extra: Extra) => string = () => '',
): string {
  // Without its data, a file has the tasks only in the appendix, and never a round's report.
  const extras = extrasOf(saved.report, sharing).filter(
    ({ id }) => holdsData || id === 'rows' || (id === 'tasks' && sharing.appendix),
  );
  const included = extras.filter(({ isIncluded }) => isIncluded).map(({ words }) => words);
  const leftOut = extras.filter(({ isIncluded }) => !isIncluded).map((extra) => extra.words + howTo(extra));
  const joined = (parts: string[]) =>
    parts.length > 1 ? parts.join('; ').replace(/; (?!.*; )/, '; and ') : listOf(parts);
  return sentences(
    holdsData && 'It holds the memo and the data behind it.',
    included.length > 0 && `As you chose, it includes ${joined(included)}.`,
    leftOut.length > 0 && `It leaves out ${joined(leftOut)}.`,
    changedAnswer(saved, sharing),
  );
}

/** The author's own names and remarks that a copy's data holds. */
function namesIn({
  boards,
  priceList,
  trial,
  costing,
  lineup,
  profile,
}: Report): (string | null | undefined)[] {
  const own = boards.flatMap(({ snapshots }) => snapshots.filter(({ source }) => !isPublished(source)));
  const { plan, runs, removedRuns, shareTasks } = trial;
  const attempts = [
    ...runs.flatMap((each) => each.attempts),
    ...removedRuns.flatMap(({ seen }) => seen ?? []),
    ...(plan?.kept?.attempts ?? []),
  ];
  return [
    ...own.flatMap(({ board, source }) => [
      ...[board.name, board.publishedName, source.name, source.address, ...board.notes],
      ...Object.values(source.choices?.columns ?? {}),
      ...(board.benchmark === null ? board.taskIds : []),
      ...board.rows.flatMap((row) => [
        row.name,
        row.model,
        row.harness,
        row.harnessSetting,
        row.effort,
        row.key,
      ]),
    ]),
    ...boards.flatMap(({ choices }) => choices.handRows.flatMap(({ name, harness }) => [name, harness])),
    ...(priceList?.listings.map(([key]) => key) ?? []),
    ...[...lineup.named, costing.forecast?.option, costing.forecast?.before?.option],
    ...profile.scans.flatMap(({ name, branch, notes }) => [name, branch, ...notes]),
    ...(plan
      ? [plan.baseline, ...plan.challengers, plan.hypothesis, plan.harness, ...(plan.kept?.judged ?? [])]
      : []),
    ...(plan?.running?.agents.map((agent) => (agent.kind === 'preset' ? agent.model : null)) ?? []),
    ...(plan?.tasks.map(({ id }) => id) ?? []),
    ...runs.flatMap(({ source, candidates, notes }) => [source.name, ...candidates, ...notes]),
    ...runs.flatMap(({ setups = [] }) =>
      setups.flatMap(({ subject, settings }) => [subject, ...Object.values(settings)]),
    ),
    ...removedRuns.map(({ name }) => name),
    ...attempts.flatMap((each) => [
      each.candidate,
      each.task,
      each.repository,
      each.cause,
      each.disqualified,
      each.agentVersion,
    ]),
    shareTasks ? 'The trial’s tasks and commands, in full' : null,
  ];
}

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** The names that a page's data needs and its text lacks. The page lists them, so that it holds none unseen. */
export function namesBehind(report: Report, pageText: string): string[] {
  const seen = new Set(wordsOf(pageText));
  return [...new Set(namesIn(report))].flatMap((name) => {
    if (!name || name === UNNAMED_FILE || /^(?:task-\d+|#\w+)$/.test(name)) return [];
    const words = wordsOf(name);
    if (words.every((word) => seen.has(word))) return [];
    for (const word of words) seen.add(word);
    return name;
  });
}
