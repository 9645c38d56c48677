import { expect, test } from 'vitest';
import { addressOf, findBenchmark } from '../../app/core/catalog';
import { ADDRESSES } from '../../app/core/catalog/addresses';
import { readAddress } from './address';
import { download } from './download';

// No request leaves these tests: each gives its own fetch.
const ADDRESS = 'https://boards.test/latest';
const from = (fetch, address = ADDRESS, options = {}) => download(fetch, readAddress(address), options);
const redirect = (location) => new Response(null, { status: 302, headers: { location } });

test('every known address is secure, free of secrets, and belongs to the catalog', () => {
  for (const [id, url] of ADDRESSES) {
    expect(findBenchmark(id), id).not.toBeNull();
    expect(readAddress(url)).toMatchObject({ shown: url, url: { protocol: 'https:' } });
  }
  expect(addressOf('swe-bench-pro')).toBeNull();
});

test('a page about a file stands for the file, and a config joins its name', () => {
  expect(readAddress('https://github.com/o/r/blob/main/data/a%20b.csv?plain=1#L3')).toMatchObject({
    shown: 'https://raw.githubusercontent.com/o/r/main/data/a%20b.csv',
    fileName: 'a b.csv',
  });
  expect(readAddress('https://huggingface.co/datasets/o/r/blob/main/webdev/latest.parquet')).toMatchObject({
    shown: 'https://huggingface.co/datasets/o/r/resolve/main/webdev/latest.parquet',
    fileName: 'webdev-latest.parquet',
  });
  expect(readAddress('https://boards.test/rows?dataset=o%2Fr&config=agent').fileName).toBe('agent-rows');
  expect(() => readAddress('ftp://me:pw@boards.test/a')).toThrow(/^ftp:\/\/boards.test\/a: This is not/);
});

test.each(['http://boards.test/a', 'ftp://boards.test/a'])(
  'a redirect to %s is not followed',
  async (next) => {
    await expect(from(async () => redirect(next))).rejects.toThrow('not secure');
  },
);

test('a password goes only to the server that it was given for', async () => {
  const sent = [];
  const fetch = async (_url, headers) =>
    sent.push(headers) === 1 ? redirect('https://other.test/a') : new Response('a,b');
  await from(fetch, 'https://me:pw@boards.test/a');
  expect(sent.map(({ authorization }) => authorization)).toEqual(['Basic bWU6cHc=', undefined]);
});

test('a body with no stated length stops at the limit', async () => {
  const megabyte = new Uint8Array(2 ** 20);
  let given = 0;
  async function* endless() {
    for (;;) yield (given++, megabyte);
  }
  await expect(from(async () => ({ status: 200, headers: new Headers(), body: endless() }))).rejects.toThrow(
    'up to 256 MB',
  );
  expect(given).toBe(257);
});

test('a silent server is given up on', async () => {
  const silent = (_url, _headers, signal) =>
    new Promise((_, reject) => signal.addEventListener('abort', reject));
  await expect(from(silent, ADDRESS, { idleMs: 1 })).rejects.toThrow('sent nothing');
});

test('a page is taken if it may hold a board', async () => {
  for (const page of ['<html><input type=password><table></table>', '<html><script>rows=[]</script>'])
    expect(String(await from(async () => new Response(page)))).toBe(page);
  const challenge = '<html><title>Just a moment...</title><script></script>';
  await expect(from(async () => new Response(challenge))).rejects.toThrow('sent a web page');
});
