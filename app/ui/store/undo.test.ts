import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readOne } from '../../../testing/boards';
import { sampleReport } from '../../../testing/reports';
import { entriesOf } from '../../core/model/inputs';
import { readPriceList } from '../../core/readers/prices/price-list';
import { resultsOf } from '../../report/results/results-of';
import { NEW_PLAN } from '../../trial/plan/plan';
import { snapshot, store, useStore } from './store';

const edits = Object.assign(
  {},
  ...Object.values(import.meta.glob(['../../report/edits/*.ts', '!**/*.test.ts'], { eager: true })),
);

const DAY = '2026-01-01';
const SOURCE = { name: 'runs.yml', sha256: '0', importedAt: '2026-01-01T00:00:00Z' };
const runs = await readOne(readFileSync('fixtures/prices/runs.yml'), {}, 'runs.yml');
const lists = await Promise.all(
  ['litellm.json', 'openrouter.json'].map((name) =>
    readPriceList([{ name, bytes: readFileSync(`fixtures/prices/${name}`) }], name),
  ),
);
const start = edits.withPriceList(edits.addBoards(await sampleReport(), [runs], SOURCE), lists[0], DAY);

/** Edits with their arguments, each drawn from the report as it stands. */
function editsOf(report, n, m) {
  const one = (list, at = n) => list[at % list.length];
  const entries = entriesOf(report);
  // Half of the edits fall on the last board, which has prices.
  const { id, board, source, handRows } = m % 2 ? entries.at(-1) : one(entries);
  const [a, b] = [one(board.rows), one(board.rows, m)];
  const [x, y] = [a.model ?? a.name, b.model ?? b.name];
  const { merges, splits, refused } = report.lineup;
  const rows = board.rows.map((row) => ({ ...row, key: `${row.key}+`, costPerTask: 1 + (m % 5) }));
  const [scan] = report.profile.scans;
  return [
    [edits.mergeNames, x, y],
    [edits.separateName, x],
    [edits.refuseMatch, x, y],
    [edits.removeMerge, ...(one(merges) ?? [x, y])],
    [edits.removeSplit, one(splits) ?? x],
    [edits.removeRefusal, ...(one(refused) ?? [x, y])],
    [edits.nameModels, [x, y]],
    [edits.removeOption, x],
    [edits.setModelInUse, x, { [id]: a.key }],
    [edits.withPriceList, one(lists), DAY],
    [edits.typePrice, id, a.key, { input: 1 + n, output: 1 + m }, DAY],
    [edits.keepPublishedCost, id, a.key, n % 3 > 0],
    [edits.clearPrices, id],
    [edits.typeCost, id, a.key, n],
    [edits.refreshBoard, id, { ...board, rows: rows.length > 2 ? rows.slice(n % 2) : rows }, source],
    [edits.addBoards, [runs], SOURCE],
    [edits.removeBoard, { id: entries.length > 1 ? id : '', name: board.name, tag: 'Prior' }],
    [edits.renameBoard, id, `Board ${n}`],
    [edits.tickRow, id, a.key, n % 3 === 0],
    [edits.pickRows, id, [a.key, b.key]],
    [edits.pickEveryRow, id],
    [edits.setFilters, id, { verified: n % 2 === 0 }],
    [edits.answerCheck, id, 'harness', { result: 'fail', note: 'No.' }],
    [edits.tieToBenchmark, id, one(['swe-bench-verified', null])],
    [edits.setFacts, id, { scoreLabel: 'Solved' }],
    [edits.setReading, id, { tasks: 50 + n }],
    [edits.addHandRow, id, `typed ${handRows.length} ${n}`, y],
    [edits.correctRow, id, a.key],
    [edits.setHandRow, id, handRows[0]?.key, n % 2 ? null : { ...handRows[0], score: 40 }],
    [edits.chooseEscalation, id, { cheap: a.key, strong: b.key }],
    [edits.choosePair, { board: id, a: a.key, b: b.key }],
    [edits.setMonthlyTasks, 1 + n],
    [edits.setThreshold, 'saturated', n / 100],
    [edits.setAsOf, `202${6 + (n % 3)}-06-01`],
    [edits.setAuthorsWords, { notes: `Note ${n}` }],
    [edits.setIntent, { attempts: 1 + (n % 2) }],
    [edits.correctProfile, { withTests: n / 100 }],
    [edits.weighScan, scan, 1 + n],
    [edits.setPlan, { ...NEW_PLAN, ...report.trial.plan, baseline: x }],
  ];
}

const steps = fc.array(fc.tuple(fc.noBias(fc.nat(999)), fc.nat(99), fc.nat(99)), {
  minLength: 4,
  maxLength: 12,
});

test('edits leave no stale result, and undoing them gives the first results back', () => {
  const first = structuredClone(resultsOf(structuredClone(start)));
  const history = useStore.temporal.getState();
  fc.assert(
    fc.property(steps, (sequence) => {
      store().edit(() => start);
      history.clear();
      const reached = sequence.map(([which, n, m]) => {
        const all = editsOf(store().report, n, m);
        store().edit(...all[which % all.length]);
        return [store().report, snapshot().results];
      });
      expect(store().messages).toEqual([]);
      history.undo(sequence.length);
      expect(snapshot().results).toEqual(first);
      // Copies are judged last, because judging one empties the caches under test.
      for (const [report, results] of reached) expect(results).toEqual(resultsOf(structuredClone(report)));
    }),
    { seed: 12, numRuns: 40, endOnFailure: true },
  );
}, 120_000);
