// An agent's way out of the sandbox. Each has a proxy of its own, so that one agent's hosts are not another's.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import {
  type AddressInfo,
  connect,
  createServer,
  type ListenOptions,
  type Server,
  type Socket,
} from 'node:net';
import { join } from 'node:path';
import { matchesDomainPatternWithPort } from '@anthropic-ai/sandbox-runtime/dist/sandbox/domain-pattern.js';
import { createHttpProxyServer } from '@anthropic-ai/sandbox-runtime/dist/sandbox/http-proxy.js';
import {
  canonicalizeHost,
  isValidHost,
  resolveParentProxy,
} from '@anthropic-ai/sandbox-runtime/dist/sandbox/parent-proxy.js';
import { createResolvedAddressGuard } from '@anthropic-ai/sandbox-runtime/dist/sandbox/resolved-address-guard.js';
import { BASE_URL_NAME } from '../../../app/trial/agents/run-config';

/** The proxy's port inside a sandbox on Linux: one that no common service or test takes. */
const PROXY_PORT = 61_873;
const LOOPBACK = /^(localhost|127(?:\.\d+){3}|\[::1\]):(\d+)$/;

/** The addresses in base-URL variables, as "host:port". */
export const providersIn = (variables: Record<string, string>): string[] =>
  Object.entries(variables).flatMap(([name, value]) => {
    if (!BASE_URL_NAME.test(name) || !URL.canParse(value)) return [];
    const { hostname, port, protocol } = new URL(value);
    return `${hostname}:${port || (protocol === 'https:' ? '443' : '80')}`;
  });

export interface Gateway {
  /** Shell commands to run first, inside the sandbox. */
  prelude: string[];
  /** The proxy's port and password, for macOS, where the library points commands at it. */
  proxy: { httpProxyPort: number; proxyAuthToken: string } | null;
  /** Each "host:port" that was asked for and refused. */
  refused: Set<string>;
  close: () => void;
}

/** Joins a port on the sandbox's own loopback to a socket outside, and waits until it says that it listens. */
function relay(host: string, port: number, socket: string): string {
  const listen = host === '[::1]' ? 'TCP6-LISTEN' : 'TCP4-LISTEN';
  const address = host === 'localhost' ? '127.0.0.1' : host;
  const socat = `socat -d -d '${listen}:${port},bind=${address},fork,reuseaddr' 'UNIX-CONNECT:${socket}'`;
  // Nobody reads what it says after that, which must not end it.
  return `{ trap '' PIPE; ${socat} </dev/null 2>&1 >/dev/null & } | grep -q 'listening on'`;
}

/** `folder` takes the sockets, and must be visible inside. */
export async function openGateway(hosts: readonly string[], folder: string): Promise<Gateway> {
  const refused = new Set<string>();
  const servers: Server[] = [];
  const sockets = new Set<Socket>();
  const serve = (server: Server, where: ListenOptions) => {
    servers.push(
      server.on('connection', (socket) => sockets.add(socket.once('close', () => sockets.delete(socket)))),
    );
    return once(server.listen(where), 'listening');
  };
  const close = () => {
    for (const server of servers) server.close();
    for (const socket of sockets) socket.destroy();
  };
  const guard = createResolvedAddressGuard({ allowedDomains: hosts });
  const proxyAuthToken = process.platform === 'linux' ? undefined : randomBytes(16).toString('hex');
  const proxy = createHttpProxyServer({
    filter(port, host) {
      if (!isValidHost(host)) return false;
      const isAllowed = hosts.some((pattern) =>
        matchesDomainPatternWithPort(canonicalizeHost(host) ?? host, port, pattern),
      );
      if (!isAllowed) refused.add(port === 443 || port === 80 ? host : `${host}:${port}`);
      return isAllowed;
    },
    lookupFor: (port) => guard.lookupFor(port),
    parentProxy: resolveParentProxy(),
    proxyAuthToken,
  });
  if (proxyAuthToken) {
    await serve(proxy, { host: '127.0.0.1', port: 0 });
    return {
      prelude: [],
      proxy: { httpProxyPort: (proxy.address() as AddressInfo).port, proxyAuthToken },
      refused,
      close,
    };
  }

  const address = `http://127.0.0.1:${PROXY_PORT}`;
  const own = 'localhost,127.0.0.1,::1,0.0.0.0';
  const prelude = [
    relay('127.0.0.1', PROXY_PORT, join(folder, 'proxy')),
    `export HTTP_PROXY=${address} HTTPS_PROXY=${address} http_proxy=${address} https_proxy=${address} NO_PROXY=${own} no_proxy=${own}`,
  ];
  await serve(proxy, { path: join(folder, 'proxy') });
  // Loopback goes round the proxy, so that an agent reaches the servers that it starts itself.
  for (const [index, entry] of [...new Set(hosts)].entries()) {
    const [, host, port] = LOOPBACK.exec(entry) ?? [];
    if (!host) continue;
    const path = join(folder, `port-${index}`);
    const forward = createServer({ allowHalfOpen: true }, (inside) => {
      const outside = connect({ host: host.replace(/[[\]]/g, ''), port: Number(port), allowHalfOpen: true });
      inside.on('error', () => {}).once('close', () => outside.destroy());
      inside.pipe(outside.on('error', () => inside.destroy())).pipe(inside);
    });
    await serve(forward, { path });
    prelude.push(relay(host, Number(port), path));
  }
  return { prelude, proxy: null, refused, close };
}
