import type { ReactNode } from 'react';
import type { Matter } from '../../shared/routes/seats.ts';
import { useShell } from '../app/shell.ts';
import { useLatest } from '../host/useNotice.ts';
import { useWords } from '../locales/language.tsx';
import { guestWords, proposalWords } from '../locales/seats.ts';
import { Button } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import { MenuItem } from '../ui/Menu.tsx';
import { usePresence } from './usePresence.ts';

/** Gives the function by which a guest puts a matter to the host. */
export function usePropose(): (matter: Matter) => Promise<void> {
  const { ask, refuse } = useShell();
  return async (matter) => {
    if (await ask('party.propose', { matter })) refuse({ key: 'host.proposalPut' });
  };
}

/** In a guest's menu, for what their own Undo cannot take back. */
export function ProposeUndoItem(): ReactNode {
  const { t } = useWords();
  const propose = usePropose();
  if (!usePresence()?.players.some(({ isYou, roles }) => isYou && roles.length > 0)) return null;
  return (
    <MenuItem data-propose="undo" icon="anticlockwise-rotation" onSelect={() => propose('undo')}>
      {t(proposalWords.askUndo)}
    </MenuItem>
  );
}

/** Over the host's screen: what guests have put to it. `deeds` says what agreeing does there. */
export function Proposals({ deeds }: { deeds: Partial<Record<Matter, () => void>> }): ReactNode {
  const { t, language } = useWords();
  const { ask } = useShell();
  const proposals = useLatest('company')?.company.proposals.filter(({ matter }) => deeds[matter]) ?? [];
  if (proposals.length === 0) return null;

  function answer(matter: Matter, agreed: boolean): void {
    void ask('party.answer', { matter, agreed });
    if (agreed) deeds[matter]?.();
  }

  return (
    <ul className="seat-requests proposals" aria-live="polite">
      {proposals.map(({ matter, names }) => (
        <li key={matter} data-proposal={matter}>
          <Icon name="shaking-hands" />
          <p className="grow">
            {t(proposalWords[matter], {
              names: new Intl.ListFormat(language).format(names),
              count: names.length,
            })}
          </p>
          <Button
            data-accept
            tone={matter === 'retreat' ? 'danger' : 'primary'}
            onClick={() => answer(matter, true)}
          >
            {t(guestWords.accept)}
          </Button>
          <Button data-decline onClick={() => answer(matter, false)}>
            {t(guestWords.decline)}
          </Button>
        </li>
      ))}
    </ul>
  );
}
