import { SIZE_BINS } from '../../app/core/base';
import { shapeOf, type WorkShape } from '../../app/core/profile';
import { decodeBytes } from '../../app/core/tables';
import { leftOutLines } from '../../app/core/words/work';
import { blocks, list, sectionBlocks } from '../../app/report/brief/blocks';
import { writeProfileFile } from '../../app/report/file/profile';
import { writeFileAtomic } from '../host/files';
import { type ForceFlag, refuseToLose } from '../terminal/replacing';
import { printBlocks, printJson, warn } from '../terminal/terminal';
import { type IntentFlags, profileRepositories, withIntent } from '../terminal/work';

export interface ProfileFlags extends IntentFlags, ForceFlag {
  branch?: string;
  json?: boolean;
  out?: string;
}

const sizeShares = ({ sizes }: WorkShape) =>
  sizes && Object.fromEntries(SIZE_BINS.map(({ label }, bin) => [label, sizes[bin] ?? 0]));

export async function runProfile(dirs: string[], flags: ProfileFlags): Promise<void> {
  const { out } = flags;
  if (out) {
    const { workLostInProfile } = await import('../../app/report/file/lost-work');
    await refuseToLose('--out', out, async (old) => workLostInProfile(out, await decodeBytes(old)), flags);
  }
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
  // This import loads the code that judges boards, which JSON output does not need.
  const { workSection } = await import('../../app/report/brief/work-section');
  const leftOut = profile.scans.flatMap((scan) =>
    leftOutLines(scan).map((line) => `Left out of ${scan.name}: ${line}`),
  );
  await printBlocks(blocks(...sectionBlocks(workSection(profile, work)), list(leftOut)));
}
