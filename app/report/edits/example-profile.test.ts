import { expect, it } from 'vitest';
import { Profile } from '../../core/profile';
import { exampleEvidence } from './example';

it('ships a profile that a report can hold as it is', () => {
  const { profile } = exampleEvidence('2026-01-01');
  expect(Profile.parse(profile)).toStrictEqual(profile);
});
