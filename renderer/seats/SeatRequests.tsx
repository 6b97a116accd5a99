import type { ReactNode } from 'react';
import { useLatest } from '../host/useNotice.ts';
import { useWords } from '../locales/language.tsx';
import { guestWords } from '../locales/seats.ts';
import { Icon } from '../ui/Icon.tsx';
import { PartsAtStake, useRoleNames, Verdict } from './GuestList.tsx';

const SHOWN_AT_ONCE = 3;

/** Over the host's table: whoever is waiting to be let in. */
export function SeatRequests(): ReactNode {
  const { t } = useWords();
  const { guests = [], roles = [] } = useLatest('company')?.company ?? {};
  const namesOf = useRoleNames(roles);
  const waiting = guests.filter(({ seated, connected }) => connected && !seated && roles.length > 0);
  return (
    <ul className="seat-requests" aria-live="polite">
      {waiting.slice(0, SHOWN_AT_ONCE).map((guest) => (
        <li key={guest.id} data-guest={guest.name}>
          <Icon name="smartphone" />
          <p className="grow">
            <b>{guest.name}</b>
            <small className="guest-roles">{t(guestWords.asks, { roles: namesOf(guest.roles) })}</small>
            <PartsAtStake guest={guest} roles={roles} />
          </p>
          <Verdict guest={guest} />
        </li>
      ))}
    </ul>
  );
}
