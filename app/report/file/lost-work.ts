// What writing one file over another would lose.
import { hashOf, isFields, plural } from '../../core/base';
import { THRESHOLD_NAMES } from '../../core/model/thresholds';
import type { Profile } from '../../core/profile';
import type { Report } from '../model/report';
import type { OpenedReport } from '../results/saved';
import { readProfileFile } from './profile';
import { readReportFile } from './report';
import { REPORT_FILE } from './report-kind';

export const FOREIGN_WORK = 'something that this command did not write';

const some = (...lists: (readonly unknown[] | undefined)[]) => lists.some((list) => !!list?.length);

const isTypedIn = ({ corrections, scans, name }: Profile): boolean =>
  name !== null ||
  Object.values(corrections).some((typed) => typed !== null) ||
  scans.some(({ weight }) => weight !== null);

/** The kinds of work that the files which a report was made from would not give again. */
const WORK: Record<string, (report: Report) => boolean> = {
  'a decision': ({ decision }) => decision.trim() !== '',
  'your notes': ({ notes }) => notes.trim() !== '',
  'a trial’s plan': ({ trial }) => trial.plan !== null,
  'a trial’s results': ({ trial }) => some(trial.runs),
  'a trial’s prompts and commits': ({ trial }) =>
    !trial.shareTasks && !!trial.plan?.tasks.some(({ details }) => details),
  'reclassified attempts': ({ trial }) => some(trial.reclassified),
  'rows that were typed in': ({ boards }) =>
    boards.some(
      ({ choices, snapshots }) =>
        some(choices.handRows) || snapshots.some(({ source }) => source.kind === 'typed'),
    ),
  'answers given by hand': ({ boards }) =>
    boards.some(
      ({ choices: { answers, facts } }) =>
        some(Object.keys(answers)) ||
        Object.values(facts).some((fact) => isFields(fact) && fact.basis === 'user'),
    ),
  'prices that were typed in': ({ boards, costing }) =>
    some(costing.seats, costing.priceFactors) ||
    boards.some(({ choices }) => some(choices.typedCosts, choices.prices.used)),
  'names that were merged or split': ({ lineup }) => some(lineup.merges, lineup.splits),
  'thresholds of your own': ({ thresholds, defaults, trial }) =>
    !trial.lock && THRESHOLD_NAMES.some((name) => thresholds[name] !== defaults.thresholds[name]),
};

const roundKeys = ({ rounds }: Report): string[] =>
  rounds.map(({ file, ...record }) => hashOf([record, file === null]));

function tryToRead(file: string, text: string): OpenedReport | null {
  try {
    return readReportFile(file, text);
  } catch {
    return null;
  }
}

/** What the report or page in `text` holds, and the one in `replacement` does not. */
export function workLostInReport(file: string, text: string, replacement: string): string[] {
  if (!text.includes(REPORT_FILE.format)) return /\.carryover$/i.test(file) ? [] : [FOREIGN_WORK];
  const opened = tryToRead(file, text);
  if (!opened) return ['a report that this Carryover cannot read'];
  const { report, integrity } = opened;
  const held = Object.entries(WORK).filter(([, isIn]) => isIn(report));
  const next = some(held, report.rounds) && tryToRead(file, replacement)?.report;
  const kept = new Set(next ? roundKeys(next) : []);
  const rounds = roundKeys(report).filter((key) => !kept.has(key)).length;
  return [
    ...(rounds > 0 ? [plural(rounds, 'closed round')] : []),
    ...held.flatMap(([words, isIn]) => (next && isIn(next) ? [] : words)),
    ...(integrity.status === 'edited' ? ['changes made outside Carryover'] : []),
  ];
}

/** What the profile in `text` holds that no scan gives. */
export function workLostInProfile(file: string, text: string): string[] {
  try {
    return isTypedIn(readProfileFile(file, text)) ? ['figures that were typed in'] : [];
  } catch {
    return [FOREIGN_WORK];
  }
}
