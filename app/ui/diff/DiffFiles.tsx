import { type CSSProperties, memo, useState } from 'react';
import { formatCount, plural, printable } from '../../core/base';
import { isNamedAsTest } from '../../trial/grading/test-files';
import type { DiffFile } from '../../trial/review/diff-file';
import '../styles/diff.css';
import { useLinesToDraw } from '../components/after-paint';
import { LinkButton } from '../components/Button';

/** A lock file or a bundle would otherwise stall the window, and bury the files after it. */
const AT_FIRST = { files: 40, lines: 400, characters: 2000 };
const MORE_LINES = 3000;
const LINE_HEIGHT = 17;
const MOST_HANGING = 12;

const KINDS: Partial<Record<string, string>> = { '+': 'added', '-': 'removed', '\\': 'remark' };

interface Row {
  kind: string | undefined;
  before?: number;
  after?: number;
  sign?: string;
  text: string;
}

function rowsOf({ hunks }: DiffFile): Row[] {
  return hunks.flatMap(({ oldStart, newStart, lines }, at): Row[] => {
    let [before, after] = [oldStart, newStart];
    const rows = lines.map((line): Row => {
      const sign = line.charAt(0);
      return {
        kind: KINDS[sign],
        ...(sign !== '+' && sign !== '\\' && { before: before++ }),
        ...(sign !== '-' && sign !== '\\' && { after: after++ }),
        ...(sign && sign !== '\\' && { sign }),
        text: line.slice(1),
      };
    });
    return at === 0 && oldStart <= 1 ? rows : [{ kind: 'hunk', text: `From line ${newStart}` }, ...rows];
  });
}

/** Tabs stay, and whatever could hide or reorder code is shown as �. */
function shown(text: string): string {
  const over = text.length - AT_FIRST.characters;
  const start = text.replace(/\r$/, '').slice(0, AT_FIRST.characters);
  const safe = start.replace(/[^\P{Cc}\t]|[\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');
  return over > 0 ? `${safe}… and ${plural(over, 'more character')}` : safe;
}

/** A line that wraps goes on under its own start, so that the code keeps its shape. */
function hanging(text: string) {
  const indent = Math.min(MOST_HANGING, 2 + (/^\s*/.exec(text)?.[0] ?? '').replaceAll('\t', '  ').length);
  return { '--hanging': `${indent}ch` } as CSSProperties;
}

/** One element a line, since a review draws thousands. An empty one needs a break, or a copy would skip it. */
function Line({ kind, before, after, sign = ' ', text, digits }: Row & { digits: number }) {
  const padded = (number?: number) => String(number ?? '').padStart(digits);
  return (
    <code
      className={kind}
      style={hanging(text)}
      data-margin={`${padded(before)} ${padded(after)} ${sign} `}
      data-narrow-margin={`${padded(after ?? before)} ${sign} `}
    >
      {shown(text) || <br />}
    </code>
  );
}

function File({ file, room }: { file: DiffFile; room: number }) {
  const [most, setMost] = useState(AT_FIRST.lines);
  const rows = rowsOf(file);
  const digits = String(rows.reduce((top, row) => Math.max(top, row.before ?? 0, row.after ?? 0), 0)).length;
  const count = (kind: string) => formatCount(rows.filter((row) => row.kind === kind).length);
  return (
    <div className="diff-file">
      <p className="diff-name">
        <strong>{printable(file.path)}</strong>
        <span className="muted grow">{printable(file.notes.join(', '))}</span>
        {rows.length > 0 && (
          <span className="nowrap">
            <span className="added">+{count('added')}</span>{' '}
            <span className="removed">−{count('removed')}</span>
          </span>
        )}
      </p>
      <div className="diff-lines">
        {rows.slice(0, Math.min(most, room)).map((row, at) => (
          <Line key={at} {...row} digits={digits} />
        ))}
      </div>
      {rows.length > most && (
        <p className="diff-more">
          <LinkButton onClick={() => setMost(most + MORE_LINES)}>
            Show more of this file ({plural(rows.length - most, 'line')} left)
          </LinkButton>
        </p>
      )}
    </div>
  );
}

/** The change itself is what a reader came for. */
const testsLast = (files: readonly DiffFile[]) =>
  files.toSorted((a, b) => Number(isNamedAsTest(a.path)) - Number(isNamedAsTest(b.path)));

/** A patch, file by file, with each line's number before and after it. */
export const DiffFiles = memo(function DiffFiles({ files }: { files: readonly DiffFile[] }) {
  const [most, setMost] = useState(AT_FIRST.files);
  let room = useLinesToDraw(LINE_HEIGHT);
  const drawn = [];
  for (const [at, file] of testsLast(files).slice(0, most).entries()) {
    if (room <= 0) break;
    drawn.push(<File key={at} file={file} room={room} />);
    room -= file.hunks.reduce((lines, hunk) => lines + hunk.lines.length, 1);
  }
  return (
    <>
      {drawn}
      {files.length > most && (
        <p className="diff-more">
          <LinkButton onClick={() => setMost(most + AT_FIRST.files)}>
            Show more files ({formatCount(files.length - most)} left)
          </LinkButton>
        </p>
      )}
    </>
  );
});
