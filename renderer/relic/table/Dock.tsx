import type { ReactNode } from 'react';
import type { TableControls } from '../../host/useTable.ts';
import { Said, useWords } from '../../locales/language.tsx';
import { relicTableWords } from '../../locales/relic.ts';
import { BotPace } from '../../seats/BotPace.tsx';
import { Button } from '../../ui/Button.tsx';
import { Die } from '../cards/Die.tsx';
import { CurtainButton } from './Curtain.tsx';
import { Hand } from './Hand.tsx';
import { OfferButton } from './OfferButton.tsx';
import { digitOf, dockOffers, hasSecrets, isLaidOut } from './offers.ts';
import { PlayerPortrait } from './Players.tsx';
import { useRelic } from './relic-context.ts';

/** Who must decide, their cards, and the answers. */
export function Dock({ table, onShowResult }: { table: TableControls; onShowResult(): void }): ReactNode {
  const { t, text } = useWords();
  const { view } = useRelic();
  const { question, result, turn, players } = view;
  const asked = players[question?.who ?? result?.winner ?? -1];
  const isOurs = question !== null && view.plays.includes(question.who);
  const holder = isOurs ? asked : players.find(({ hand }) => hand !== null);
  const offers = dockOffers(view);
  const isOnlyWay = offers.length === 1 && !view.offers.some((offer) => isLaidOut(view, offer));
  const main = offers.find(({ kind }) => kind === 'roll' || isOnlyWay);
  return (
    <footer className="relic-dock" data-secret={view.curtain !== null}>
      <div className="relic-prompt" role="status">
        {asked && <PlayerPortrait player={asked} size={46} />}
        <p className="grow">
          <strong>{asked && text(asked.name)}</strong>
          {result && <Said message={result.reason} />}
          {question && (isOurs ? <Said message={question.prompt} /> : t(relicTableWords.deciding))}
        </p>
        {turn?.phase === 'movement' && turn.roll !== null && <Die face={turn.roll} />}
      </div>
      {holder ? <Hand player={holder} /> : <span />}
      <div className="relic-answers">
        {isOurs && asked && view.mayPeek && hasSecrets(view, asked) && (
          <CurtainButton table={table} player={asked} />
        )}
        {offers.map((offer) => (
          <OfferButton
            key={offer.id}
            offer={offer}
            tone={offer === main ? 'primary' : 'plain'}
            chord={offer === main ? 'Space' : digitOf(view, offer)}
          />
        ))}
        {table.snapshot.botToPlay && <BotPace />}
        {result && (
          <Button tone="primary" onClick={onShowResult}>
            {t(relicTableWords.seeResult)}
          </Button>
        )}
      </div>
    </footer>
  );
}
