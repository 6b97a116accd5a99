import { isIPv6 } from 'node:net';
import { hostname, type NetworkInterfaceInfo, networkInterfaces } from 'node:os';
import type { Company } from '../../shared/routes/seats.ts';

export const LOOPBACK = '127.0.0.1';
export const FIRST_PORT = 4747;

/** Bridges and tunnels, which a phone in the room can seldom reach, are known by any of these. */
const VIRTUAL_NAMES = [
  /^(docker|podman|cni|lx[cd]br|br-|bridge\d|veth|virbr|vmnet|vboxnet|vnic|feth|ham\d)/i,
  /^(utun|tun|tap|wg|zt|ppp|ipsec|gpd|cscotun)/i,
  /virtual|vmware|hyper-v|vpn|nordlynx|zerotier|tailscale|wireguard|wintun|hamachi|mullvad|proton|warp|bluetooth/i,
];
/** Windows often calls them "Ethernet 2". These are the makers' prefixes: none, VirtualBox, VMware, Parallels, Hyper-V, TAP, Cisco. */
const VIRTUAL_HARDWARE = /^(00:00:00:00:00:00|0a:00:27|00:50:56:c0|00:1c:42|00:15:5d|00:ff:|00:05:9a)/i;
/** No router answered, or VirtualBox's own network. */
const VIRTUAL_ADDRESS = /^(169\.254\.|192\.168\.56\.1$)/;
const PRIVATE_ADDRESS = /^(10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.)/;
/** Networks that join friends' computers across the internet, unlike a VPN that only leads out. */
const MESH_NAME = /^(wg|zt|wt\d|ham\d|nebula)|tailscale|wireguard|zerotier|netbird|hamachi/i;
/** Tailscale's range. A mobile carrier uses it too, but not on a tunnel. */
const SHARED_ADDRESS = /^100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])\./;
const WIRELESS_NAME = /^(wl|wi-?fi)/i;

type Adapter = NetworkInterfaceInfo & { network: string };

const isVirtual = ({ network, address, mac, netmask }: Adapter): boolean =>
  VIRTUAL_NAMES.some((name) => name.test(network)) ||
  VIRTUAL_HARDWARE.test(mac) ||
  VIRTUAL_ADDRESS.test(address) ||
  netmask === '255.255.255.255';

const isPrivateNetwork = (adapter: Adapter): boolean =>
  MESH_NAME.test(adapter.network) || (SHARED_ADDRESS.test(adapter.address) && isVirtual(adapter));

/** The lower, the likelier that phones are on it. */
function doubtAbout(adapter: Adapter): number {
  const { network, address } = adapter;
  if (isPrivateNetwork(adapter)) return 4;
  if (isVirtual(adapter)) return 5;
  if (!PRIVATE_ADDRESS.test(address)) return 3;
  // The first address is the router's, so this computer has made that network itself.
  if (address.endsWith('.1')) return 2;
  return WIRELESS_NAME.test(network) ? 0 : 1;
}

export const isWildcard = (address: string): boolean => address === '0.0.0.0' || address === '::';

export const inUrl = (address: string): string => (isIPv6(address) ? `[${address}]` : address);

/** This computer's IPv4 addresses, the likeliest to reach a phone first, and loopback last. */
export function localAddresses(interfaces = networkInterfaces()): Company['addresses'] {
  const found = Object.entries(interfaces).flatMap(([network, entries = []]) =>
    entries
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .map((entry) => ({ ...entry, network })),
  );
  const ranked = found.sort((one, other) => doubtAbout(one) - doubtAbout(other));
  return [
    ...ranked.map((adapter) => {
      const { address, network } = adapter;
      return { address, network, isPrivateNetwork: isPrivateNetwork(adapter) };
    }),
    { address: LOOPBACK, network: null, isPrivateNetwork: false },
  ];
}

/** The name that this computer answers to on its own network, if it runs multicast DNS. */
export const localName = (): string => `${hostname().toLowerCase().split('.')[0]}.local`;

/**
 * Whether a request's Host names this computer. A site that points its own name at this address is
 * turned away, since the browser would take the table for part of that site.
 */
export function isOwnHost(header: string | undefined, listening: string, reachedAt = ''): boolean {
  const name = /^(\[[\da-f:.]+\]|[\w.-]+)(:\d+)?$/i.exec(header ?? '')?.[1]?.toLowerCase();
  const reached = inUrl(reachedAt.replace(/^::ffff:/, ''));
  const own = [inUrl(listening).toLowerCase(), reached, 'localhost', hostname().toLowerCase(), localName()];
  return name !== undefined && own.includes(name);
}
