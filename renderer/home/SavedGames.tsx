import { type ReactNode, useState } from 'react';
import type { SaveEntry } from '../../shared/protocol.ts';
import { useShell } from '../app/shell.ts';
import { useListing } from '../host/useListing.ts';
import { appWords } from '../locales/app.ts';
import { homeWords } from '../locales/home.ts';
import { useWords } from '../locales/language.tsx';
import { Button } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Confirm } from '../ui/Modal.tsx';
import { Page } from '../ui/Page.tsx';
import { Portrait } from '../ui/Portrait.tsx';
import { positioned } from '../ui/positioned.ts';

function Save({ save, onDelete }: { save: SaveEntry; onDelete(): void }): ReactNode {
  const { t, text, say } = useWords();
  const { ask, enter } = useShell();
  const { title, round, players, ending } = save.summary;
  return (
    <li className="save card">
      <div className="save-party">
        {positioned(players).map(([seat, player]) => (
          <Portrait key={seat} icon={player.icon} colour={player.colour} size={50} />
        ))}
      </div>
      <div className="grow">
        <h2>{text(title)}</h2>
        <p>{ending ? say(ending) : t(homeWords.inProgress, { round })}</p>
        <small>
          {players.map((player) => text(player.name)).join(', ')} ·{' '}
          {t(homeWords.savedAt, { when: save.savedAt })}
        </small>
      </div>
      <Button tone="quiet" icon="trash-can" onClick={onDelete}>
        {t(homeWords.delete)}
      </Button>
      <Button
        tone={ending ? 'plain' : 'primary'}
        icon="torch"
        onClick={() => enter(() => ask('saves.open', { id: save.id }))}
      >
        {t(homeWords.open)}
      </Button>
    </li>
  );
}

function NoSaves(): ReactNode {
  const { t } = useWords();
  const { go } = useShell();
  return (
    <div className="no-saves stack">
      <Icon name="scroll-quill" className="emblem" />
      <h2>{t(homeWords.noSavesTitle)}</h2>
      <p className="muted">{t(homeWords.noSavesText)}</p>
      <Button tone="primary" className="button-large" icon="crossed-swords" onClick={() => go('new-game')}>
        {t(homeWords.newGame)}
      </Button>
    </div>
  );
}

export function SavedGames(): ReactNode {
  const { t } = useWords();
  const { ask, go } = useShell();
  const [saves, readSaves] = useListing('saves.list');
  const [doomed, setDoomed] = useState<SaveEntry | null>(null);

  async function erase(id: string): Promise<void> {
    await ask('saves.delete', { id });
    await readSaves();
  }

  return (
    <Page screen="saves" heading={t(homeWords.savedGames)} back={t(appWords.home)} onBack={() => go('home')}>
      {saves?.length === 0 ? (
        <NoSaves />
      ) : (
        <ul className="saves stack scrolls">
          {saves?.map((save) => (
            <Save key={save.id} save={save} onDelete={() => setDoomed(save)} />
          ))}
        </ul>
      )}
      {doomed && (
        <Confirm
          danger
          title={t(homeWords.deleteTitle)}
          icon="trash-can"
          verb={t(homeWords.delete)}
          onConfirm={() => erase(doomed.id)}
          onClose={() => setDoomed(null)}
        >
          {t(homeWords.deleteText, { title: doomed.summary.title, round: doomed.summary.round })}
        </Confirm>
      )}
    </Page>
  );
}
