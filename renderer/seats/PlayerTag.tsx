import type { ReactNode } from 'react';
import { useWords } from '../locales/language.tsx';
import { guestWords, presenceWords } from '../locales/seats.ts';
import { playerOf, usePresence } from './usePresence.ts';

export function NameTag({ name, isHere }: { name: string | null; isHere: boolean }): ReactNode {
  const { t } = useWords();
  return (
    <span className="player-tag" data-player-name={name ?? ''} data-here={isHere}>
      <bdi>{name ?? t(presenceWords.host)}</bdi>
      {!isHere && <i>{t(guestWords.away)}</i>}
    </span>
  );
}

/** The guest who plays that part, if one does. */
export function PlayerTag({ roleId }: { roleId: string }): ReactNode {
  const player = playerOf(usePresence(), roleId);
  return player && <NameTag {...player} />;
}

/** Those whom the game waits for, at a table that has guests. */
export function AwaitedPlayers({ roleIds }: { roleIds: readonly string[] }): ReactNode {
  const presence = usePresence();
  if (!presence) return null;
  const guests = presence.players.filter(({ roles }) => roles.some((id) => roleIds.includes(id)));
  const isHostAwaited = !presence.host.isYou && roleIds.some((id) => !playerOf(presence, id));
  return (
    <span className="awaited-players" data-awaited>
      {guests.map((player) => (
        <NameTag key={player.roles.join()} {...player} />
      ))}
      {isHostAwaited && <NameTag name={null} isHere={presence.host.isHere} />}
    </span>
  );
}
