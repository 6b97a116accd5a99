import { type ReactNode, useState } from 'react';
import type { ReplyOf, SaveEntry } from '../../shared/protocol.ts';
import { useShell } from '../app/shell.ts';
import { ImportBar } from '../campaign/archive/ImportBar.tsx';
import { useExport } from '../campaign/archive/useExport.ts';
import { useListing } from '../host/useListing.ts';
import { appWords } from '../locales/app.ts';
import { archiveWords } from '../locales/campaign.ts';
import { homeWords } from '../locales/home.ts';
import { useWords } from '../locales/language.tsx';
import { ReplayButton } from '../replay/ReplayButton.tsx';
import { Button } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Confirm } from '../ui/Modal.tsx';
import { Page } from '../ui/Page.tsx';
import { Portrait } from '../ui/Portrait.tsx';
import { positioned } from '../ui/positioned.ts';

interface SaveProps {
  save: SaveEntry;
  /** The campaign that it belongs to. */
  tie: ReplyOf<'campaign.games'>[number] | undefined;
  isCopy: boolean;
  onDelete(): void;
}

function Save({ save, tie, isCopy, onDelete }: SaveProps): ReactNode {
  const { t, text, say } = useWords();
  const { ask, enter } = useShell();
  const exportFile = useExport();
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
        <p className="wrap">
          {ending ? say(ending) : t(homeWords.inProgress, { round })}
          {isCopy && (
            <span className="chip" data-is-copy>
              <Icon name="files" /> {t(archiveWords.isCopy)}
            </span>
          )}
          {tie && (
            <span className="chip">
              <Icon name={tie.sealed ? 'wax-seal' : 'village'} /> {text(tie.title)}
              {ending && ` · ${t(tie.sealed ? archiveWords.sealed : archiveWords.toConfirm)}`}
            </span>
          )}
        </p>
        <small>
          {players.map((player) => text(player.name)).join(', ')} ·{' '}
          <time>{t(homeWords.savedAt, { when: save.savedAt })}</time>
        </small>
      </div>
      <ReplayButton saveId={save.id} tone="quiet" />
      <Button data-export tone="quiet" icon="save-arrow" onClick={() => exportFile('game', save.id)}>
        {t(archiveWords.export)}
      </Button>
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
  const [ties, readTies] = useListing('campaign.games');
  const [copies, readCopies] = useListing('archive.copies');
  const tieOf = ({ id }: SaveEntry): SaveProps['tie'] => ties?.find(({ saveId }) => saveId === id);
  const [doomed, setDoomed] = useState<SaveEntry | null>(null);

  async function erase(id: string): Promise<void> {
    await ask('saves.delete', { id });
    await readSaves();
  }

  return (
    <Page
      screen="saves"
      heading={t(homeWords.savedGames)}
      back={t(appWords.home)}
      onBack={() => go('home')}
      footer={<ImportBar onImported={() => Promise.all([readSaves(), readTies(), readCopies()])} />}
    >
      {saves?.length === 0 ? (
        <NoSaves />
      ) : (
        <ul className="saves stack scrolls">
          {saves?.map((save) => (
            <Save
              key={save.id}
              save={save}
              tie={tieOf(save)}
              isCopy={copies?.includes(save.id) ?? false}
              onDelete={() => setDoomed(save)}
            />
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
          {tieOf(doomed)?.sealed === false && ` ${t(archiveWords.heroesComeBack)}`}
        </Confirm>
      )}
    </Page>
  );
}
