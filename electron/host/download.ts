import { promisify } from 'node:util';
import { brotliDecompress, unzip } from 'node:zlib';
import { InputError, isFields, LIMITS, type Progress } from '../../app/core/base';
import { type PagedService, pagedServiceAt } from '../../app/core/catalog';
import { type Address, isWeb } from './address';
import { type Fault, tooLarge } from './files';
import * as faults from './download-faults';

const MOST_PAGES = 100;

function pageIn(bytes: Uint8Array, service: PagedService) {
  try {
    const reply: unknown = JSON.parse(new TextDecoder().decode(bytes));
    if (!isFields(reply)) return null;
    const rows = reply[service.rows];
    const total = service.total.reduce<unknown>((part, field) => isFields(part) && part[field], reply);
    return Array.isArray(rows) ? { reply, rows: rows as unknown[], total } : null;
  } catch {
    return null;
  }
}

/** The first page's reply with the rows of every page. Part of a board is never given for the whole. */
async function joinPages(
  file: string,
  service: PagedService,
  getPage: (number: number) => Promise<Uint8Array>,
): Promise<Uint8Array> {
  const remedy = 'Try again later, or add a saved copy of the board.';
  // A row that moves to the next page while we read would otherwise count twice, and hide a missing one.
  const rows = new Map<string, unknown>();
  let first: Record<string, unknown> | undefined;
  let size = 0;
  for (let number = 1; number <= MOST_PAGES; number++) {
    const bytes = await getPage(number);
    size += bytes.length;
    if (size > LIMITS.fileBytes) throw new InputError({ file, ...tooLarge(null) });
    const page = pageIn(bytes, service);
    if (!page) throw new InputError({ file, problem: 'The reply is not a page of a board.', remedy });
    first ??= page.reply;
    const before = rows.size;
    for (const row of page.rows) rows.set(JSON.stringify(row), row);
    if (typeof page.total !== 'number' || rows.size >= page.total)
      return new TextEncoder().encode(JSON.stringify({ ...first, [service.rows]: [...rows.values()] }));
    if (rows.size === before) break;
  }
  throw new InputError({ file, problem: 'The pages ended before all the rows had come.', remedy });
}

interface Reply {
  status: number;
  headers: { get(name: string): string | null };
  body: AsyncIterable<Uint8Array> | null;
}

/**
 * One GET, or a POST if there is something to send. It follows no redirect, leaves the body
 * compressed, and ends, body and all, when the signal aborts.
 */
export type Fetch = (
  url: URL,
  headers: Record<string, string>,
  signal: AbortSignal,
  sent?: string,
) => Promise<Reply>;

export const headersOf = (headers: Partial<Record<string, string | string[]>>): Reply['headers'] => ({
  get: (name) => [headers[name] ?? []].flat().join(', ') || null,
});

export interface DownloadOptions {
  /** Aborting rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  /** How long the server may stay silent. */
  idleMs?: number;
}

const MOST_REDIRECTS = 10;
const REDIRECTS = [301, 302, 303, 307, 308];
const PROGRESS_EVERY_MS = 100;
const ACCEPTED = { 'accept-encoding': 'gzip, deflate, br' };
const SENDS_JSON = { 'content-type': 'application/json' };
const UNPACK = { br: promisify(brotliDecompress), zip: promisify(unzip) };

interface Transfer {
  address: Address;
  /** The JSON to send. */
  sent: string | undefined;
  signal: AbortSignal;
  onProgress: (progress: Progress) => void;
  heard: () => void;
  refuse: (fault: Fault) => InputError;
}

async function follow(fetch: Fetch, { address, sent, signal, heard, refuse }: Transfer): Promise<Reply> {
  let { url } = address;
  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
    const authorization = url.origin === address.url.origin ? address.authorization : null;
    const headers = { ...ACCEPTED, ...(authorization && { authorization }), ...(sent && SENDS_JSON) };
    const reply = await fetch(url, headers, signal, sent).catch((error: unknown) => {
      throw error instanceof InputError ? error : refuse(faults.connectionFault(error));
    });
    heard();
    if (reply.status === 200) return reply;
    const location = reply.headers.get('location');
    if (!REDIRECTS.includes(reply.status) || !location || !URL.canParse(location, url.href))
      throw refuse(faults.statusFault(reply.status, reply.headers.get('retry-after')));
    const next = new URL(location, url);
    if (!isWeb(next) || (url.protocol === 'https:' && next.protocol === 'http:'))
      throw refuse(faults.UNSAFE_REDIRECT);
    url = next;
  }
  throw refuse(faults.ENDLESS);
}

const sizeInWords = (bytes: number) =>
  bytes < 2 ** 20 ? `${String(Math.ceil(bytes / 1024))} kB` : `${(bytes / 2 ** 20).toFixed(1)} MB`;

async function readBody({ headers, body }: Reply, { onProgress, heard, refuse }: Transfer): Promise<Buffer> {
  const stated = Number(headers.get('content-length'));
  if (stated > LIMITS.fileBytes) throw refuse(tooLarge(stated));
  const total = stated > 0 ? stated : null;
  const chunks: Uint8Array[] = [];
  let size = 0;
  let told = -Infinity;
  try {
    for await (const chunk of body ?? []) {
      heard();
      size += chunk.length;
      if (size > LIMITS.fileBytes) break;
      chunks.push(chunk);
      if (performance.now() - told < PROGRESS_EVERY_MS) continue;
      told = performance.now();
      onProgress({
        label: `Received ${sizeInWords(size)}${total ? ` of ${sizeInWords(total)}` : ''}`,
        share: total && Math.min(1, size / total),
      });
    }
  } catch {
    throw refuse(faults.CUT_OFF);
  }
  if (size > LIMITS.fileBytes) throw refuse(tooLarge(null));
  if (total && size < total) throw refuse(faults.CUT_OFF);
  return Buffer.concat(chunks);
}

/** Node's fetch and Chromium both take a compressed stream that ends early for a whole one. Zlib does not. */
async function unpack(packed: Buffer, { headers }: Reply, { refuse }: Transfer): Promise<Buffer> {
  const codings =
    headers
      .get('content-encoding')
      ?.toLowerCase()
      .match(/\b(?:gzip|deflate|br)\b/g) ?? [];
  let bytes = packed;
  try {
    for (const coding of codings.toReversed())
      bytes = await UNPACK[coding === 'br' ? 'br' : 'zip'](bytes, { maxOutputLength: LIMITS.fileBytes });
  } catch (error) {
    throw refuse(error instanceof RangeError ? tooLarge(null) : faults.CUT_OFF);
  }
  return bytes;
}

async function request(
  fetch: Fetch,
  address: Address,
  { signal: cancel, onProgress = () => undefined, idleMs = 30_000 }: DownloadOptions,
  sent?: string,
): Promise<Uint8Array> {
  const refuse = (fault: Fault) => new InputError({ file: address.shown, ...fault });
  const ended = new AbortController();
  const signal = AbortSignal.any([ended.signal, ...(cancel ? [cancel] : [])]);
  const idle = setTimeout(() => ended.abort(refuse(faults.silence(idleMs))), idleMs);
  const transfer = { address, sent, signal, onProgress, refuse, heard: () => void idle.refresh() };
  try {
    signal.throwIfAborted();
    onProgress({ label: `Connecting to ${address.url.host}`, share: null });
    const reply = await follow(fetch, transfer);
    const bytes = await unpack(await readBody(reply, transfer), reply, transfer);
    signal.throwIfAborted();
    const fault = bytes.length === 0 ? faults.EMPTY : faults.pageFault(bytes, address.fileName);
    if (fault) throw refuse(fault);
    return bytes;
  } catch (error) {
    signal.throwIfAborted();
    throw error;
  } finally {
    clearTimeout(idle);
    // Closes any reply that was not read to its end.
    ended.abort();
  }
}

/** The whole file at an address, with all its pages, or an InputError that says why not. */
export async function download(
  fetch: Fetch,
  address: Address,
  options: DownloadOptions = {},
): Promise<Uint8Array> {
  const service = pagedServiceAt(address.url.pathname);
  if (!service) return request(fetch, address, options);
  const url = new URL(address.url.pathname, address.url);
  const asked = Object.fromEntries(address.url.searchParams);
  return joinPages(address.shown, service, (page) =>
    request(fetch, { ...address, url }, options, JSON.stringify({ ...asked, ...service.page(page) })),
  );
}
