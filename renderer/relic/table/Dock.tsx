import type { ReactNode } from 'react';
import { useWords } from '../../locales/language.tsx';
import { relicJourneyWords } from '../../locales/relic.ts';
import { Hand } from './Hand.tsx';
import { NextStage, Stages } from './Journey.tsx';
import { useRelic } from './relic-context.ts';

/** The player that this screen is about: what they still need to win, and their hand. */
export function Dock({ onGoal }: { onGoal(): void }): ReactNode {
  const { t } = useWords();
  const { view } = useRelic();
  const { question, players, plays } = view;
  const asked = players[question?.who ?? -1];
  const holder = asked && plays.includes(asked.id) ? asked : players.find(({ hand }) => hand !== null);
  const traveller = holder ?? asked;
  return (
    <footer className="relic-dock" data-secret={view.curtain !== null}>
      {traveller?.space ? (
        <button type="button" className="relic-journey" data-journey onClick={onGoal}>
          <span className="caption">{t(relicJourneyWords.toWin, { who: traveller.name })}</span>
          <Stages player={traveller} isNamed />
          <NextStage player={traveller} />
        </button>
      ) : (
        <span />
      )}
      {holder && <Hand player={holder} />}
    </footer>
  );
}
