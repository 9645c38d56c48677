import type { ReactNode } from 'react';
import { formatDay } from '../../../core/base';
import { findBenchmark } from '../../../core/catalog';
import type { DateWindow, TablePreview } from '../../../core/model/board';
import type { ReadOptions } from '../../../core/model/read-options';
import { BENCHMARK_OPTIONS, SPREAD_OPTIONS } from '../../components/catalog-options';
import { ColumnRoles, type ReadingProps } from '../../components/ColumnRoles';
import { CountField, DayField, SelectField } from '../../components/fields';
import { TableShape } from './TableShape';

const ROLES = Object.entries({
  model: 'Model',
  name: 'Row name',
  score: 'Score',
  rank: 'Rank',
  passes: 'Tasks passed',
  solved: 'Solved (count or %)',
  tasks: 'Task count',
  interval: '± or interval',
  standardError: 'Standard error',
  low: 'Lower bound',
  high: 'Upper bound',
  harness: 'Harness',
  harnessSetting: 'Harness setting',
  effort: 'Effort',
  attempts: 'Attempt budget',
  runs: 'Runs',
  date: 'Date',
  released: 'Release date',
  costPerTask: 'Cost per task',
  totalCost: 'Total cost',
  cost: 'Cost',
  verified: 'Verified',
  openWeights: 'Open weights',
  board: 'Board or category',
  task: 'Task (one per row)',
  attempt: 'Attempt number',
  outcome: 'Task’s outcome',
  status: 'Run status',
});
const UNITS = {
  percent: 'Percent of tasks',
  fraction: 'Fraction of tasks, 0 to 1',
  rating: 'Rating',
  points: 'Points or an index',
};
const DIRECTIONS = { higher: 'Higher', lower: 'Lower' };
const DECIMALS = { '.': '1,234.5', ',': '1.234,5' };
const DAY_ORDERS = { 'day-first': 'Day first', 'month-first': 'Month first' };

interface MappingProps extends ReadingProps {
  table: TablePreview;
  onReset: (options: ReadOptions) => void;
  /** The table holds several benchmarks, so one name, unit or task count cannot hold for it all. */
  isMixed: boolean;
  children: ReactNode;
}

export function MappingFields({ table, options, onChange, onReset, isMixed, children }: MappingProps) {
  const tables = table.tables.map((label, index) => [String(index + 1), label] as const);
  const hasSpread =
    ['interval', 'standardError', 'low', 'high'].some((role) => table.columns[role]) ||
    table.sample.flat().some((cell) => cell.includes('±'));
  const bind = <K extends keyof ReadOptions>(key: K) => ({
    value: options[key] ?? null,
    onChange: (value: ReadOptions[K] | null) => onChange({ [key]: value ?? undefined }),
  });
  const roles = <ColumnRoles roles={ROLES} table={table} options={options} onChange={onChange} />;
  return (
    <>
      {tables.length > 1 && (
        <SelectField
          layout="inline"
          label="Table"
          options={tables}
          value={String(table.table)}
          onChange={(chosen) => onReset({ table: Number(chosen) })}
        />
      )}
      {table.written ? (
        <TableShape key={table.table} written={table.written} options={options} onChange={onChange}>
          {roles}
        </TableShape>
      ) : (
        roles
      )}
      <div className="form dense">
        {children}
        {!isMixed && (
          <>
            <SelectField
              label="Benchmark"
              none={
                table.written?.across === 'benchmarks' || table.columns.board
                  ? 'As the table names it'
                  : 'Not in the catalog'
              }
              options={BENCHMARK_OPTIONS}
              {...bind('benchmark')}
            />
            <SelectField
              label="Unit"
              none="Not shown by the table"
              options={UNITS}
              value={options.unit ?? table.unit}
              onChange={(unit) => onChange({ unit: unit ?? undefined })}
            />
            <SelectField
              label="Better scores are"
              options={DIRECTIONS}
              value={(options.lowerIsBetter ?? table.lowerIsBetter) ? 'lower' : 'higher'}
              onChange={(way) => onChange({ lowerIsBetter: way === 'lower' })}
            />
            {!table.columns.tasks && !table.columns.task && (
              <CountField label="Tasks behind each score" placeholder="unknown" {...bind('tasks')} />
            )}
          </>
        )}
        {(hasSpread || table.spread) && (
          <SelectField
            label="The ± means"
            none="Not stated"
            options={SPREAD_OPTIONS}
            value={options.spread ?? table.spread}
            onChange={(spread) => onChange({ spread: spread ?? undefined })}
          />
        )}
        <SelectField label="Numbers" none="As the table shows" options={DECIMALS} {...bind('decimal')} />
        {(table.columns.date ?? table.columns.released) && (
          <SelectField label="Dates" none="As the table shows" options={DAY_ORDERS} {...bind('dayOrder')} />
        )}
      </div>
    </>
  );
}

export function AskFields({ choices, options, onChange }: ReadingProps & { choices: readonly string[] }) {
  const named = choices.map((id) => [id, findBenchmark(id)?.name ?? id] as const);
  return (
    <SelectField
      label="Neither the file nor its name says which of these it is"
      none="Choose one"
      options={named}
      value={options.benchmark ?? null}
      onChange={(id) => onChange({ benchmark: id ?? undefined })}
    />
  );
}

export function WindowFields({ window, onChange }: Pick<ReadingProps, 'onChange'> & { window: DateWindow }) {
  return (
    <>
      <p>
        Its tasks run from {formatDay(window.earliest)} to {formatDay(window.latest)}. Later ones are less
        likely to have been seen in training; fewer give wider bands.
      </p>
      <div className="form">
        <DayField
          label="From"
          value={window.from}
          onChange={(from) => onChange({ from: from ?? undefined })}
        />
        <DayField label="To" value={window.to} onChange={(to) => onChange({ to: to ?? undefined })} />
      </div>
    </>
  );
}
