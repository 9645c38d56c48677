// Each step turns a file of one version into the next. No saved figure or sentence changes.
import { z } from 'zod';
import { type Fields, isFields, isList } from '../../core/base';
import { modelIndexOf } from '../../core/method/rule/context';
import { WordedTrial } from '../../trial/words/worded-trial';
import { Report } from '../model/report';
import { Results } from '../results/results';
import { decisionOf, withDetail } from '../results/results-of';
import { filled, type Parse } from './fill';
import { fromVersion1 } from './version-1';
import { withVersion3Decision } from './version-2-decision';
import { withArchivedRounds } from './version-2-rounds';

const Version2 = z.object({
  report: Report,
  results: Results.partial({ decision: true, recommendation: true }).extend({
    trial: WordedTrial.nullable(),
  }),
});

/** Version 2 left out an empty list of cautions, and worked out a trial's detail each time that it was shown. */
function fromVersion2(written: Fields, parse: Parse): Fields {
  const content = withArchivedRounds(written);
  const cautions = { results: { trial: { cautions: [], findings: { cautions: [] } } } };
  const hasDecision = isFields(content.results) && 'decision' in content.results;
  const reshaped = hasDecision ? withVersion3Decision(content, parse) : content;
  const { report, results } = parse(Version2, filled(reshaped, cautions));
  // Version 1 spelt models as their boards do, and the method finds them by today's labels.
  const index = modelIndexOf(report);
  const boards = results.boards.map((board) => ({
    ...board,
    rows: board.rows.map((row) => ({ ...row, model: index.find(row.model)?.label ?? row.model })),
  }));
  const trial = results.trial && withDetail(results.trial, boards, report);
  const decided = results.decision ? {} : decisionOf({ boards, trial }, report);
  return { ...content, report, results: { ...results, trial, ...decided } };
}

const STEPS = [fromVersion1, fromVersion2];
export const REPORT_VERSION = STEPS.length + 1;

export const migrate = (version: number, content: Fields, parse: Parse): Fields =>
  STEPS.slice(version - 1).reduce((older, step) => step(older, parse), content);

export const hashesPageText = (version: number): boolean => version > 1;

/** A board's active snapshot, as a file of any version holds it. */
export const snapshotIn = (board: unknown): unknown =>
  isFields(board) && isList(board.snapshots) ? board.snapshots[Number(board.active)] : board;
