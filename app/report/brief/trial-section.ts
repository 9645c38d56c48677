import { heldOut, type Plan } from '../../trial/plan/plan';
import { forSharing } from '../../trial/plan/shared-trial';
import { countedAttempts } from '../../trial/results/attempts';
import { decidingAttempts } from '../../trial/results/judge';
import { sealOf } from '../../trial/results/ledger';
import { basisFor, reachOf } from '../../trial/results/sizing';
import { RACE_IN_BRIEF } from '../../trial/words/forecast';
import { LOCK_LIMITS, planLines, reachWords } from '../../trial/words/plan';
import { SEALED } from '../../trial/words/reach';
import type { SavedReport } from '../results/saved';
import { type Block, blocks, heading, type Section, text } from './blocks';
import { mergeBlocks } from './review-blocks';
import {
  boardVersusTrialBlocks,
  byRepositoryBlocks,
  candidateBlocks,
  gridBlocks,
  ledgerBlocks,
  reviewBlocks,
  verdictBlocks,
  versionBlocks,
} from './trial-blocks';
import { raceBlocks } from './trial-race-blocks';

export function taskBlocks({ tasks }: Plan): Block[] {
  const rows = tasks.flatMap(({ id, part, details }) =>
    details ? [[id, part, details.title, details.reference.slice(0, 9), String(details.lines)]] : [],
  );
  if (rows.length === 0) return [];
  const head = ['Task', 'Part', 'Title', 'Commit', 'Lines'];
  return [heading('The tasks'), { type: 'table', head, rows, numeric: [4] }];
}

export function trialSections({ report, results }: SavedReport): Section[] {
  // The appendix goes to others, so it is drawn from what they may see.
  const trial = forSharing(report.trial);
  const { plan } = trial;
  const judged = results.trial;
  const planned = plan
    ? blocks({ type: 'list', items: planLines(plan, trial) }, trial.lock && text(LOCK_LIMITS, 'muted'))
    : [];
  const attempts = decidingAttempts(trial, countedAttempts(trial));
  const isSealed = sealOf(attempts) === true;
  const names = judged?.candidates.map(({ name }) => name);
  const details = [
    ...(names ? [...ledgerBlocks(attempts), ...gridBlocks(attempts, names)] : []),
    ...(plan ? taskBlocks(plan) : []),
  ];
  const main: Section | null = judged
    ? {
        topic: `Your trial · ${judged.grade}${isSealed ? ' · sealed' : ''}`,
        title: judged.headline,
        blocks: [
          ...(judged.race
            ? raceBlocks(judged.race, judged, judged.detail, results.decision.race?.saving?.tasks)
            : verdictBlocks(judged, judged.detail)),
          ...blocks(isSealed && text(SEALED)),
          ...candidateBlocks(judged),
          ...versionBlocks(judged.detail),
          ...mergeBlocks(judged),
          ...byRepositoryBlocks(judged.detail),
          ...reviewBlocks(judged.detail),
          ...boardVersusTrialBlocks(judged, judged.versusBoards),
          ...(plan ? [{ type: 'heading', text: 'The plan' } as const] : []),
          ...planned,
        ],
      }
    : plan && {
        topic: 'Your trial',
        title: trial.lock ? 'Locked, and not yet run' : 'A draft plan',
        blocks: [
          text(
            plan.race
              ? RACE_IN_BRIEF
              : reachWords(
                  reachOf(
                    plan,
                    heldOut(plan).length,
                    basisFor(plan, report, results.decision.columns),
                    report.thresholds,
                  ),
                ),
          ),
          ...planned,
        ],
      };
  const inDetail = { topic: 'Your trial in detail', title: 'Its tasks and attempts', appendix: true };
  return [...(main ? [main] : []), ...(details.length > 0 ? [{ ...inDetail, blocks: details }] : [])];
}
