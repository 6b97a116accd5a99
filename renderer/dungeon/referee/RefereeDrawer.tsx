import { type ReactNode, useState } from 'react';
import { useWords } from '../../locales/language.tsx';
import { refereeWords } from '../../locales/referee.ts';
import { CloseButton } from '../../ui/Button.tsx';
import { Segments } from '../../ui/Segments.tsx';
import { EditMapButton } from './EditMapButton.tsx';
import { FigureTools } from './FigureTools.tsx';
import { GameTools } from './GameTools.tsx';
import { MapTools } from './MapTools.tsx';
import { TableTools } from './TableTools.tsx';
import type { Aiming } from './useAim.ts';

const TABS = ['figures', 'map', 'table', 'game'] as const;
type Tab = (typeof TABS)[number];

interface Props {
  aiming: Aiming;
  onEditMap(): void;
  onClose(): void;
}

export function RefereeDrawer({ aiming, onEditMap, onClose }: Props): ReactNode {
  const { t } = useWords();
  const [tab, setTab] = useState<Tab>('figures');

  function open(next: Tab): void {
    aiming.setAim(null);
    setTab(next);
  }

  function editMap(): void {
    aiming.setAim(null);
    onEditMap();
  }

  return (
    <section className="referee" data-referee-drawer>
      <header className="row">
        <h2 className="caption grow">{t(refereeWords.title)}</h2>
        <CloseButton onClick={onClose} />
      </header>
      <Segments
        label={t(refereeWords.title)}
        values={TABS}
        value={tab}
        show={(each) => t(refereeWords[each])}
        onChange={open}
      />
      {tab === 'figures' && <FigureTools aiming={aiming} />}
      {tab === 'map' && <EditMapButton onEdit={editMap} />}
      {tab === 'map' && <MapTools aiming={aiming} />}
      {tab === 'table' && <TableTools aiming={aiming} />}
      {tab === 'game' && <GameTools />}
    </section>
  );
}
