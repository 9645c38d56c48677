import { REPORT_VERSION } from '../migrations/migrate';
import type { SavedKind } from './envelope';

export const REPORT_FILE: SavedKind = {
  format: 'carryover-report',
  version: REPORT_VERSION,
  noun: 'report',
  choose: 'Choose a .carryover file, or an HTML page that Carryover exported.',
  restore: 'Use another copy, or ask its author to send it again.',
  correct: 'Correct it, or use another copy.',
};
