import type { ReactNode } from 'react';
import type { Offer } from '../../../shared/relic/view/schema.ts';
import { Said } from '../../locales/language.tsx';
import { CardFace } from '../cards/CardFace.tsx';
import { SheetFace } from '../cards/SheetFace.tsx';
import { OfferButton } from './OfferButton.tsx';
import { digitOf, isLaidOut } from './offers.ts';
import { useRelic } from './relic-context.ts';

function Pick({ offer }: { offer: Offer }): ReactNode {
  const { view, wording } = useRelic();
  const sheet = view.sheets[offer.sheet ?? ''];
  const button = <OfferButton offer={offer} tone="primary" chord={digitOf(view, offer)} />;
  if (sheet) return <SheetFace sheet={sheet}>{button}</SheetFace>;
  if (offer.card) return <CardFace id={offer.card}>{button}</CardFace>;
  return (
    <article className="relic-option relic-panel">
      <p>{wording.effects(offer.effects ?? [])}</p>
      {button}
    </article>
  );
}

/** Lays the cards, sheets or effects to pick from over the board. */
export function Picks(): ReactNode {
  const { view } = useRelic();
  const offers = view.offers.filter((offer) => isLaidOut(view, offer));
  if (!view.question || offers.length === 0) return null;
  return (
    <section className="relic-picks">
      <h2>
        <Said message={view.question.prompt} />
      </h2>
      <div className="scrolls">
        {offers.map((offer) => (
          <Pick key={offer.id} offer={offer} />
        ))}
      </div>
    </section>
  );
}
