import { expect, it } from 'vitest';
import { trustCard } from './trust-card';

function cardFor(score, weakness) {
  const lead = { grade: 'leans-better', score, basis: 'weak', boards: ['A board'] };
  return trustCard({
    decision: {
      ...{ action: 'trial', hangsOn: [], entrants: ['New'], refuted: [] },
      columns: [{ name: 'A board', weaknesses: [weakness] }],
      options: [{ name: 'New', lead }],
    },
  });
}

it.each([
  [3, '1 in 5', 'wide leads in votes'],
  [0.5, '2 in 5', 'narrow leads in votes'],
])('quotes the record of votes for a lead of %s in votes', (score, figure, name) => {
  const card = cardFor(score, 'votes');
  expect(card).toMatchObject({ figure, text: expect.stringContaining(name) });
  expect(card.note).toBeFalsy();
});

it('warns that a self-reported lead has no record of its own', () => {
  expect(cardFor(3, 'self-reported')).toMatchObject({
    figure: '1 in 4',
    note: expect.stringContaining('unchecked tables'),
  });
});
