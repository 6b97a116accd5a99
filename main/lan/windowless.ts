import { createHost, type Host, type HostParts } from '../host/host.ts';
import type { Line } from '../host/reception.ts';
import { isToken, newToken } from '../host/tokens.ts';
import { inUrl, isWildcard, LOOPBACK } from './addresses.ts';
import type { Admission } from './socket.ts';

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
  let window: Line | null = null;
  const notify: HostParts['notify'] = (notice) => window?.send(notice);
  const host = createHost({ ...parts, notify });

  const admission: Admission = {
    trusted: true,
    known: true,
    connect(line) {
      window?.dismiss('replaced');
      window = line;
      const end = (): void => {
        if (window === line) window = null;
      };
      return { request: host.request, end };
    },
  };
  const door = await host.network.openToHost({
    address,
    port,
    admit: (query) => (isToken(query.get('host'), key) ? admission : null),
  });
  const reachedAt = isWildcard(address) ? (host.network.addresses[0]?.address ?? LOOPBACK) : address;
  return { host, notify, port: door.port, link: `http://${inUrl(reachedAt)}:${door.port}/#host=${key}` };
}
