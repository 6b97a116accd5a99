import type { ReactNode } from 'react';
import type { Company, OfferedRole } from '../../shared/routes/seats.ts';
import { useShell } from '../app/shell.ts';
import { useWords } from '../locales/language.tsx';
import { guestWords, lobbyWords } from '../locales/seats.ts';
import { Button } from '../ui/Button.tsx';
import { RolePicker } from './RolePicker.tsx';

export type Guest = Company['guests'][number];

/** A guest's roles in words, such as "Mordrog and Corbin". */
export function useRoleNames(roles: readonly OfferedRole[]): (ids: readonly string[]) => string {
  const { t, text, language } = useWords();
  return (ids) => {
    const names = roles.filter(({ id }) => ids.includes(id)).map(({ name }) => text(name));
    return names.length > 0 ? new Intl.ListFormat(language).format(names) : t(lobbyWords.spectator);
  };
}

/** Before the host accepts a request: who would lose a part by it. */
export function PartsAtStake({ guest, roles }: { guest: Guest; roles: readonly OfferedRole[] }): ReactNode {
  const { t, text } = useWords();
  return roles.map(
    ({ id, name, heldBy }) =>
      heldBy !== null &&
      guest.roles.includes(id) && (
        <small key={id} className="guest-roles" data-at-stake>
          {t(guestWords.takesFrom, { role: text(name), name: heldBy })}
        </small>
      ),
  );
}

export function Verdict({ guest: { id, roles } }: { guest: Guest }): ReactNode {
  const { t } = useWords();
  const { ask } = useShell();
  return (
    <>
      <Button data-accept tone="primary" onClick={() => ask('company.seat', { id, roles })}>
        {t(guestWords.accept)}
      </Button>
      <Button data-remove onClick={() => ask('company.remove', { id })}>
        {t(guestWords.decline)}
      </Button>
    </>
  );
}

function GuestRow({ guest, roles }: { guest: Guest; roles: readonly OfferedRole[] }): ReactNode {
  const { t } = useWords();
  const { ask } = useShell();
  const namesOf = useRoleNames(roles);
  const { id, name, seated, connected } = guest;
  const standing = t(seated ? guestWords.plays : guestWords.asks, { roles: namesOf(guest.roles) });
  return (
    <li className="guest card" data-guest={name} data-seated={seated} data-connected={connected}>
      <div className="row">
        <p className="grow">
          <b>{name}</b> <small className="presence">{t(connected ? guestWords.here : guestWords.away)}</small>
          {roles.length > 0 && <small className="guest-roles">{standing}</small>}
          {!seated && <PartsAtStake guest={guest} roles={roles} />}
        </p>
        {seated || roles.length === 0 ? (
          <Button
            data-remove
            title={t(guestWords.removeDetail)}
            onClick={() => ask('company.remove', { id })}
          >
            {t(guestWords.remove)}
          </Button>
        ) : (
          <Verdict guest={guest} />
        )}
      </div>
      {seated && (
        <RolePicker
          compact
          roles={roles}
          chosen={guest.roles}
          onChange={(chosen) => ask('company.seat', { id, roles: chosen })}
        />
      )}
    </li>
  );
}

export function GuestList({ company: { guests, roles } }: { company: Company }): ReactNode {
  const { t } = useWords();
  return (
    <section className="stack guests">
      <h3 className="caption">{t(guestWords.title)}</h3>
      <p className="muted">{t(guests.length === 0 ? guestWords.none : guestWords.reassign)}</p>
      <ul className="stack scrolls">
        {guests.map((guest) => (
          <GuestRow key={guest.id} guest={guest} roles={roles} />
        ))}
      </ul>
    </section>
  );
}
