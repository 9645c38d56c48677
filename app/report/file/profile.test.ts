import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../core/base';
import { EMPTY_PROFILE } from '../../core/profile';
import { readProfileFile, writeProfileFile } from './profile';

const frozen = readFileSync('fixtures/frozen/profile-v1.json', 'utf8');
const read = (text) => readProfileFile('team.json', text);

describe('the profile file', () => {
  it('still opens version 1', () => {
    const profile = read(frozen);
    expect(profile.name).toBe('Shop team');
    expect(profile.scans[0].changes).toEqual([
      ['Python', 12, true],
      ['Go', 230, false],
    ]);
    expect(profile.corrections).toEqual({
      languages: null,
      sizes: [4, 3, 2, 1],
      withTests: 0.6,
      conventions: null,
    });
    expect(profile.intent).toMatchObject({ harness: 'Aider', attempts: 2, mostLines: 200 });
  });

  it('names its format first, and reads back what it wrote', () => {
    for (const profile of [EMPTY_PROFILE, read(frozen)]) {
      const text = writeProfileFile(profile);
      expect(text).toMatch(/^\{\s+"format": "carryover-profile",\s+"version": 1,/);
      expect(read(text)).toEqual(profile);
    }
  });

  it('opens after a Windows editor has saved it', () => {
    expect(read(`\uFEFF${frozen.replaceAll('\n', '\r\n')}`)).toEqual(read(frozen));
  });

  it('refuses the file wherever it is cut', () => {
    for (let length = 0; length < frozen.trim().length; length += 7) {
      expect(() => read(frozen.slice(0, length))).toThrow(length > 40 ? /cut short/ : InputError);
    }
  });

  it.each([
    ['', /team\.json: The file is empty/],
    ['model,score\nA,1', /not a Carryover profile/],
    ['null', /not a Carryover profile/],
    ['{"format":"carryover-report","version":1}', /not a Carryover profile/],
    ['{"languages":{"Go":1},"changes":{"count":3},"notes":[]}', /summary.*--out FILE/],
    [frozen.replace('"version": 1', '"version": 2'), /newer Carryover.*Update/],
    [frozen.replace('"version": 1,', ''), /version is missing/],
    [frozen.replace('230', '-230'), /team\.json, scans\[0\]\.changes\[1\]\[1\]: /],
    [frozen.replace('0.6', '60'), /corrections\.withTests/],
  ])('explains bad file %#', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });
});
