import { formatShare, listOf, SIZE_BINS } from '../../app/core/base';
import { type Profile, shapeOf, type WorkShape } from '../../app/core/profile';
import { leftOutLines, scanInBrief, workHeadline } from '../../app/core/words/work';
import { writeProfileFile } from '../../app/report/file/profile';
import { writeFileAtomic } from '../host/files';
import { print, printJson, warn, wrap } from '../terminal/terminal';
import { type IntentFlags, profileRepositories, withIntent } from '../terminal/work';

export interface ProfileFlags extends IntentFlags {
  branch?: string;
  json?: boolean;
  out?: string;
}

const sizeShares = ({ sizes }: WorkShape) =>
  sizes && Object.fromEntries(SIZE_BINS.map(({ label }, bin) => [label, sizes[bin] ?? 0]));

function inText({ scans }: Profile, work: WorkShape): string[] {
  const shares = (mix: Record<string, number> | null, between: string) =>
    mix
      ? Object.entries(mix)
          .map(([name, share]) => `${name}${between}${formatShare(share)}`)
          .join(', ')
      : 'unknown';
  const conventions = work.conventions && (listOf(work.conventions.map(({ name }) => name)) || 'none found');
  return [
    `${work.name}: ${workHeadline(work)}`,
    '',
    ...wrap(shares(work.languages, ' '), 'Languages     '),
    ...wrap(shares(sizeShares(work), ' lines: '), 'Change sizes  '),
    ...wrap(
      work.withTests === null ? 'unknown' : `${formatShare(work.withTests)} of changes come with tests`,
      'Tests         ',
    ),
    ...wrap(conventions ?? 'unknown', 'Conventions   '),
    ...scans.flatMap((scan) => [
      '',
      `${scan.name}: ${scanInBrief(scan)}`,
      ...leftOutLines(scan).flatMap((line) => wrap(line, '  Left out · ')),
    ]),
  ];
}

export async function runProfile(dirs: string[], flags: ProfileFlags): Promise<void> {
  const profile = withIntent(await profileRepositories(dirs, flags.branch), flags);
  const work = shapeOf(profile);
  if (flags.out) {
    await writeFileAtomic(flags.out, writeProfileFile(profile));
    warn(`Saved ${flags.out}.`);
  }
  if (flags.json) {
    printJson({
      name: work.name,
      languages: work.languages ?? {},
      changes: {
        count: work.changeCount,
        medianLines: work.medianLines,
        withTests: work.withTests,
        sizes: sizeShares(work),
      },
      conventions: work.conventions,
      repositories: profile.scans.map(({ name, commit, branch, doubt, period, leftOut }) => ({
        name,
        commit,
        branch: branch ?? null,
        doubt: doubt ?? null,
        period,
        leftOut,
      })),
      notes: work.notes,
    });
    return;
  }
  print(inText(profile, work));
  for (const note of work.notes) warn(`Note: ${note}`);
}
