// Reads a journal, and checks that each line is hashed with the one before.
import { type Fields, hashOf, InputError, isFields } from '../../core/base';
import { attemptKey, Entry, Head, JOURNAL_END_FILE, JOURNAL_VERSION, JournalEnd } from './entries';

const BREAKS = {
  unreadable: 'This is not a line that Carryover wrote.',
  edited: 'This line was edited: it no longer fits its hash.',
  moved: 'This line does not follow the one before it: a line was removed, added or moved.',
  outOfTurn: 'This line does not fit the earlier lines of its attempt.',
  cut: 'The journal had this line when its run stopped: lines were cut from it.',
  rewritten: 'This is not the line that the run stopped at: the journal was rewritten.',
  endUnreadable: `The record of its last line, ${JOURNAL_END_FILE}, is damaged.`,
};

interface JournalBreak {
  line: number;
  reason: keyof typeof BREAKS;
  problem: string;
}

export interface Journal {
  /** Null if the first line is not one. */
  head: Head | null;
  entries: Entry[];
  /** How many lines it has, and the hash of the last. */
  lines: number;
  hash: string | null;
  /** A kill left half a line at its end, which does not count. */
  torn: boolean;
  end: JournalEnd | null;
  breaks: JournalBreak[];
}

/** The text of the line that follows the one whose hash is `previous`. */
export function sealLine(content: Head | Entry, previous: string | null): { text: string; hash: string } {
  const hash = hashOf({ ...content, previous });
  return { text: `${JSON.stringify({ ...content, previous, hash })}\n`, hash };
}

function fieldsIn(text: string): Fields | null {
  try {
    const value: unknown = JSON.parse(text);
    return isFields(value) ? value : null;
  } catch {
    return null;
  }
}

/** A try's lines come in the order start, spend, work, grade. No patch is skipped, and no graded attempt is retried. */
function follows(entry: Entry, last: Entry | undefined): boolean {
  const awaitsGrade = last?.kind === 'work' && last.end !== 'fault';
  if (entry.kind === 'spend' || entry.kind === 'work')
    return last?.kind === 'start' && last.try === entry.try;
  if (entry.kind === 'grade') return awaitsGrade && last.try === entry.try;
  return last?.kind !== 'grade' && (entry.kind === 'fault' || !awaitsGrade);
}

/** Reads all that can be read, and lists what is wrong. `endText` is the folder's record of the last line. */
export function parseJournal(file: string, text: string, endText: string | null): Journal {
  const lines = text.split('\n');
  const tail = lines.at(-1) ?? '';
  const tailCounts = fieldsIn(tail) !== null;
  if (!tailCounts) lines.pop();
  const read = lines.map(fieldsIn);
  const version = read[0]?.version;
  if (typeof version === 'number' && version > JOURNAL_VERSION)
    throw new InputError({
      file,
      problem: 'A newer Carryover wrote this journal.',
      remedy: 'Update Carryover, then try again.',
    });

  const hashAt = (line: number) => {
    const hash = read[line - 1]?.hash;
    return typeof hash === 'string' ? hash : null;
  };
  const breaks: JournalBreak[] = [];
  const breakAt = (line: number, reason: JournalBreak['reason']) =>
    breaks.push({ line, reason, problem: BREAKS[reason] });
  const head = Head.safeParse(read[0]).data ?? null;
  const entries: Entry[] = [];
  const latest = new Map<string, Entry>();
  read.forEach((fields, before) => {
    const line = before + 1;
    const entry = before > 0 ? Entry.safeParse(fields).data : undefined;
    if (!fields) breakAt(line, 'unreadable');
    else if (hashOf({ ...fields, hash: undefined }) !== fields.hash) breakAt(line, 'edited');
    else if (read[before - 1] !== null && fields.previous !== hashAt(before)) breakAt(line, 'moved');
    else if (!(before > 0 ? entry : head)) breakAt(line, 'unreadable');
    // Only the first break is reported, since later ones follow from it.
    else if (entry && breaks.length === 0 && !follows(entry, latest.get(attemptKey(entry))))
      breakAt(line, 'outOfTurn');
    if (!entry) return;
    entries.push(entry);
    if (entry.kind !== 'fault' && entry.kind !== 'spend') latest.set(attemptKey(entry), entry);
  });

  const end = endText === null ? null : (JournalEnd.safeParse(fieldsIn(endText)).data ?? null);
  if (lines.length === 0) breakAt(1, 'cut');
  else if (endText !== null && !end) breakAt(lines.length, 'endUnreadable');
  else if (end && breaks.length === 0 && hashAt(end.lines) !== end.hash)
    breakAt(end.lines, end.lines > lines.length ? 'cut' : 'rewritten');
  const torn = !tailCounts && tail !== '';
  return { head, entries, lines: lines.length, hash: hashAt(lines.length), torn, end, breaks };
}

/** As `parseJournal`, but it refuses a journal with anything wrong. */
export function readJournal(file: string, text: string, endText: string | null): Journal & { head: Head } {
  const { head, ...journal } = parseJournal(file, text, endText);
  const [first] = journal.breaks;
  if (head && !first) return { head, ...journal };
  throw new InputError({
    file,
    place: `line ${first?.line ?? 1}`,
    problem: first?.problem ?? BREAKS.unreadable,
    remedy: 'Use an untouched copy of the runs folder.',
  });
}
