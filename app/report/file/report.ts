import { type Fields, formatDay, InputError } from '../../core/base';
import type { ReportBoard } from '../../core/model/board-entry';
import { forSharing } from '../../trial/plan/trial';
import { filled, type Parse } from '../migrations/fill';
import { hashesPageText, migrate } from '../migrations/migrate';
import { Report } from '../model/report';
import type { Round } from '../model/round';
import { METHOD } from '../results/method';
import { Results } from '../results/results';
import { resultsIfPossible } from '../results/results-of';
import { Header, type OpenedReport, type SavedReport, type ShownReport } from '../results/saved';
import { checkSaved, foreignFile, openEnvelope, parseSaved } from './envelope';
import { escapeInJson, layOut } from './layout';
import { packReport, unpackReport } from './pack';
import { changedPageText, pageTextHash } from './page-text';
import { changedParts, hashesOf } from './report-hashes';
import { REPORT_FILE } from './report-kind';
import { integrityOf } from './verify';

/** A report's file, unpacked, and without its `format`, `version` and `hashes`. */
const StoredFile = Header.extend({ report: Report, results: Results });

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

/** In an edited file, a result that was taken out is worked out again, so that it opens and its check can name the gap. */
function savedIn(file: string, version: number, content: Fields, mayBeEdited: boolean): SavedReport {
  const parse: Parse = (schema, data) => checkSaved(REPORT_FILE, file, schema, data);
  const read = (fields: Fields) => {
    try {
      return parse(StoredFile, migrate(version, fields, parse));
    } catch (error) {
      if (error instanceof InputError) throw error;
      const problem = 'The saved results do not fit the report: it was edited or damaged.';
      throw new InputError({ file, place: 'results', problem, remedy: REPORT_FILE.restore });
    }
  };
  try {
    return read(content);
  } catch (error) {
    const report = mayBeEdited && Report.safeParse(content.report).data;
    if (!report) throw error;
    return read({ ...content, results: filled(content.results, resultsIfPossible(report)) });
  }
}

/** Opens a .carryover file or an exported page, and checks it. */
export function readReportFile(file: string, text: string): OpenedReport {
  const data = parseSaved(REPORT_FILE, file, isPage(text) ? embeddedIn(file, text) : text);
  const envelope = openEnvelope(REPORT_FILE, file, data);
  const { hashes, ...content } = unpackReport(file, envelope);
  const pageText = isPage(text) && (hashesPageText(envelope.version) ? 'hashed' : 'unchecked');
  const edits = [
    ...(pageText === 'hashed' ? changedPageText(text, hashes) : []),
    ...changedParts(content, hashes),
    ...(content.fromEditedCopy ? [COPY_OF_EDITED] : []),
  ];
  const saved = savedIn(file, envelope.version, content, edits.length > 0 || content.method === METHOD);
  return { ...saved, ...(pageText && { pageText }), integrity: integrityOf(saved, content.results, edits) };
}

const openedRounds = new WeakMap<Round, OpenedReport>();

/** A closed round as it stood, checked as any report is. */
export function openRound(round: Round): OpenedReport {
  const opened =
    openedRounds.get(round) ?? readReportFile(`The round of ${formatDay(round.asOf)}`, round.file);
  openedRounds.set(round, opened);
  return opened;
}
