import * as Popover from '@radix-ui/react-popover';
import { useVirtualizer } from '@tanstack/react-virtual';
import { useMemo, useRef, useState } from 'react';
import { formatCount, plural } from '../../../core/base';
import type { Standing } from '../../../core/findings/standing';
import { attemptsOf, harnessesOf, passesFilters } from '../../../core/method/rule/candidates';
import { contextOf } from '../../../core/method/rule/context';
import { fillBoard } from '../../../core/method/rule/filled-board';
import type { Row } from '../../../core/model/board';
import { type BoardEntry, type Filters, tickedIn } from '../../../core/model/board-entry';
import { withHandRows } from '../../../core/model/hand-rows';
import { attemptWords } from '../../../core/words/board-terms';
import { formatScore } from '../../../core/words/scores';
import { pickEveryRow, pickRows, setFilters, tickRow } from '../../../report/edits/choices';
import { setModelInUse } from '../../../report/edits/lineup';
import { LinkButton } from '../../components/Button';
import { CheckField, SelectField } from '../../components/fields';
import { store, useStore } from '../../store/store';

const ROW_HEIGHT = 34;

function FilterFields({ entry: { id, filters }, rows }: { entry: BoardEntry; rows: readonly Row[] }) {
  const set = (change: Partial<Filters>) => store().edit(setFilters, id, change);
  const harnesses = harnessesOf(rows).map(({ value, count }) => [value, `${value} (${count})`] as const);
  const budgets = attemptsOf(rows).map(
    ({ value, count }) => [value, `${attemptWords(value)} (${count})`] as const,
  );
  const flag = (name: 'verified' | 'openWeights', words: string) => {
    const stated = rows.some((row) => row[name] !== null);
    return (
      <CheckField
        checked={filters[name]}
        disabled={!stated && !filters[name]}
        onChange={(checked) => set({ [name]: checked })}
      >
        {words} {!stated && '(not stated)'}
      </CheckField>
    );
  };
  return (
    <div className="form">
      <SelectField
        label="Harness"
        none="Any"
        options={harnesses}
        value={filters.harness}
        onChange={(harness) => set({ harness })}
      />
      <SelectField
        label="Attempts"
        none="Any"
        options={budgets}
        value={filters.attempts}
        onChange={(attempts) => set({ attempts })}
      />
      {flag('verified', 'Verified only')}
      {flag('openWeights', 'Open weights only')}
      {filters.tasks !== null && (
        <CheckField checked onChange={() => set({ tasks: null })}>
          Scored on about {plural(filters.tasks, 'task')}
        </CheckField>
      )}
    </div>
  );
}

function Picker({ entry, currentKey }: { entry: BoardEntry; currentKey: string | null }) {
  const [search, setSearch] = useState('');
  const { roster, thresholds } = useStore((state) => contextOf(state.report));
  const gap = thresholds.taskSetGap;
  const { rows, scale } = useMemo(() => fillBoard(entry), [entry]);
  const words = search.toLowerCase().split(/\s+/);
  const listed = rows.filter(
    (row) =>
      (roster.named.length === 0 || roster.named.includes(roster.modelOf(row))) &&
      passesFilters(row, entry.filters, gap) &&
      words.every((word) => row.name.toLowerCase().includes(word)),
  );
  const isTicked = tickedIn(entry);
  const pick = (keys: string[]) =>
    store().edit(pickRows, entry.id, keys.length === rows.length ? null : keys);
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: listed.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 8,
  });
  return (
    <>
      <input
        type="search"
        aria-label="Search the rows"
        placeholder="Search the rows"
        value={search}
        onChange={(event) => setSearch(event.target.value)}
      />
      <FilterFields entry={entry} rows={rows} />
      <div className="buttons">
        <span className="muted grow">
          {plural(listed.length, 'row')} listed{roster.named.length > 0 && ', of your models'}
        </span>
        {search.trim() !== '' && (
          <LinkButton onClick={() => pick(listed.map((row) => row.key))}>Only these</LinkButton>
        )}
        <LinkButton onClick={() => pick([])}>None</LinkButton>
        <LinkButton onClick={() => store().edit(pickEveryRow, entry.id)}>All rows</LinkButton>
      </div>
      <div ref={scroller} className="pick-list">
        <div style={{ height: virtualizer.getTotalSize() }}>
          {virtualizer.getVirtualItems().map(({ index, start }) => {
            const row = listed[index];
            const current = row?.key === currentKey;
            return (
              row && (
                <div
                  key={row.key}
                  className="pick-row"
                  style={{ top: start, height: ROW_HEIGHT }}
                  title={row.name}
                >
                  <CheckField
                    checked={isTicked(row.key)}
                    onChange={(checked) => store().edit(tickRow, entry.id, row.key, checked)}
                  >
                    {row.name}
                  </CheckField>
                  <span className="muted number">{formatScore(row.score, scale)}</span>
                  <button
                    className="pill"
                    aria-pressed={current}
                    aria-label={`${row.name} is in use today`}
                    onClick={() =>
                      current
                        ? store().edit(setModelInUse, null)
                        : store().edit(setModelInUse, roster.modelOf(row), { [entry.id]: row.key })
                    }
                  >
                    in use
                  </button>
                </div>
              )
            );
          })}
        </div>
      </div>
    </>
  );
}

export function CandidatePicker({ entry, rows }: { entry: BoardEntry; rows: readonly Standing[] }) {
  const candidates = rows.length;
  const all = withHandRows(entry.board.rows, entry.handRows).length;
  return (
    <Popover.Root>
      <div className="picker-button">
        <Popover.Trigger className="button menu">
          Candidates: {candidates === all ? 'all' : `${formatCount(candidates)} of`} {formatCount(all)}
        </Popover.Trigger>
        <Popover.Anchor />
      </div>
      <Popover.Portal>
        <Popover.Content
          className="popover picker"
          align="end"
          sideOffset={6}
          collisionPadding={12}
          aria-label="Candidates"
        >
          <Picker entry={entry} currentKey={rows.find((row) => row.current)?.key ?? entry.current} />
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
