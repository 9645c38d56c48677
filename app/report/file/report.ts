import { type Fields, formatDay, InputError, isFields, LIMITS } from '../../core/base';
import { filled, type Parse } from '../migrations/fill';
import { hashesPageText, migrate } from '../migrations/migrate';
import { type Archive, archived, restored } from '../model/archive';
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
import { withBoardsInRounds, withBoardsOnce } from './same-boards';
import { integrityOf } from './verify';

/** A report's file, unpacked, and without its `format`, `version` and `hashes`. */
const StoredFile = Header.extend({ report: Report, results: Results });

const OPENING_TAG = /<script\s[^<>]*\bid=["']?carryover-report["'\s][^<>]*>/i;

const COPY_OF_EDITED = 'It was saved from a copy that had been changed outside Carryover.';

/** Fresh hashes must not clear a report that failed its check, so such a one is marked for good. */
function contentOf(saved: ShownReport): Fields {
  const { format, version } = REPORT_FILE;
  const mark = saved.integrity?.status === 'edited' && { fromEditedCopy: true };
  return { format, version, ...mark, ...StoredFile.parse(saved) };
}

function isWithinLimits(packed: Fields, text: string): boolean {
  try {
    unpackReport('', packed);
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
  // A letter takes at most three bytes, so only a long text needs measuring.
  return text.length * 3 <= LIMITS.fileBytes || new TextEncoder().encode(text).length <= LIMITS.fileBytes;
}

/** `finish` gives the text to save from the report's JSON. */
function write(saved: ShownReport, moreHashes: Fields, finish = (json: string) => json): string {
  const content = contentOf(saved);
  const packed = packReport(withBoardsOnce(content));
  const text = finish(layOut({ ...packed, hashes: { ...hashesOf(content), ...moreHashes } }));
  if (isWithinLimits(packed, text)) return text;
  throw new InputError({
    file: saved.report.title.trim() || 'The report',
    problem: 'It would be too large to open again, so it was not saved.',
    remedy: 'Remove its largest board or results, and save again.',
  });
}

/** All that it is given. A copy for others goes through `copyFor` first. */
export const writeReportFile = (saved: ShownReport): string => write(saved, {});

/**
 * The report as an element of `page`, with the hash of that page's text.
 * With no "<" inside, no name can end it or open a comment.
 */
export const embedReport = (saved: SavedReport, page: string): string =>
  write(
    saved,
    { page: pageTextHash(page) },
    (json) => `<script type="application/json" id="carryover-report">${escapeInJson(json, /</g)}</script>`,
  );

/** The archive with these reports in it, each with its hashes, and their positions there. */
export const archiveReports = (archive: Archive, reports: readonly ShownReport[]) =>
  archived(
    archive,
    reports.map(contentOf).map((content) => ({ ...content, hashes: hashesOf(content) })),
  );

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

/** `page` is the exported page that the fields come from, if they do. */
function checked(file: string, version: number, fields: Fields, page?: string): OpenedReport {
  const { hashes, ...content } = fields;
  const pageText = page !== undefined && (hashesPageText(version) ? 'hashed' : 'unchecked');
  const edits = [
    ...(pageText === 'hashed' ? changedPageText(page ?? '', hashes) : []),
    ...changedParts(content, hashes),
    ...(content.fromEditedCopy ? [COPY_OF_EDITED] : []),
  ];
  const saved = savedIn(file, version, content, edits.length > 0 || content.method === METHOD);
  return { ...saved, ...(pageText && { pageText }), integrity: integrityOf(saved, content.results, edits) };
}

/** Opens a .carryover file or an exported page, and checks it. */
export function readReportFile(file: string, text: string): OpenedReport {
  const page = isPage(text) ? text : undefined;
  const envelope = openEnvelope(
    REPORT_FILE,
    file,
    parseSaved(REPORT_FILE, file, page ? embeddedIn(file, page) : text),
  );
  return checked(file, envelope.version, withBoardsInRounds(unpackReport(file, envelope)), page);
}

function readRound(archive: Archive, round: Round): OpenedReport {
  const file = `The round of ${formatDay(round.asOf)}`;
  if (round.file === null)
    throw new InputError({
      file,
      problem: 'This copy holds only its record.',
      remedy: 'Ask its author for the rest.',
    });
  const data = restored(archive, round.file);
  if (!isFields(data)) throw new InputError({ file, problem: 'It is damaged.', remedy: REPORT_FILE.restore });
  const envelope = openEnvelope(REPORT_FILE, file, data);
  // A round that an earlier release closed is kept as it was written, packed.
  return checked(file, envelope.version, 'lists' in envelope ? unpackReport(file, envelope) : envelope);
}

const openedRounds = new WeakMap<Round, OpenedReport>();

/** A closed round of the report as it stood, checked as any report is. */
export function openRound({ archive }: Pick<Report, 'archive'>, round: Round): OpenedReport {
  const opened = openedRounds.get(round) ?? readRound(archive, round);
  openedRounds.set(round, opened);
  return opened;
}
