import { type ReactNode, useState } from 'react';
import { useWords } from '../../locales/language.tsx';
import { refereeWords } from '../../locales/referee.ts';
import { CloseButton } from '../../ui/Button.tsx';
import { Segments } from '../../ui/Segments.tsx';
import { FigureTools } from './FigureTools.tsx';
import { GameTools } from './GameTools.tsx';
import { MapTools } from './MapTools.tsx';
import type { Aiming } from './useAim.ts';

const TABS = ['figures', 'map', 'game'] as const;
type Tab = (typeof TABS)[number];

export function RefereeDrawer({ aiming, onClose }: { aiming: Aiming; onClose(): void }): ReactNode {
  const { t } = useWords();
  const [tab, setTab] = useState<Tab>('figures');

  function open(next: Tab): void {
    aiming.setAim(null);
    setTab(next);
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
      {tab === 'map' && <MapTools aiming={aiming} />}
      {tab === 'game' && <GameTools />}
    </section>
  );
}
