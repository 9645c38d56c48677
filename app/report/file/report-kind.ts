import type { SavedKind } from './envelope';

export const REPORT_FILE: SavedKind = {
  format: 'carryover-report',
  version: 2,
  noun: 'report',
  choose: 'Choose a .carryover file, or an HTML page that Carryover exported.',
  restore: 'Use another copy, or ask its author to send it again.',
  correct: 'Correct it, or use another copy.',
};
