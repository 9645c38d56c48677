import { formatDay, listOf, plural } from '../base';
import { languagesIn } from '../method/rule/mixes';
import type { Convention, Scan, WorkShape } from '../profile';

/** The languages that make up a fifth of the work or more; at least the largest. */
function mainLanguages({ languages }: WorkShape): string | null {
  const names = languagesIn(languages ?? {}).filter(
    (name, index) => index === 0 || (languages?.[name] ?? 0) >= 0.2,
  );
  return listOf(names) || null;
}

const ifDoubtful = ({ doubts }: WorkShape): string => (doubts.sizes ? ' (doubtful)' : '');

/** "Python · typical change 17 lines". */
export function workInBrief(work: WorkShape): string {
  const size =
    work.medianLines !== null &&
    `typical change ${plural(Math.round(work.medianLines), 'line')}${ifDoubtful(work)}`;
  return [mainLanguages(work) ?? 'Languages unknown', size].filter(Boolean).join(' · ');
}

/** "Mostly Python; a typical change is 17 lines". */
export function workHeadline(work: WorkShape): string {
  const languages = mainLanguages(work);
  const size =
    work.medianLines !== null &&
    `a typical change is ${plural(Math.round(work.medianLines), 'line')}${ifDoubtful(work)}`;
  return [languages ? `Mostly ${languages}` : 'The languages are not known', size].filter(Boolean).join('; ');
}

export const CONVENTION_WORDS: Record<Convention['kind'], { heading: string; any: string }> = {
  linter: { heading: 'Linters', any: 'a linter' },
  types: { heading: 'Type checks', any: 'a type checker' },
  ci: { heading: 'CI', any: 'CI checks' },
  monorepo: { heading: 'Monorepo', any: 'a monorepo layout' },
};

/** "412 changes, 21 Aug 2025 to 20 Aug 2026, at commit df87db7b0". */
export function scanInBrief({ changes, period, commit, branch }: Scan): string {
  return [
    commit ? plural(changes.length, 'change') : 'no git history',
    period && `${formatDay(period.from)} to ${formatDay(period.to)}`,
    commit && `at commit ${commit.slice(0, 9)}${branch ? ` on ${branch}` : ''}`,
  ]
    .filter(Boolean)
    .join(', ');
}

export const leftOutLines = ({ leftOut }: Scan): string[] =>
  leftOut.map(({ reason, count, of }) => `${reason}: ${plural(count, of === 'commits' ? 'commit' : 'file')}`);
