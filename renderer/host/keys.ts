import { SOCKET_PATH } from '../../shared/wire.ts';

/** What lets a browser in: the key in its link, and the token of its seat. */

const HOST_KEY = 'oubliette.host';
const SEAT_TOKEN = 'oubliette.seat';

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

export const keepSeatToken = (token: string): void => keep(SEAT_TOKEN, token);

export function socketAddress(): string {
  const link = new URLSearchParams(location.hash.slice(1));
  const given = link.get('host');
  if (given) {
    keep(HOST_KEY, given, 'sessionStorage');
    // The host's key must not stay in the address bar, where the guests could read it.
    history.replaceState(null, '', location.pathname);
  }
  const join = link.get('join');
  const hostKey = join ? null : recall(HOST_KEY, 'sessionStorage');
  const query: Record<string, string> = hostKey
    ? { host: hostKey }
    : { join: join ?? '', token: recall(SEAT_TOKEN) ?? '' };
  return `ws://${location.host}${SOCKET_PATH}?${new URLSearchParams(query)}`;
}
