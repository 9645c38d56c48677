import { addDays } from '../app/core/base';
import { recordDecision } from '../app/report/edits/rounds';
import { savedOf } from './reports';

/** A decision each month, with new words and a new bill. */
export function afterRounds(start, count) {
  let report = start;
  for (let round = 1; round <= count; round++) {
    const record = { decision: `Decision ${round}`, notes: '', decidedBy: 'Us', decidedOn: report.asOf };
    const closed = recordDecision(savedOf(report), record, null);
    const costing = { ...closed.costing, monthlySpend: 40_000 + round * 100 };
    report = { ...closed, costing, asOf: addDays(report.asOf, 30) };
  }
  return report;
}
