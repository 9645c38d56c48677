import type { BoardAnalysis } from '../../findings/board';
import type { Check } from '../../findings/checks';
import type { CheckId } from '../../model/board-entry';
import { isJudged } from '../rule/standings';

const endsAs =
  (wanted: Check['result']) =>
  ({ questions }: BoardAnalysis, ...ids: CheckId[]): boolean =>
    questions.some(({ checks }) => checks.some(({ id, result }) => result === wanted && ids.includes(id)));

export const failsOn = endsAs('fail');
export const passesOn = endsAs('pass');
export const isUnknownOn = endsAs('unknown');

/** Whether "ahead" on this board says anything about models: results, run alike, with bands to trust. */
export const comparesModels = (board: BoardAnalysis): boolean =>
  board.rows.some(isJudged) &&
  !failsOn(board, 'bands', 'instrument', 'harness', 'attempts') &&
  !isUnknownOn(board, 'bands');
