import { expect, test } from 'vitest';
import { suggestedModel } from './trailers';

test('repositories add up, but a dormant one has no say', () => {
  const scan = (name, model, commits, lastOn) => ({ name, model: { name: model, commits, lastOn } });
  const scans = [
    scan('old', 'A', 90, '2026-01-05'),
    scan('shop', 'B', 4, '2026-11-20'),
    scan('site', 'C', 6, '2026-12-05'),
    scan('api', 'B', 3, '2026-12-01'),
    { name: 'plain' },
  ];
  expect(suggestedModel(scans)).toEqual({
    name: 'B',
    commits: 7,
    lastOn: '2026-12-01',
    from: ['shop', 'api'],
  });
  expect(suggestedModel([{ name: 'plain' }])).toBeNull();
});
