import { dirname } from 'node:path';
import type { Message } from '../../shared/core/message.ts';
import { createHost, type Host, type HostParts } from '../app.ts';
import type { Channel } from '../clients/guest-connections.ts';
import { isToken, newToken } from '../clients/tokens.ts';
import { inUrl, isWildcard, LOOPBACK } from '../lan/addresses.ts';
import { type Front, settingsOf } from '../lan/front.ts';
import type { Admission } from '../lan/socket.ts';
import { Refusal } from '../rpc/refusal.ts';
import { type KeptLinks, KeptLinksFile } from './kept-links.ts';

export interface WindowlessOptions {
  front?: Front | null;
  /** Both links, and joining, outlast a restart. */
  keepsLinks?: boolean;
  /** Links that were kept stop working. */
  renewsLinks?: boolean;
}

export interface WindowlessTable {
  host: Host;
  port: number;
  /** Whoever opens this is the host. */
  link: string;
  /** Why joining could not be turned on again. */
  trouble: Message | null;
  /** Reaches the host's tab. */
  notify: HostParts['notify'];
}

function firstLinks(file: KeptLinksFile, { keepsLinks, renewsLinks }: WindowlessOptions): KeptLinks {
  const fresh = { hostKey: newToken(), invitation: null };
  if (!keepsLinks) return fresh;
  try {
    const kept = file.read() ?? fresh;
    // Joining stays on, since those who have a seat need no link.
    return renewsLinks
      ? { ...fresh, invitation: kept.invitation && { ...kept.invitation, key: newToken() } }
      : kept;
  } catch (error) {
    if (renewsLinks) return fresh;
    throw error;
  }
}

/** Opens the game and turns joining on as they were left, so that guests can play with the host away. */
async function carryOn(host: Host, { invitation }: KeptLinks): Promise<Message | null> {
  host.resume();
  try {
    if (invitation) await host.network.invite(invitation.address, invitation.front, invitation.key);
    return null;
  } catch (error) {
    if (error instanceof Refusal) return error.reason;
    throw error;
  }
}

/** A table whose host plays in a browser too. The tab that opened its link last is the host's window. */
export async function openWindowless(
  parts: Omit<HostParts, 'notify'>,
  address: string,
  port: number | null,
  options: WindowlessOptions = {},
): Promise<WindowlessTable> {
  const { front = null, keepsLinks = false } = options;
  const file = new KeptLinksFile(dirname(parts.store.database.name));
  let links = firstLinks(file, options);
  let window: Channel | null = null;
  const notify: HostParts['notify'] = (notice) => window?.send(notice);
  const host = createHost({ ...parts, notify, hostTab: () => window });

  function setLinks(next: KeptLinks): void {
    if (keepsLinks) file.write(next);
    else file.delete();
    links = next;
  }

  function hostLink(): string {
    const reachedAt = isWildcard(address) ? (host.network.addresses[0]?.address ?? LOOPBACK) : address;
    return `${front?.url.href ?? `http://${inUrl(reachedAt)}:${server.port}/`}#host=${links.hostKey}`;
  }

  const admission: Admission = {
    trusted: true,
    holder: 'host',
    connect(channel) {
      window?.dismiss('replaced');
      window = channel;
      // A tab that has been replaced takes a moment to close, and has no rights meanwhile.
      const request: Host['request'] = (route, payload) =>
        host.request(window === channel ? route : null, payload);
      const end = (): void => {
        if (window !== channel) return;
        window = null;
        host.onHostTab();
      };
      return { request, end, onSlow: host.onHostTab };
    },
  };
  const server = await host.network.openToHost({
    address,
    port,
    front,
    isLinkKept: keepsLinks,
    admit: (query) => (isToken(query.get('host'), links.hostKey) ? admission : null),
    renewLink() {
      setLinks({ ...links, hostKey: newToken() });
      return hostLink();
    },
    onInvitation(open) {
      const own = open?.front && settingsOf(open.front);
      const isGiven = front !== null && own?.url === front.url.href;
      setLinks({
        ...links,
        invitation: open && { address: open.address, key: open.key, front: isGiven ? undefined : own },
      });
    },
  });
  try {
    setLinks(links);
    const trouble = keepsLinks ? await carryOn(host, links) : null;
    return { host, notify, trouble, port: server.port, link: hostLink() };
  } catch (error) {
    host.close();
    throw error;
  }
}
