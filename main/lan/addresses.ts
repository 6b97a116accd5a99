import { isIPv6 } from 'node:net';
import { hostname, networkInterfaces } from 'node:os';
import type { Company } from '../../shared/routes/seats.ts';

export const LOOPBACK = '127.0.0.1';

/** Bridges and tunnels, which a phone in the room can seldom reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet|utun|tun|tap|tailscale|wg|zt)/i;

export const isWildcard = (address: string): boolean => address === '0.0.0.0' || address === '::';

export const inUrl = (address: string): string => (isIPv6(address) ? `[${address}]` : address);

/** This computer's IPv4 addresses, the likeliest to reach a phone first, and loopback last. */
export function localAddresses(interfaces = networkInterfaces()): Company['addresses'] {
  const found = Object.entries(interfaces).flatMap(([network, entries = []]) =>
    entries
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .map(({ address }) => ({ address, network })),
  );
  const rank = ({ address, network }: { address: string; network: string }): number =>
    Number(VIRTUAL.test(network) || address.startsWith('169.254.'));
  return [...found.sort((one, other) => rank(one) - rank(other)), { address: LOOPBACK, network: null }];
}

/**
 * Whether a request's Host names this computer. A site that points its own name at this address is
 * turned away, since the browser would take the table for part of that site.
 */
export function isOwnHost(header: string | undefined, listening: string, reachedAt = ''): boolean {
  const name = /^(\[[\da-f:.]+\]|[\w.-]+)(:\d+)?$/i.exec(header ?? '')?.[1]?.toLowerCase();
  const machine = hostname().toLowerCase();
  const reached = inUrl(reachedAt.replace(/^::ffff:/, ''));
  const own = [
    inUrl(listening).toLowerCase(),
    reached,
    'localhost',
    machine,
    `${machine.split('.')[0]}.local`,
  ];
  return name !== undefined && own.includes(name);
}
