import { type Fields, formatDay, InputError } from '../../core/base';
import type { ReportBoard } from '../../core/model/board-entry';
import { forSharing } from '../../trial/plan/trial';
import type { Report } from '../model/report';
import type { Round } from '../model/round';
import type { OpenedReport, SavedReport, ShownReport } from '../results/saved';
import { foreignFile, openEnvelope, parseSaved } from './envelope';
import { StoredFile } from './format/report';
import { escapeInJson, layOut } from './layout';
import { fromVersion1, fromVersion2 } from './migrate';
import { packReport, unpackReport } from './pack';
import { changedPageText, pageTextHash, strayPercentages } from './page-text';
import { changedParts, hashesOf } from './report-hashes';
import { REPORT_FILE } from './report-kind';
import { integrityOf } from './verify';

const OPENING_TAG = /<script\s[^<>]*\bid=["']?carryover-report["'\s][^<>]*>/i;

const COPY_OF_EDITED = 'It was saved from a copy that had been changed outside Carryover.';

/** Fresh hashes must not clear a report that failed its check, so such a one is marked for good. */
function write(saved: ShownReport, moreHashes: Fields): string {
  const { format, version } = REPORT_FILE;
  const mark = saved.integrity?.status === 'edited' && { fromEditedCopy: true };
  const content = { format, version, ...mark, ...StoredFile.parse(saved) };
  return layOut({ ...packReport(content), hashes: { ...hashesOf(content), ...moreHashes } });
}

/** A table's kept cells hold the columns that were not read and the rows that were skipped. */
const withoutCells = (board: ReportBoard): ReportBoard => ({
  ...board,
  snapshots: board.snapshots.map(({ source: { cells: _, ...source }, ...rest }) => ({ ...rest, source })),
});

/** A round's tasks are shared only if the author agreed then, and still does. */
export function roundForOthers(round: Round, { trial: { shareTasks } }: Report): OpenedReport {
  const saved = openRound(round);
  const { trial } = saved.report;
  return shareTasks || !trial.shareTasks
    ? saved
    : { ...saved, report: { ...saved.report, trial: { ...trial, shareTasks } } };
}

const toShare = ({ report, ...rest }: ShownReport): ShownReport => ({
  ...rest,
  report: {
    ...report,
    boards: report.boards.map(withoutCells),
    trial: forSharing(report.trial),
    rounds: report.rounds.map((round) => ({
      ...round,
      file: writeSharedCopy(roundForOthers(round, report)),
    })),
  },
});

/** The user's own file, which keeps everything. */
export const writeReportFile = (saved: ShownReport): string => write(saved, {});

/** A copy for others, which has no table's kept cells, and the tasks' titles, commits and files only if the author agreed. */
export const writeSharedCopy = (saved: ShownReport): string => write(toShare(saved), {});

/**
 * A copy for others as an element of `page`, with the hash of that page's text.
 * With no "<" inside, no name can end it or open a comment.
 */
export function embedReport(saved: SavedReport, page: string): string {
  const json = write(toShare(saved), { page: pageTextHash(page) });
  return `<script type="application/json" id="carryover-report">${escapeInJson(json, /</g)}</script>`;
}

export const isPage = (text: string): boolean => /^\s*</.test(text);

function embeddedIn(file: string, page: string): string {
  const tag = OPENING_TAG.exec(page);
  if (!tag) {
    throw new InputError({
      ...foreignFile(REPORT_FILE, file).fault,
      problem: 'This page holds no Carryover report: it is another page, or it was cut short.',
    });
  }
  const start = tag.index + tag[0].length;
  const end = page.indexOf('<', start);
  // The lines before it are kept, empty, so that a message gives the page's own line number.
  return page.slice(0, start).replace(/[^\n]+/g, '') + page.slice(start, end < 0 ? undefined : end);
}

/** Opens a .carryover file or an exported page, and checks it. */
export function readReportFile(file: string, text: string): OpenedReport {
  const data = parseSaved(REPORT_FILE, file, isPage(text) ? embeddedIn(file, text) : text);
  const envelope = openEnvelope(REPORT_FILE, file, data);
  const { hashes, ...content } = unpackReport(file, envelope);
  const isOlder = envelope.version === 1;
  const saved = isOlder ? fromVersion1(file, content) : fromVersion2(file, content);
  const edits = [...changedParts(content, hashes), ...(content.fromEditedCopy ? [COPY_OF_EDITED] : [])];
  const integrity = integrityOf(saved, { results: content.results, isOlder }, edits);
  if (!isPage(text)) return { ...saved, integrity };
  // A report that fails its check already is no measure for the text, and may not even be drawn.
  const inText = !isOlder
    ? changedPageText(text, hashes)
    : integrity.status === 'edited'
      ? []
      : strayPercentages(text, saved);
  return {
    ...saved,
    pageText: isOlder ? 'figures-only' : 'hashed',
    integrity:
      inText.length > 0
        ? { ...integrity, status: 'edited', differences: [...inText, ...integrity.differences] }
        : integrity,
  };
}

const openedRounds = new WeakMap<Round, OpenedReport>();

/** A closed round as it stood, checked as any report is. */
export function openRound(round: Round): OpenedReport {
  const opened =
    openedRounds.get(round) ?? readReportFile(`The round of ${formatDay(round.asOf)}`, round.file);
  openedRounds.set(round, opened);
  return opened;
}
