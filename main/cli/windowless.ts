import { createHost, type Host, type HostParts } from '../app.ts';
import type { Channel } from '../clients/guest-connections.ts';
import { isToken, newToken } from '../clients/tokens.ts';
import { inUrl, isWildcard, LOOPBACK } from '../lan/addresses.ts';
import type { Admission } from '../lan/socket.ts';

export interface WindowlessTable {
  host: Host;
  port: number;
  /** Whoever opens this is the host. */
  link: string;
  /** Reaches the host's tab. */
  notify: HostParts['notify'];
}

/** A table whose host plays in a browser too. The tab that opened its link last is the host's window. */
export async function openWindowless(
  parts: Omit<HostParts, 'notify'>,
  address: string,
  port: number | null,
): Promise<WindowlessTable> {
  const key = newToken();
  let window: Channel | null = null;
  const notify: HostParts['notify'] = (notice) => window?.send(notice);
  const host = createHost({ ...parts, notify });

  const admission: Admission = {
    trusted: true,
    known: true,
    connect(channel) {
      window?.dismiss('replaced');
      window = channel;
      const end = (): void => {
        if (window === channel) window = null;
      };
      return { request: host.request, end };
    },
  };
  const server = await host.network.openToHost({
    address,
    port,
    admit: (query) => (isToken(query.get('host'), key) ? admission : null),
  });
  const reachedAt = isWildcard(address) ? (host.network.addresses[0]?.address ?? LOOPBACK) : address;
  return { host, notify, port: server.port, link: `http://${inUrl(reachedAt)}:${server.port}/#host=${key}` };
}
