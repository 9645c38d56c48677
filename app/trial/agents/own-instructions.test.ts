import { expect, it } from 'vitest';
import { readInstructions } from './own-instructions';

const read = (bytes) => readInstructions({ name: '/home/kim/lean.md', bytes });

it.each([
  ['UTF-8', Buffer.from('\ufeffBe naïve.\r\n\tAlways.')],
  ['UTF-16', Buffer.from('\ufeffBe naïve.\r\n\tAlways.', 'utf16le')],
  ['Windows-1252', Buffer.from('Be naïve.\r\n\tAlways.', 'latin1')],
])('reads %s, and keeps no folder', async (_, bytes) => {
  expect(await read(bytes)).toEqual({ name: 'lean.md', text: 'Be naïve.\r\n\tAlways.' });
});

it('takes an empty file, and refuses one that is no text or too long', async () => {
  expect((await read(Buffer.alloc(0))).text).toBe('');
  await expect(read(Buffer.from('PK\x03\x04\x14\0\0\0\x08\0', 'latin1'))).rejects.toThrow(
    /lean\.md.*not a text file/s,
  );
  await expect(read(Buffer.alloc(300_000, 'a'))).rejects.toThrow('over 256 KB');
});
