import { expect, test } from 'vitest';
import { reviewCard, reviewCaveat } from './review';

// Wilson's intervals for so many of ten.
const BANDS = { 1: [1.8, 40.4], 6: [31.3, 83.2], 8: [49, 94.3], 9: [59.6, 98.2] };
const result = (name, accepted, minutes = 2) => {
  const [low, high] = BANDS[accepted];
  return { name, reviewed: 10, accepted, share: 10 * accepted, band: { low, high }, minutes };
};

test('the card leads with the winner', () => {
  expect(reviewCard(undefined).figure).toBe('not yet reviewed');
  expect(reviewCard([result('Alder', 6), result('Cedar', 8, 0.5)], 'Cedar')).toMatchObject({
    figure: '8 of 10 accepted',
    sentence: 'That is for Cedar, against 6 of 10 for Alder. So few patches cannot tell them apart.',
  });
  expect(reviewCard([result('Alder', 6), result('Birch', 1), result('Cedar', 9)], 'Cedar').sentence).toBe(
    'That is for Cedar, against 6 of 10 for Alder and 1 of 10 for Birch.',
  );
  expect(reviewCard([result('Alder', 6)]).sentence).toBe('That is for Alder.');
});

test('page 1 says where the winner is behind, and whether chance could explain it', () => {
  const caveat = (...review) => reviewCaveat(review, 'Cedar', 'Alder');
  expect(caveat(result('Alder', 8), result('Cedar', 6))).toBe(
    'In a blind review, we would merge 6 of 10 passing patches from Cedar, against 8 of 10 from Alder (too few to rule out chance).',
  );
  expect(caveat(result('Alder', 9), result('Cedar', 1, 5))).toBe(
    'In a blind review, we would merge 1 of 10 passing patches from Cedar, against 9 of 10 from Alder; they took 5 minutes each, against 2 minutes for Alder.',
  );
  expect(caveat(result('Alder', 6), result('Cedar', 8, 5))).toContain('Cedar took 5 minutes each');
  expect(caveat(result('Alder', 1), result('Cedar', 1), result('Birch', 9))).toContain('from Birch');
  expect(caveat(result('Alder', 6), result('Cedar', 8, 2.2), result('Birch', 9, 1))).toBeNull();
  expect(reviewCaveat(undefined, 'Cedar')).toBeNull();
});
