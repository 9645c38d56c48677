import { readFileSync } from 'node:fs';
import { extname, join, sep } from 'node:path';
import { protocol, type ProtocolResponse } from 'electron';
import { fromDevServer } from './hot-reload';

const SCHEME = 'carryover';
export const UI_URL = `${SCHEME}://app/`;
export const isUiUrl = (url: string): boolean => url.startsWith(UI_URL);

const UI_FOLDER = join(import.meta.dirname, '..', 'ui');

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  // Dialogs lock scrolling with a style element. A style can fetch nothing that the other lines refuse.
  "style-src 'self' 'unsafe-inline'",
  "font-src 'self' data:",
  "img-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
};

/** Must run before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

async function respond(url: string): Promise<ProtocolResponse> {
  const { pathname } = new URL(url);
  const path = join(UI_FOLDER, pathname === '/' ? 'index.html' : decodeURIComponent(pathname));
  if (!isUiUrl(url) || !path.startsWith(UI_FOLDER + sep)) throw new Error(`${url} is not part of the app.`);
  if (DEV_SERVER) return fromDevServer(DEV_SERVER, url, POLICY);
  const headers = {
    'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream',
    'Content-Security-Policy': POLICY,
    'X-Content-Type-Options': 'nosniff',
    'X-DNS-Prefetch-Control': 'off',
  };
  return { data: readFileSync(path), headers };
}

export function serveUi(): void {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- protocol.handle loads all of Node's fetch while the first page waits.
  protocol.registerBufferProtocol(SCHEME, ({ url }, answer) => {
    respond(url).then(answer, () => answer({ statusCode: 404, data: Buffer.alloc(0) }));
  });
}
