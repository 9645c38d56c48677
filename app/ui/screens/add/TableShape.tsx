import { type ReactNode, useState } from 'react';
import type { TablePreview } from '../../../core/model/board';
import type { ReadingProps } from '../../components/ColumnRoles';
import { CheckField, SelectField, Switch } from '../../components/fields';
import { CellsEditor } from './CellsEditor';

const VIEWS = { columns: 'Columns', cells: 'Edit cells' };
const ACROSS = {
  roles: 'One score',
  benchmarks: 'A score for each benchmark',
  tasks: 'A result for each task',
};

interface Props extends ReadingProps {
  written: NonNullable<TablePreview['written']>;
  /** The columns' roles. */
  children: ReactNode;
}

/** Which way round the table is, above either its columns' roles or its cells. */
export function TableShape({ written, options, onChange, children }: Props) {
  const [view, setView] = useState<'columns' | 'cells'>(
    written.swap || options.edits || options.skip ? 'cells' : 'columns',
  );
  const swap = options.swap ?? written.swap;
  return (
    <>
      <div className="buttons table-shape">
        <Switch label="Show" options={VIEWS} value={view} onChange={setView} />
        <CheckField
          checked={swap}
          onChange={(next) => onChange({ swap: next, across: undefined, columns: undefined })}
        >
          Swap rows and columns
        </CheckField>
        <SelectField
          layout="inline"
          label="A model has"
          options={ACROSS}
          value={options.across ?? written.across}
          onChange={(across) =>
            onChange({ across: across ?? undefined, swap: swap || options.swap, columns: undefined })
          }
        />
      </div>
      {view === 'cells' ? (
        <CellsEditor cells={written.cells} options={options} onChange={onChange} />
      ) : (
        children
      )}
    </>
  );
}
