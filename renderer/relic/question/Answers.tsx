import type { ReactNode } from 'react';
import type { Offer } from '../../../shared/relic/view/schema.ts';
import { useWords } from '../../locales/language.tsx';
import { relicTableWords } from '../../locales/relic.ts';
import { CardFace } from '../cards/CardFace.tsx';
import { Die } from '../cards/Die.tsx';
import { SheetFace } from '../cards/SheetFace.tsx';
import { useRelic } from '../table/relic-context.ts';
import { OfferButton } from './OfferButton.tsx';
import { digitOf, isLaidOut, listedOffers, mainOffer } from './offers.ts';
import { useSequels } from './useSequels.ts';

/** The small print of an answer: what follows from it, or what its card does when so used. */
function useDetail(): (offer: Offer) => string {
  const { t } = useWords();
  const { view, wording } = useRelic();
  const worded = useSequels();
  return ({ kind, card: id = '', brings, attackOdds }) => {
    const card = view.cards[id];
    if (card && kind === 'boost') return wording.traits(card.boost);
    if (card && kind === 'play') return wording.effects(card.effects);
    const attack =
      attackOdds === undefined ? '' : `${t(relicTableWords.oddsToAttack, { odds: attackOdds })}.`;
    return `${worded(brings)} ${attack}`.trim();
  };
}

function Row({ offer }: { offer: Offer }): ReactNode {
  const { say, text } = useWords();
  const { view } = useRelic();
  const detail = useDetail()(offer);
  const card = view.cards[offer.card ?? ''];
  // Among several effects, the effect itself is the name.
  const isBare = offer.label.key === 'relic.offer.option';
  return (
    <OfferButton offer={offer} className="relic-answer" chord={digitOf(view, offer)}>
      <span className="grow">
        <b>{isBare ? detail : say(offer.label)}</b>
        {card && <i> {text(card.name)}</i>}
        {detail && !isBare && <small>{detail}</small>}
      </span>
    </OfferButton>
  );
}

function Pick({ offer }: { offer: Offer }): ReactNode {
  const { view } = useRelic();
  const sheet = view.sheets[offer.sheet ?? ''];
  const button = <OfferButton offer={offer} tone="primary" chord={digitOf(view, offer)} />;
  return sheet ? (
    <SheetFace sheet={sheet}>{button}</SheetFace>
  ) : (
    <CardFace id={offer.card ?? ''}>{button}</CardFace>
  );
}

/** Physical dice: the six faces, on which to click the one that came up. */
function Faces({ offers }: { offers: Offer[] }): ReactNode {
  return (
    <div className="relic-faces" data-repeats>
      {offers.map((offer) => (
        <OfferButton key={offer.id} offer={offer} chord={String(offer.face)}>
          <Die face={offer.face ?? null} />
        </OfferButton>
      ))}
    </div>
  );
}

/** Every answer that this screen may give. The main one keeps its place at the foot. */
export function Answers({ isLocked }: { isLocked: boolean }): ReactNode {
  const { view } = useRelic();
  const detailOf = useDetail();
  const main = mainOffer(view);
  const picks = view.offers.filter((offer) => isLaidOut(view, offer));
  const rows = listedOffers(view);
  if (rows[0]?.face) return <Faces offers={rows} />;
  return (
    <>
      {main && (
        <div className="relic-main-answer">
          {detailOf(main) && <small>{detailOf(main)}</small>}
          <OfferButton offer={main} tone="primary" chord="Space" disabled={isLocked} />
        </div>
      )}
      {picks.length > 0 && (
        <div className="relic-picks scrolls">
          {picks.map((offer) => (
            <Pick key={offer.id} offer={offer} />
          ))}
        </div>
      )}
      {rows.length > 0 && (
        <div className="relic-answers scrolls">
          {rows.map((offer) => (
            <Row key={offer.id} offer={offer} />
          ))}
        </div>
      )}
    </>
  );
}
