import { useMemo, useState } from 'react';
import { decisionPage } from '../../../report/brief/decision-page';
import { billSources, billTable, breakEvenTable } from '../../../report/brief/cost-section';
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
        suffix="dollars"
        value={failureCost}
        onChange={(dollars) => store().edit(setFailureCost, dollars)}
      />
    </div>
  );
}

export function BillsCard() {
  const saved = useSnapshot();
  const page = useMemo(() => decisionPage(saved), [saved]);
  const { report, results } = saved;
  if (page.lines.length === 0) return null;
  const spendNote = results.decision.today
    ? 'Tasks per month count only without today’s bill.'
    : 'Today’s bill counts once you say which model is in use.';
  return (
    <Card title="What a month would cost">
      <DataTable {...billTable(page)} />
      <p className="small muted">
        {billSources(results)} {report.costing.monthlySpend !== null && spendNote}
      </p>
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
