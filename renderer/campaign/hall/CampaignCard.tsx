import { type ReactNode, useState } from 'react';
import { isOver } from '../../../shared/dungeon/campaign/road.ts';
import type { CampaignView } from '../../../shared/routes/campaign.ts';
import { useShell } from '../../app/shell.ts';
import { archiveWords, hallWords } from '../../locales/campaign.ts';
import { homeWords } from '../../locales/home.ts';
import { useWords } from '../../locales/language.tsx';
import { Button } from '../../ui/Button.tsx';
import { Confirm } from '../../ui/Modal.tsx';
import { Portrait } from '../../ui/Portrait.tsx';
import { useExport } from '../archive/useExport.ts';
import { Road } from '../Road.tsx';
import { whereabouts } from '../whereabouts.ts';

interface Props {
  view: CampaignView;
  onOpen(): void;
  onDeleted(): void;
}

export function CampaignCard({ view, onOpen, onDeleted }: Props): ReactNode {
  const words = useWords();
  const { t, text } = words;
  const { ask } = useShell();
  const exportFile = useExport();
  const [doomed, setDoomed] = useState(false);
  const { campaign, heroes, savedAt } = view;
  const { title } = campaign.definition;
  const party = campaign.name ?? heroes.map(({ cards }) => text(cards.sheet.name)).join(', ');
  const hasEnded = isOver(campaign);
  return (
    <li className="campaign-card card" data-campaign={campaign.definition.id}>
      <div className="save-party">
        {heroes.map(({ id, cards: { sheet } }) => (
          <Portrait key={id} icon={sheet.icon} picture={sheet.picture} colour={sheet.colour} size={50} />
        ))}
      </div>
      <div>
        <h2>{text(title)}</h2>
        <p>{whereabouts(view, words)}</p>
        <small>
          {party} · {t(homeWords.savedAt, { when: savedAt })}
        </small>
      </div>
      <Button
        data-open
        tone={hasEnded ? 'plain' : 'primary'}
        className="button-large"
        icon="torch"
        onClick={onOpen}
      >
        {t(hasEnded ? homeWords.open : homeWords.continue)}
      </Button>
      <footer className="row">
        <Road campaign={campaign} />
        <Button
          data-export
          tone="quiet"
          icon="save-arrow"
          onClick={() => exportFile('campaign', campaign.id)}
        >
          {t(archiveWords.export)}
        </Button>
        <Button data-delete tone="quiet" icon="trash-can" onClick={() => setDoomed(true)}>
          {t(homeWords.delete)}
        </Button>
      </footer>
      {doomed && (
        <Confirm
          danger
          title={t(hallWords.deleteTitle)}
          icon="trash-can"
          verb={t(homeWords.delete)}
          onConfirm={() => ask('campaign.delete', { id: campaign.id }).then(onDeleted)}
          onClose={() => setDoomed(false)}
        >
          {t(hallWords.deleteText, { title })}
        </Confirm>
      )}
    </li>
  );
}
