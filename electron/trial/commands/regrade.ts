import { join } from 'node:path';
import { blocks, list, text } from '../../../app/report/brief/blocks';
import { discrepancyWords, REGRADE_LIMIT, regradeHeadline } from '../../../app/trial/words/regrade';
import { consentLines, consentOf } from '../../../app/trial/words/running';
import { printBlocks, printJson, showProgress } from '../../terminal/terminal';
import { readPlan } from '../files/plans';
import { PLAN_FILE } from '../run/folder';
import { readyPlan } from '../run/ready';
import { regrade } from '../run/regrade';
import { requireSandbox } from '../sandbox/choose';
import { askConsent } from './consent';
import { unlessInterrupted } from './interrupts';

export interface RegradeFlags {
  repo: string[];
  unsealed?: boolean;
  yes?: boolean;
  json?: boolean;
}

export async function runRegrade(folder: string, flags: RegradeFlags): Promise<void> {
  const locked = await readPlan(join(folder, PLAN_FILE));
  await readyPlan(locked, flags.repo, new AbortController().signal);
  await requireSandbox(locked.plan, flags.unsealed);
  await askConsent(
    'trial regrade',
    consentLines(consentOf(locked.plan, { agents: false, unsealed: flags.unsealed })),
    flags.yes,
  );
  const found = await unlessInterrupted((signal) =>
    regrade({
      locked,
      repositories: flags.repo,
      folder,
      unsealed: flags.unsealed,
      signal,
      onProgress: showProgress,
    }),
  );
  if (!found) return;
  const { regraded, differences } = found;
  if (differences.length > 0) process.exitCode = 1;
  if (flags.json)
    printJson({
      plan: locked.lock.hash,
      regraded,
      differences: differences.map((each) => ({ ...each, text: discrepancyWords(each) })),
      note: REGRADE_LIMIT,
    });
  else
    await printBlocks(
      blocks(text(regradeHeadline(found)), list(differences.map(discrepancyWords)), text(REGRADE_LIMIT)),
    );
}
