import { SOCKET_PATH, WISHES } from '../../shared/wire.ts';

/** What lets a browser in: the key in its link, and the token of its seat. */

/** Behind a proxy, the table may be under a path, and one site may have several. */
export const tablePath = (): string => location.pathname.replace(/\/[^/]*$/, '');
const hostKeyName = (): string => `oubliette.host${tablePath()}`;
const seatTokenName = (): string => `oubliette.seat${tablePath()}`;

/** Some browsers refuse to store anything. A reload then costs the seat, and nothing else does. */
const unstored = new Map<string, string>();

export function recall(
  name: string,
  storage: 'localStorage' | 'sessionStorage' = 'localStorage',
): string | null {
  try {
    return unstored.get(name) ?? window[storage].getItem(name);
  } catch {
    return null;
  }
}

export function keep(
  name: string,
  value: string,
  storage: 'localStorage' | 'sessionStorage' = 'localStorage',
): void {
  try {
    window[storage].setItem(name, value);
  } catch {
    unstored.set(name, value);
  }
}

export const keepSeatToken = (token: string): void => keep(seatTokenName(), token);
export const keepHostKey = (key: string): void => keep(hostKeyName(), key, 'sessionStorage');

export function socketAddress(): string {
  const link = new URLSearchParams(location.hash.slice(1));
  const given = link.get('host');
  if (given) {
    keepHostKey(given);
    // The host's key must not stay in the address bar, where the guests could read it.
    history.replaceState(null, '', location.pathname);
  }
  const join = link.get('join');
  const hostKey = join ? null : recall(hostKeyName(), 'sessionStorage');
  const query: Record<string, string> = hostKey
    ? { host: hostKey }
    : { join: join ?? '', token: recall(seatTokenName()) ?? '' };
  const origin = location.origin.replace(/^http/, 'ws');
  return `${origin}${tablePath()}${SOCKET_PATH}?${new URLSearchParams({ ...query, wants: WISHES.join() })}`;
}
