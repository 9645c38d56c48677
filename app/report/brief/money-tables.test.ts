import { expect, test } from 'vitest';
import { savedOf } from '../../../testing/reports';
import { exampleReport } from '../edits/example';
import { setModelInUse } from '../edits/lineup';
import { setMonthlySpend } from '../edits/money';
import { recordDecision } from '../edits/rounds';
import { billNotes, billTable, breakEvenTable } from './money-tables';

const saved = savedOf(setMonthlySpend(exampleReport('2026-12-25'), 40_499));
const billsIn = ({ report, results }) =>
  Object.fromEntries(
    billTable(results, report.costing).rows.map(([name, basis, , bill]) => [name, `${basis}: ${bill}`]),
  );
const BAND = /: \$\d+,000 to \$\d+,000$/;

test('a typed bill stands as typed, and every other as a band', () => {
  const [today, ...others] = Object.values(billsIn(saved));
  expect(today).toBe('As typed: $40,499');
  expect(others).toEqual(Array(3).fill(expect.stringMatching(BAND)));
  expect(billNotes(saved.results, saved.report.costing)).toContain('The $10,000 of seats stays');
});

test('after a move, the forecast keeps its band and the typed bill stays with its option', () => {
  const record = { decision: 'Move', notes: '', decidedBy: '', decidedOn: null };
  expect(billsIn(savedOf(recordDecision(saved, record, 'GPT-6.2 Sol')))).toMatchObject({
    'GPT-6.2 Sol, in use today': `Estimated at the switch${BAND.exec(billsIn(saved)['GPT-6.2 Sol'])[0]}`,
    'Claude Opus 5.5': 'As typed: $40,499',
  });
});

test('with no option in use, a bill says whose it is scaled from, and claims no ratio', () => {
  const bills = Object.entries(billsIn(savedOf(setModelInUse(saved.report, null))));
  const [anchor] = bills.find(([, words]) => words.includes('tasks, at the cost on'));
  const others = bills.filter(([name]) => name !== anchor).map(([, words]) => words);
  expect(others).toEqual(Array(bills.length - 1).fill(expect.stringContaining(`Scaled from ${anchor},`)));
  expect(others.length).toBeGreaterThan(1);
});

test('the cost of a failed task is called an assumption until it is typed', () => {
  expect(breakEvenTable(saved.results, null).head.at(-1)).toBe('At an assumed $50');
  expect(breakEvenTable(saved.results, 50).head.at(-1)).toBe('At your $50');
});
