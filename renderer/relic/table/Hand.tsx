import type { ReactNode } from 'react';
import type { PlayerView } from '../../../shared/relic/view/schema.ts';
import { useWords } from '../../locales/language.tsx';
import { relicTableWords } from '../../locales/relic.ts';
import { Icon } from '../../ui/Icon.tsx';
import { positioned, upTo } from '../../ui/positioned.ts';
import { CardFace } from '../cards/CardFace.tsx';
import { OfferButton } from './OfferButton.tsx';
import { isOnHand } from './offers.ts';
import { useRelic } from './relic-context.ts';

/** A player's hand, face down unless this screen may see it, and the assets that can be used just now. */
export function Hand({ player }: { player: PlayerView }): ReactNode {
  const { t } = useWords();
  const { view } = useRelic();
  const uses = view.offers.filter((offer) => isOnHand(view, offer));
  const usable = player.assets.filter(({ card }) => uses.some((offer) => offer.card === card));
  const cards = [...(player.hand ?? []).map((card) => ({ card, charges: undefined })), ...usable];
  return (
    <div className="relic-hand" data-hand={player.id}>
      {upTo(player.hand ? 0 : player.handSize).map((position) => (
        <span
          key={position}
          className="relic-card-back"
          role="img"
          aria-label={t(relicTableWords.hiddenCard)}
        >
          <Icon name="eclipse" />
        </span>
      ))}
      {positioned(cards).map(([position, { card, charges }]) => (
        <CardFace key={`${position} ${card}`} id={card} charges={charges}>
          {uses
            .filter((offer) => offer.card === card)
            .map((offer) => (
              <OfferButton key={offer.id} offer={offer} className="button-small" />
            ))}
        </CardFace>
      ))}
    </div>
  );
}
