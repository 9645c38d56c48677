import { InputError } from '../../app/core/base';
import { type Fetch, headersOf } from '../host/download';

const setting = (name: string) => [process.env[name], process.env[name.toUpperCase()]].find(Boolean);

function proxyIn(name: string): string | undefined {
  const given = setting(name);
  if (given === undefined) return undefined;
  const proxy = given.includes('://') ? given : `http://${given}`;
  if (/^https?:/i.test(proxy) && URL.canParse(proxy)) return proxy;
  throw new InputError({
    file: name.toUpperCase(),
    problem: 'This variable does not name an HTTP proxy.',
    remedy: 'Set it to http://HOST:PORT, or unset it.',
  });
}

/** Node's own fetch ignores the proxy variables, and takes some replies that end early for whole ones. */
export async function fetchInTerminal(): Promise<Fetch> {
  const [httpProxy = '', httpsProxy = ''] = [proxyIn('http_proxy'), proxyIn('https_proxy')];
  const undici = await import('undici');
  // Node would otherwise warn on standard error that the proxy agent is experimental.
  process.removeAllListeners('warning');
  const dispatcher = new undici.EnvHttpProxyAgent({
    httpProxy,
    httpsProxy,
    noProxy: setting('no_proxy') ?? '',
    // Many proxies open tunnels only for https.
    proxyTunnel: false,
  });
  return async (url, headers, signal, sent) => {
    const reply = await undici.request(url, {
      method: sent ? 'POST' : 'GET',
      body: sent,
      headers: { accept: '*/*', 'user-agent': 'Carryover', ...headers },
      signal,
      dispatcher,
    });
    // A body that is never read, such as a redirect's, ends in an error that must not count as uncaught.
    reply.body.on('error', () => undefined);
    return { status: reply.statusCode, headers: headersOf(reply.headers), body: reply.body };
  };
}
