import type { BoardEntry } from '../../../core/model/board-entry';
import type { HandRow } from '../../../core/model/hand-rows';
import { renameBoard } from '../../../report/edits/boards';
import { addHandRow, correctRow, handRowFits, setHandRow, takesRate } from '../../../report/edits/choices';
import { LinkButton } from '../../components/Button';
import { CountField, NumberField, SelectField, TextField } from '../../components/fields';
import { Modal } from '../../components/Modal';
import { store } from '../../store/store';

const MOST_LISTED = 1000;

interface LineProps {
  row: HandRow;
  published: boolean;
  isRate: boolean;
  scoreFits: (row: HandRow) => boolean;
  checkName: (name: string) => string | undefined;
  onChange: (row: HandRow | null) => void;
}

function HandLine({ row, published, isRate, scoreFits, checkName, onChange }: LineProps) {
  const set = (change: Partial<HandRow>) => onChange({ ...row, ...change });
  return (
    <li className="hand-line" aria-label={row.name}>
      <TextField label="Name" value={row.name} check={checkName} onChange={(name) => name && set({ name })} />
      <NumberField
        label="Score"
        {...(isRate ? { max: 100 } : { min: -1e15 })}
        value={row.score}
        onChange={(score) => set({ score })}
      />
      <NumberField
        label="±"
        max={isRate ? 100 : undefined}
        value={row.plusMinus}
        onChange={(plusMinus) => set({ plusMinus })}
      />
      <CountField
        label="Tasks"
        value={row.tasks}
        check={(tasks) =>
          scoreFits({ ...row, tasks }) ? undefined : 'Only a score from 0 to 100 has a task count.'
        }
        onChange={(tasks) => set({ tasks })}
      />
      <TextField label="Harness" value={row.harness} onChange={(harness) => set({ harness })} />
      <LinkButton onClick={() => onChange(null)}>{published ? 'Restore' : 'Delete'}</LinkButton>
    </li>
  );
}

export function HandRows({ entry, onClose }: { entry: BoardEntry; onClose: () => void }) {
  const { id, board, handRows } = entry;
  const checkName = (name: string) =>
    handRows.some((row) => row.name === name) ? 'Another row has that name.' : undefined;
  const add = (name: string) => store().edit(addHandRow, id, `typed ${crypto.randomUUID()}`, name);
  const untouched = board.rows
    .slice(0, MOST_LISTED)
    .filter(({ key }) => !handRows.some((row) => row.key === key));
  return (
    <Modal
      wide
      title={`Type or correct rows of ${board.name}`}
      description="Each is marked as typed in or corrected wherever it appears, and counts as self-reported. Type percentages from 0 to 100."
      onClose={onClose}
    >
      <ul>
        {handRows.map((row) => (
          <HandLine
            key={row.key}
            row={row}
            published={board.rows.some(({ key }) => key === row.key)}
            isRate={takesRate(entry, row)}
            scoreFits={(next) => handRowFits(entry, next)}
            checkName={checkName}
            onChange={(next) => store().edit(setHandRow, id, row.key, next)}
          />
        ))}
      </ul>
      <div className="form">
        <TextField
          label="Add a row"
          placeholder="The model’s name, then Enter"
          value={null}
          check={checkName}
          onChange={(name) => name && add(name)}
        />
        {untouched.length > 0 && (
          <SelectField
            label="Correct a published row"
            none="Choose one"
            options={untouched.map(({ key, name }) => [key, name] as const)}
            value={null}
            onChange={(chosen) => chosen !== null && store().edit(correctRow, id, chosen)}
          />
        )}
        {board.rows.length === 0 && (
          <TextField
            label="The board’s name"
            value={board.name}
            onChange={(name) => name && store().edit(renameBoard, id, name)}
          />
        )}
      </div>
    </Modal>
  );
}
