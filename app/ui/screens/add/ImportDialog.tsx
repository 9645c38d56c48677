import { useEffect, useRef, useState } from 'react';
import { plural } from '../../../core/base';
import type { Board } from '../../../core/model/board';
import type { ReadOptions } from '../../../core/model/read-options';
import { findMatchingBoard, rereadBoard } from '../../../report/edits/refresh';
import { Button } from '../../components/Button';
import { CheckField, TextField } from '../../components/fields';
import { Fault } from '../../components/Mark';
import { Modal } from '../../components/Modal';
import { desktop } from '../../store/desktop';
import { addAndShow } from '../../store/importing';
import { rememberMapping } from '../../store/mappings';
import { sourceWithCells } from '../../store/reopening';
import { store, useStore } from '../../store/store';
import { useRereading } from '../../store/use-rereading';
import type { PendingImport } from '../../store/view';
import { BandsPreview } from './BandsPreview';
import { AskFields, MappingFields, WindowFields } from './MappingFields';

interface ListProps {
  boards: readonly Board[];
  chosen: readonly string[];
  onChange: (names: string[]) => void;
}

function BoardList({ boards, chosen, onChange }: ListProps) {
  return boards.map(({ name, rows, benchmark }) => (
    <CheckField
      key={name}
      checked={chosen.includes(name)}
      onChange={(checked) => onChange(checked ? [...chosen, name] : chosen.filter((each) => each !== name))}
    >
      {name}{' '}
      <span className="muted">
        · {plural(rows.length, 'row')}
        {benchmark === null && boards.some((each) => each.benchmark) && ', not in the catalog'}
      </span>
    </CheckField>
  ));
}

function Review({ offer }: { offer: PendingImport }) {
  const [options, setOptions] = useState<ReadOptions>(offer.remembered ?? {});
  const { imported, busy } = useRereading(
    offer.imported,
    options,
    (job, chosen) => desktop().readBoards(job, offer.file.ticket, chosen),
    (last, message) => ({ ...last, boards: [], fault: message }),
  );
  const { reopened } = offer;
  const { table, fault, main } = imported;
  const source = reopened?.source ?? imported.source;
  const { ask, window } = offer.imported;
  const [picked, setPicked] = useState<string[] | null>(null);
  const [name, setName] = useState<string | null>(null);
  const boards = imported.boards.toSorted((a, b) => Number(b.name === main) - Number(a.name === main));
  const single = boards.length === 1;
  const known = boards.filter(({ benchmark }) => table && benchmark).map((board) => board.name);
  const usual = reopened ? [findMatchingBoard(reopened, boards)?.name] : main ? [main] : known;
  const chosen = single ? boards : boards.filter((board) => (picked ?? usual).includes(board.name));
  const isSaid = (options.benchmark ?? options.unit ?? options.tasks ?? options.lowerIsBetter) !== undefined;
  const isMixed =
    boards.length > 1 && !isSaid && (table?.written?.across === 'benchmarks' || known.length > 0);
  const ready = (busy || !fault) && !(ask && !options.benchmark);
  const detailed = table !== undefined || ask !== undefined || window !== undefined;
  const change = (next: ReadOptions) => setOptions({ ...options, ...next });
  const add = (taken: Board[]) => {
    if (table) rememberMapping(table.signature, options);
    store().closeOffer();
    const [first] = taken;
    if (reopened && first) {
      const number = options.table ?? source.choices?.table;
      const choices = { ...imported.source.choices, ...(number && { table: number }) };
      store().edit(rereadBoard, reopened.id, first, boards, { ...source, choices });
    } else
      addAndShow(
        single && name ? taken.map((board) => ({ ...board, name })) : taken,
        sourceWithCells(imported),
      );
  };
  // A click that leaves a box starts a new reading, so the click waits for it.
  const waiting = useRef<'all' | 'chosen' | null>(null);
  const press = (which: 'all' | 'chosen' | null) => {
    waiting.current = busy ? which : null;
    const taken = which === 'all' ? boards : chosen;
    if (which && !busy && ready && taken.length > 0) add(taken);
  };
  useEffect(() => press(waiting.current));
  const shown = chosen[0] ?? boards[0];
  return (
    <Modal
      wide={detailed}
      title={
        table
          ? 'Is this table read right?'
          : ask
            ? 'Which benchmark is this?'
            : window
              ? 'Which tasks should count?'
              : 'Which boards?'
      }
      description={`${source.name}${boards.length > 1 ? ` holds ${plural(boards.length, 'board')}` : shown ? ` has ${plural(shown.rows.length, 'row')}` : ''}.${offer.remembered && !reopened ? ' Your earlier choices for this header are applied.' : ''}`}
      onClose={store().closeOffer}
      actions={
        <>
          <Button onClick={store().closeOffer}>Cancel</Button>
          {boards.length > 1 && !reopened && (
            <Button disabled={!ready} onClick={() => press('all')}>
              Add all {boards.length}
            </Button>
          )}
          <Button primary disabled={!ready || chosen.length === 0} onClick={() => press('chosen')}>
            {reopened ? 'Apply' : <>Add {chosen.length > 0 && plural(chosen.length, 'board')}</>}
          </Button>
        </>
      }
    >
      {fault && <Fault>{fault}</Fault>}
      {ask && <AskFields choices={ask} options={options} onChange={change} />}
      {window && <WindowFields window={imported.window ?? window} onChange={change} />}
      {table && (
        <MappingFields
          table={table}
          options={options}
          onChange={change}
          onReset={setOptions}
          isMixed={isMixed}
        >
          {single && !reopened && (
            <TextField label="Name" value={name ?? shown?.name ?? null} onChange={setName} />
          )}
        </MappingFields>
      )}
      {boards.length > 1 && (
        <div className={table ? 'board-list across' : 'board-list'}>
          <BoardList
            boards={boards}
            chosen={chosen.map((board) => board.name)}
            onChange={(names) => setPicked(reopened ? names.slice(-1) : names)}
          />
        </div>
      )}
      {detailed && shown && <BandsPreview board={shown} source={source} named={!single} />}
    </Modal>
  );
}

/** Shows a file to the user before it is added: its columns, its benchmark, its dates, or which of its boards. */
export function ImportDialog() {
  const offer = useStore((state) => state.offers[0]);
  return offer && <Review key={offer.file.ticket} offer={offer} />;
}
