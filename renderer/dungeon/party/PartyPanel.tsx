import { memo, type ReactNode } from 'react';
import { useWords } from '../../locales/language.tsx';
import { playWords } from '../../locales/play.ts';
import { usePlay } from '../play/play-context.ts';
import { AdvanceSwitch } from '../shortcuts/MonsterSlots.tsx';
import { HeroPlate } from './HeroPlate.tsx';
import { MonsterList } from './MonsterList.tsx';
import { Objectives } from './Objectives.tsx';
import { TriggerTrace } from './TriggerTrace.tsx';

export const PartyPanel = memo(function PartyPanel(): ReactNode {
  const { t } = useWords();
  const { view } = usePlay();
  return (
    <aside className="side side-left scrolls" data-side={view.phase}>
      {view.phase === 'overlord' && !view.result && <MonsterList />}
      {view.phase === 'overlord' && <AdvanceSwitch />}
      <h2 className="caption">{t(playWords.party)}</h2>
      <ul className="hero-plates">
        {view.figures
          .filter(({ side }) => side === 'heroes')
          .map((hero) => (
            <HeroPlate
              key={hero.id}
              hero={hero}
              sheet={view.sheets.find(({ figureId }) => figureId === hero.id)}
            />
          ))}
      </ul>
      <Objectives />
      <TriggerTrace />
      {view.phase === 'heroes' && view.monstersAdvance && <AdvanceSwitch />}
    </aside>
  );
});
