import { useState } from 'react';
import { USUAL_FAILURE_COST } from '../../../core/model/costing';
import { billNotes, billTable, breakEvenTable } from '../../../report/brief/money-tables';
import { setFailureCost, setMonthlyTasks } from '../../../report/edits/money';
import { LinkButton } from '../../components/Button';
import { DataTable } from '../../components/DataTable';
import { CountField, NumberField } from '../../components/fields';
import { Card } from '../../components/layout';
import { store, useSnapshot } from '../../store/store';
import { SpendField } from '../shared/OptionFields';

const FIRST_PAIRS = 5;

/** Fields for the cost figures that no board can supply. */
export function MoneyFields() {
  const { monthlyTasks, failureCost } = useSnapshot().report.costing;
  return (
    <div className="cards">
      <SpendField />
      <CountField
        label="Tasks per month"
        value={monthlyTasks}
        onChange={(tasks) => store().edit(setMonthlyTasks, tasks)}
      />
      <NumberField
        label="A failed task costs us"
        suffix={failureCost === null ? 'dollars, assumed' : 'dollars'}
        placeholder={String(USUAL_FAILURE_COST)}
        value={failureCost}
        onChange={(dollars) => store().edit(setFailureCost, dollars)}
      />
    </div>
  );
}

export function BillsCard() {
  const { report, results } = useSnapshot();
  if (results.decision.options.length === 0) return null;
  return (
    <Card title="What a month would cost">
      <DataTable {...billTable(results, report.costing)} />
      <p className="small muted">{billNotes(results, report.costing)}</p>
    </Card>
  );
}

export function BreakEvenCard() {
  const { report, results } = useSnapshot();
  const [all, showAll] = useState(false);
  const table = breakEvenTable(results, report.costing.failureCost);
  if (table.rows.length === 0) return null;
  return (
    <Card
      title="Is the costlier one worth it?"
      controls={
        table.rows.length > FIRST_PAIRS && (
          <LinkButton onClick={() => showAll(!all)}>
            {all ? 'Show fewer' : `Show all ${table.rows.length}`}
          </LinkButton>
        )
      }
    >
      <DataTable {...table} rows={all ? table.rows : table.rows.slice(0, FIRST_PAIRS)} />
      <p className="small muted">
        An option that costs more and scores no higher never pays, so it is not listed.
      </p>
    </Card>
  );
}
