import type { ReactNode } from 'react';
import type { OfferedRole } from '../../shared/routes/seats.ts';
import { useWords } from '../locales/language.tsx';
import { lobbyWords } from '../locales/seats.ts';
import { Portrait, tinted } from '../ui/Portrait.tsx';

const SPECTATOR = { icon: 'spectacles', colour: '#9fabbf' };

interface Props {
  roles: readonly OfferedRole[];
  /** None makes a spectator, and null has chosen nothing yet. */
  chosen: readonly string[] | null;
  /** Portraits alone, with their names as tips. */
  compact?: boolean;
  onChange(chosen: string[]): void;
}

export function RolePicker({ roles, chosen, compact = false, onChange }: Props): ReactNode {
  const { t, text } = useWords();
  const isChosen = (id: string): boolean => chosen?.includes(id) ?? false;

  function toggle(role: OfferedRole): void {
    const others = roles.filter(({ id }) => isChosen(id) && id !== role.id);
    if (isChosen(role.id)) onChange(others.map(({ id }) => id));
    else onChange([...others.filter(({ alone }) => !alone && !role.alone), role].map(({ id }) => id));
  }

  const choices = [
    ...roles.map((role) => ({
      ...role,
      name: text(role.name),
      pressed: isChosen(role.id),
      pick: () => toggle(role),
    })),
    {
      ...SPECTATOR,
      id: '',
      name: t(lobbyWords.spectator),
      heldBy: null,
      pressed: chosen?.length === 0,
      pick: () => onChange([]),
    },
  ];
  return (
    <div className="role-picker" data-compact={compact}>
      {choices.map(({ id, name, icon, colour, heldBy, pressed, pick }) => (
        <button
          key={id}
          type="button"
          style={tinted(colour)}
          data-role={id}
          aria-pressed={pressed}
          title={name}
          onClick={pick}
        >
          <Portrait icon={icon} colour={colour} size={compact ? 34 : 46} />
          <span className={compact ? 'visually-hidden' : 'grow'}>
            <b>{name}</b>
            {!compact && heldBy !== null && <small>{t(lobbyWords.heldBy, { name: heldBy })}</small>}
          </span>
        </button>
      ))}
    </div>
  );
}
