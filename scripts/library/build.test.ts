import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readLibraryBoard } from '../../app/report/file/library';
import { hasSharedData, sharedPath } from '../../testing/shared-data';
import { buildLibrary } from './build';

const boardFiles = readdirSync('assets/library/boards').map((name) => `boards/${name}`);
const committed = new Map(
  ['index.json', 'prices.json', ...boardFiles].map((name) => [
    name,
    readFileSync(`assets/library/${name}`, 'utf8'),
  ]),
);

test.skipIf(!hasSharedData)(
  'the library is what "npm run library" makes of the publishers’ files',
  async () => {
    const built = await buildLibrary(sharedPath(''));
    expect([...built.keys()].sort()).toEqual([...committed.keys()].sort());
    expect([...built].filter(([name, text]) => text !== committed.get(name)).map(([name]) => name)).toEqual(
      [],
    );
  },
  120_000,
);

test('the library is under 3 MB', () => {
  expect(Buffer.byteLength([...committed.values()].join(''))).toBeLessThan(3e6);
});

test('only boards under the MIT licence have results by task', () => {
  const licences = boardFiles
    .map((name) => readLibraryBoard(committed.get(name)))
    .flatMap(({ latest, earlier }) => [latest, ...earlier])
    .filter(({ board }) => board.rows.some(({ perTask }) => perTask))
    .map(({ source }) => source.library.licence);
  expect([...new Set(licences)]).toEqual(['MIT']);
});
