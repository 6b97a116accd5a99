import type { Player, Presence } from '../../shared/routes/presence.ts';
import { useLatest } from '../host/useNotice.ts';

/** Null at a table that has no guests, where none of this is shown. */
export function usePresence(): Presence | null {
  const presence = useLatest('presence')?.presence;
  return presence && presence.players.length > 0 ? presence : null;
}

export const playerOf = (presence: Presence | null, roleId: string): Player | undefined =>
  presence?.players.find(({ roles }) => roles.includes(roleId));

/** The host plays whatever no guest does. */
export function isYours(presence: Presence, roleId: string): boolean {
  return playerOf(presence, roleId)?.isYou ?? presence.host.isYou;
}
