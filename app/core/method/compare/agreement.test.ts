import { readdirSync } from 'node:fs';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readSet } from '../../../../testing/boards';
import { boardOf, reportOf, savedOf } from '../../../../testing/reports';
import { hasSharedData, sharedBytes, sharedPath } from '../../../../testing/shared-data';
import { agreementBlocks } from '../../../report/brief/agreement-blocks';
import { nameModels } from '../../../report/edits/lineup';
import { agreementsAmong } from './agreement';
import { flipsByModel } from './flips';
import { wholeBoards } from './whole-board';

const TREES = ['Alder', 'Birch', 'Cedar', 'Elm', 'Fir', 'Hazel', 'Larch', 'Oak'];
const ranked = (name, order) =>
  boardOf(name, Object.fromEntries(order.map((at, place) => [TREES[at], 85 - 10 * place])));

test('only shared models count, whichever options are named', async () => {
  const report = reportOf(await ranked('One', [3, 0, 1, 2]), await ranked('Two', [0, 2, 1]));
  const [{ shared, tau, finding }] = agreementsAmong(wholeBoards(nameModels(report, ['Alder', 'Elm'])));
  expect([shared.length, tau, finding.reason]).toEqual([3, expect.closeTo(1 / 3), 'tooFew']);
});

test('it says which boards are alike, which stands apart, and which share too few', async () => {
  const boards = await Promise.all([
    ranked('One', [0, 1, 2, 3, 4, 5, 6, 7]),
    ranked('Two', [1, 0, 2, 3, 4, 5, 6, 7]),
    ranked('Three', [0, 1, 2, 3, 4, 5, 7, 6]),
    ranked('Reverse', [7, 6, 5, 4, 3, 2, 1, 0]),
    ranked('Small', [0, 1, 2]),
  ]);
  const { title, blocks } = agreementBlocks(wholeBoards(reportOf(...boards)));
  expect(title).toBe('One, Two and Three say much the same');
  // One swap among 28 pairs gives 26/28, and two give 24/28.
  expect(blocks[0].items).toEqual([
    'Reverse stands apart: its mean τ is −0.95, against 0.90 among the others.',
    '4 of the 10 pairs of boards share under 8 models, too few to tell, as does every pair with Small.',
  ]);
});

test('the model that flips with the most others comes first, with where it is strong and weak', async () => {
  const report = reportOf(await ranked('One', [0, 1, 2, 3]), await ranked('Two', [1, 2, 3, 0]));
  const [first, second] = flipsByModel(savedOf(report).results.comparison.flips);
  expect(first).toMatchObject({
    model: 'Alder',
    strongOn: [{ board: 'One', rivals: 3 }],
    weakOn: [{ board: 'Two', rivals: 3 }],
  });
  expect(second).toMatchObject({
    model: 'Birch',
    rivals: ['Alder'],
    strongOn: [{ board: 'Two', rivals: 1 }],
  });
});

test.skipIf(!hasSharedData)(
  'the OpenHands Index’s five boards agree as SciPy says',
  async () => {
    const top = 'current/openhands-index';
    const paths = readdirSync(sharedPath(top), { recursive: true }).filter((path) => path.endsWith('.json'));
    const files = Object.fromEntries(paths.map((path) => [`main/${path}`, sharedBytes(`${top}/${path}`)]));
    const { boards } = await readSet(zipSync(files, { level: 0 }));
    const found = agreementsAmong(wholeBoards(reportOf(...boards.slice(0, 5))));
    // scipy.stats.kendalltau 1.17.1 on each model's scores.json: SWE-bench, Multimodal, SWT-bench, Commit0, GAIA.
    const expected = [
      ...[0.613464993, 0.78990884, 0.618581998, 0.620519655],
      ...[0.612533812, 0.551670197, 0.56165491],
      ...[0.566383342, 0.565803294],
      0.553491102,
    ];
    expect(found.map(({ shared, tau }) => [shared.length, tau])).toEqual(
      expected.map((tau) => [34, expect.closeTo(tau, 6)]),
    );
  },
  60_000,
);
