import type { IncomingMessage } from 'node:http';
import proxyAddress from 'proxy-addr';
import { isOwnHost } from './addresses.ts';
import type { Front } from './front.ts';

/** What a request is to the table, whether it came directly or through a proxy. */
export interface Arrival {
  /** The address that its requests are counted against. */
  from: string;
  /** Those that the page may have been loaded from. None if the request names another site. */
  origins: string[];
  /** Without the public path. Null if it cannot be read, and empty for the public path without its slash. */
  path: string | null;
  query: URLSearchParams;
}

/** These are never taken for a public path of the same name. */
const OWN_PATH = /^\/(socket|assets\/[^/]+\.\w+)$/;

/** Some proxies take the public path off, and others leave it on. */
function withoutPublicPath(path: string, fronts: readonly Front[]): string {
  const front = fronts.find(({ url }) => `${path}/`.startsWith(url.pathname));
  return front && !OWN_PATH.test(path) ? path.slice(front.url.pathname.length - 1) : path;
}

/** An IPv6 subscriber has a whole /64 to choose addresses from. */
function subscriberOf(address: string): string {
  const plain = address.replace(/^::ffff:(?=\d+\.)/i, '');
  if (!plain.includes(':')) return plain;
  const [head = [], tail = []] = plain.split('::').map((part) => part.split(':').filter(Boolean));
  const zeros = Array.from({ length: 8 - head.length - tail.length }, () => '0');
  return [...head, ...zeros, ...tail].slice(0, 4).join(':');
}

function originsOf(
  { headers, socket }: IncomingMessage,
  listening: string,
  fronts: readonly Front[],
): string[] {
  const host = headers.host?.toLowerCase();
  // A proxy may put the table's own address in place of the public name, or drop the port.
  if (isOwnHost(host, listening, socket.localAddress))
    return [`http://${host}`, ...fronts.map(({ url }) => url.origin)];
  const name = host?.replace(/:\d+$/, '');
  return fronts.filter(({ url }) => url.hostname === name).map(({ url }) => url.origin);
}

export function readArrival(request: IncomingMessage, listening: string, fronts: readonly Front[]): Arrival {
  const { url: target = '' } = request;
  const url = URL.canParse(target, 'http://table') ? new URL(target, 'http://table') : null;
  const sender = proxyAddress(request, (address, hop) => fronts.some(({ trusts }) => trusts(address, hop)));
  return {
    from: subscriberOf(sender ?? ''),
    origins: [...new Set(originsOf(request, listening, fronts))],
    path: url && withoutPublicPath(url.pathname, fronts),
    query: url?.searchParams ?? new URLSearchParams(),
  };
}
