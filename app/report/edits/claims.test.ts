import { expect, it } from 'vitest';
import { readOne } from '../../../testing/boards';
import { entriesOf } from '../../core/model/inputs';
import { formatScore } from '../../core/words/scores';
import { newReport } from '../model/report';
import { resultsOf } from '../results/results-of';
import { withBoard } from './boards';
import { addHandRow, setHandRow, tieToBenchmark } from './choices';

const ID = 'board-1';
const SOURCE = { name: 'table.csv', sha256: '', importedAt: '2026-01-01T00:00:00Z' };
const reportOf = async (content, options = {}) =>
  withBoard(newReport('2026-01-01'), await readOne(content, options), SOURCE);
const judged = (report) => resultsOf(report).boards[0];
const typed = (report, change) =>
  setHandRow(addHandRow(report, ID, 'k', 'Mine'), ID, 'k', {
    key: 'k',
    name: 'Mine',
    score: 50,
    plusMinus: null,
    tasks: null,
    harness: null,
    ...change,
  });

it('claims a harness only for the rows that name it', async () => {
  const report = await reportOf('model,score,harness\nA,70,Loom\nB,60,\nC,50,');
  const intent = { ...report.profile.intent, harness: 'Weft' };
  const words = JSON.stringify(judged({ ...report, profile: { ...report.profile, intent } }));
  expect(words).toContain('The one candidate that names a harness ran in Loom; you use Weft.');
  expect(words).not.toContain('Measured in Loom');
});

it('does not put a typed row in the publisher’s harness', async () => {
  const report = typed(await reportOf('model,score\nA,70', { benchmark: 'swe-bench-bash-only' }), {});
  expect(judged(report).rows.map(({ harness }) => harness)).toEqual(['mini-SWE-agent', null]);
});

it.each([150, -5])('takes %d for a rating, but not for a percentage', async (score) => {
  const scoreOn = async (content) =>
    entriesOf(typed(await reportOf(content), { score }))[0].handRows[0].score;
  expect(await scoreOn('model,score\nA,70%')).toBeNull();
  expect(await scoreOn('model,elo\nA,1500')).toBe(score);
});

it('does not count ratings that were tied to SWE-bench as identified', async () => {
  const report = tieToBenchmark(await reportOf('model,score\nA,1500±5\nB,1400±5'), ID, 'swe-bench-verified');
  expect(judged(report).questions[0].checks.find(({ id }) => id === 'instrument').result).toBe('unknown');
});

it('writes Arena agent’s scores as percent, with no band from a task count', async () => {
  const content = 'model,net improvement,sessions\nA,+12.5,900\nB,-3.0,900';
  const { rows, scale } = judged(await reportOf(content, { tasks: 100 }));
  expect(rows.map(({ score, band }) => [formatScore(score, scale), band])).toEqual([
    ['12.5%', null],
    ['−3.0%', null],
  ]);
});
