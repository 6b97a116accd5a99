import { type FormEvent, type ReactNode, useState } from 'react';
import { LONGEST_NAME, type Lobby } from '../../shared/routes/seats.ts';
import { LanguageSwitch } from '../app/LanguageSwitch.tsx';
import { useShell } from '../app/shell.ts';
import { keep, keepSeatToken, recall } from '../host/keys.ts';
import { useLatest } from '../host/useNotice.ts';
import { useWords } from '../locales/language.tsx';
import { lobbyWords } from '../locales/seats.ts';
import { Button } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import { useRoleNames } from './GuestList.tsx';
import { RolePicker } from './RolePicker.tsx';

const NAME = 'oubliette.name';

function SeatForm({ roles }: Pick<Lobby, 'roles'>): ReactNode {
  const { t } = useWords();
  const { ask } = useShell();
  const [name, setName] = useState(() => recall(NAME) ?? '');
  const [chosen, setChosen] = useState<string[] | null>(null);

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    keep(NAME, name);
    const reply = await ask('guest.ask', { name, roles: chosen ?? [] });
    if (reply?.token) keepSeatToken(reply.token);
  }

  return (
    <form className="stack" onSubmit={submit}>
      <label className="stack tight">
        <span className="caption">{t(lobbyWords.name)}</span>
        <input
          data-name
          value={name}
          maxLength={LONGEST_NAME}
          autoComplete="nickname"
          onChange={({ target }) => setName(target.value)}
        />
      </label>
      <h2 className="caption">{t(lobbyWords.pick)}</h2>
      <RolePicker roles={roles} chosen={chosen} onChange={setChosen} />
      <Button
        data-ask
        type="submit"
        tone="primary"
        className="button-large"
        disabled={!name.trim() || !chosen}
      >
        {t(lobbyWords.ask)}
      </Button>
    </form>
  );
}

export function Waiting({ icon, children }: { icon: string; children: ReactNode }): ReactNode {
  return (
    <div className="waiting stack" role="status">
      <Icon name={icon} className="emblem" />
      {children}
    </div>
  );
}

function NextStep({ lobby }: { lobby: Lobby | undefined }): ReactNode {
  const { t } = useWords();
  const { ask } = useShell();
  const namesOf = useRoleNames(lobby?.roles ?? []);
  if (!lobby?.title) return <Waiting icon="torch">{t(lobbyWords.noGame)}</Waiting>;
  if (!lobby.you) return <SeatForm roles={lobby.roles} />;
  return (
    <Waiting icon="sands-of-time">
      <b>{namesOf(lobby.you.roles)}</b>
      <p data-asked>{t(lobbyWords.asked, { name: lobby.you.name })}</p>
      <Button className="button-large" onClick={() => ask('guest.leave', {})}>
        {t(lobbyWords.change)}
      </Button>
    </Waiting>
  );
}

/** What a screen other than the host's shows until it has a seat at a game. */
export function WaitingRoom(): ReactNode {
  const { text } = useWords();
  const { screen } = useShell();
  const lobby = useLatest('lobby')?.lobby;
  return (
    <main className="waiting-room masonry" data-screen="lobby">
      <header>
        <h1 className="flourished">Oubliette</h1>
        {lobby?.title && <p>{text(lobby.title)}</p>}
      </header>
      <NextStep lobby={lobby} />
      {screen === 'guest' && <LanguageSwitch />}
    </main>
  );
}
