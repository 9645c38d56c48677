import { useCallback, useEffect, useMemo, useState } from 'react';
import { laterVersions } from '../../../core/catalog';
import { entriesOf } from '../../../core/model/inputs';
import type { LibraryBoard } from '../../../core/model/library';
import { sincePage } from '../../../report/brief/since';
import { updateToToday } from '../../../report/edits/library';
import { keepAsRound } from '../../../report/edits/rounds';
import { openRound } from '../../../report/file/report';
import { resultsOf } from '../../../report/results/results-of';
import { freshlyJudged, type ShownReport } from '../../../report/results/saved';
import type { Sharing } from '../../../report/sharing/choices';
import { earlierPageFor, pageFor } from '../../../report/sharing/share';
import { Since } from '../../brief/Since';
import { Button } from '../../components/Button';
import { Dropdown } from '../../components/Dropdown';
import { desktop } from '../../store/desktop';
import { today } from '../../store/document';
import { exportSince } from '../../store/exporting';
import { missingLibraryBoards, useLibrary, useLibraryState } from '../../store/library';
import { useSharing } from '../../store/sharing';
import { store, useStore } from '../../store/store';
import { Paper } from '../shared/BlockCard';
import { UpdateButton } from '../shared/LibraryUpdate';

/** The library's boards of the report's benchmarks, and of their later versions. Null until they are read. */
function useLibraryBoards(): LibraryBoard[] | null {
  const entries = useLibrary();
  const [boards, setBoards] = useState<LibraryBoard[] | null>(null);
  useEffect(() => {
    if (entries.length === 0) return;
    const held = new Set(
      entriesOf(store().report).flatMap(({ board, facts }) => [
        board.benchmark,
        ...laterVersions(facts.id).map(({ id }) => id),
      ]),
    );
    const ids = entries.filter(({ benchmark }) => held.has(benchmark)).map(({ id }) => id);
    void desktop().libraryBoards(ids).then(setBoards);
  }, [entries]);
  return boards;
}

/** A saved report that no round holds yet is closed first, so that what was saved is never rewritten. */
function bringUpToDate(library: LibraryBoard[]): void {
  const { opened } = store();
  const { prices } = useLibraryState.getState();
  store().edit((report) =>
    updateToToday(opened ? keepAsRound(report, opened) : report, library, today(), prices),
  );
  store().showHome();
}

interface Props {
  then: ShownReport;
  /** The first of the report's rounds that was closed then or later. */
  firstRound: number;
  library: LibraryBoard[];
}

function Changes({ then, firstRound, library }: Props) {
  const entries = useLibrary();
  const report = useStore((state) => state.report);
  const prices = useLibraryState((state) => state.prices);
  const pageOf = useCallback(
    (sharing: Pick<Sharing, 'rows'>) => {
      const now = updateToToday(report, library, today(), prices);
      const judged = freshlyJudged(now, resultsOf(now), today());
      return sincePage(earlierPageFor(then, now, sharing), pageFor(judged, sharing), {
        rounds: now.rounds.slice(firstRound),
        otherBoards: missingLibraryBoards(now, entries).map(({ name }) => name),
      });
    },
    [then, firstRound, report, library, entries, prices],
  );
  const page = useMemo(() => pageOf({ rows: true }), [pageOf]);
  return (
    <div className="screen report">
      <header className="toolbar">
        <p className="muted grow">What was saved is never rewritten.</p>
        <UpdateButton withReport={false} />
        <Dropdown
          label="Export"
          items={{
            'HTML page': () => exportSince(pageOf(useSharing.getState()), 'html'),
            PDF: () => exportSince(pageOf(useSharing.getState()), 'pdf'),
            Markdown: () => exportSince(pageOf(useSharing.getState()), 'md'),
          }}
        />
        <Button primary onClick={() => bringUpToDate(library)}>
          Update to today
        </Button>
      </header>
      <Paper>{(width) => <Since page={page} width={width} />}</Paper>
    </div>
  );
}

export function SinceScreen({ round }: { round?: number }) {
  const closed = useStore((state) => (round === undefined ? undefined : state.report.rounds[round]));
  const opened = useStore((state) => state.opened);
  const library = useLibraryBoards();
  const then = closed ? closed.file !== null && openRound(store().report, closed) : opened;
  if (!then) return <h1>There is no saved round to compare with</h1>;
  return library ? (
    <Changes then={then} firstRound={round ?? then.report.rounds.length} library={library} />
  ) : (
    <h1 aria-busy="true">Reading the library…</h1>
  );
}
