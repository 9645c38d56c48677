import { Fragment, memo, useState } from 'react';
import { formatCount, plural, printable } from '../../core/base';
import { isNamedAsTest } from '../../trial/grading/test-files';
import type { DiffFile } from '../../trial/review/diff-file';
import '../styles/diff.css';
import { LinkButton } from '../components/Button';

/** A lock file or a bundle would otherwise stall the window, and bury the files after it. */
const AT_FIRST = { files: 40, lines: 400, characters: 2000 };
const MORE_LINES = 3000;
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
        sign: sign === '\\' ? '' : sign,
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
  return { paddingLeft: `${indent + 3}ch`, textIndent: `-${indent}ch` };
}

function File({ file }: { file: DiffFile }) {
  const [most, setMost] = useState(AT_FIRST.lines);
  const rows = rowsOf(file);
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
        {rows.slice(0, most).map(({ kind, before, after, sign, text }, at) => (
          <Fragment key={at}>
            <span className={kind} data-number={before} />
            <span className={kind} data-number={after} data-either={after ?? before} />
            <code className={kind} style={hanging(text)}>
              <span className="sign">{sign}</span>
              {shown(text)}
            </code>
          </Fragment>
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
  return (
    <>
      {testsLast(files)
        .slice(0, most)
        .map((file, at) => (
          <File key={at} file={file} />
        ))}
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
