import type { ReactNode } from 'react';
import type { Offer, QuestionView } from '../../../shared/dungeon/view/schema.ts';
import { useWords } from '../../locales/language.tsx';
import { questionWords } from '../../locales/play.ts';
import { Button } from '../../ui/Button.tsx';
import { ItemCard } from '../cards/ItemCard.tsx';
import { LookAtFeats } from '../feats/LookAtFeats.tsx';
import { OfferButton } from '../offers/OfferButton.tsx';
import { OfferMenu } from '../offers/OfferMenu.tsx';
import { offerKey, offersOfType } from '../offers/offers.ts';
import { usePlay } from '../play/play-context.ts';

const MAX_BUTTONS = 6;
/** The best use of surges is nearly always taken, so few others crowd it. */
const MAX_SPEND_BUTTONS = 3;

const wordsOf = (offer: Offer): string => JSON.stringify([offer.label, offer.detail]);

/** Spaces that read the same can be told apart only on the board, so the panel keeps the first. */
function distinct(offers: Offer[]): Offer[] {
  const isFirst = (offer: Offer): boolean =>
    offers.find((other) => wordsOf(other) === wordsOf(offer)) === offer;
  return offers.filter((offer) => !offer.cells || isFirst(offer));
}

/** The first few, and the last, which is how a question is declined. One place is left for the menu. */
function asButtons(offers: Offer[], room: number): Offer[] {
  return offers.length > room ? [...offers.slice(0, room - 2), ...offers.slice(-1)] : offers;
}

export function Choices({ question }: { question: Extract<QuestionView, { kind: 'choice' }> }): ReactNode {
  const { t } = useWords();
  const { view } = usePlay();
  const answers = offersOfType(view, 'choose');
  const offers = answers.filter(({ feat }) => !feat);
  const listed = distinct(offers);
  const room = question.topic === 'spend' ? MAX_SPEND_BUTTONS : MAX_BUTTONS;
  const shown = asButtons(listed, room);
  const others = listed.filter((offer) => !shown.includes(offer));
  const othersButton = (
    <Button data-group="others">{t(questionWords.otherWays, { count: others.length })}</Button>
  );
  return (
    <div className="question-body">
      {question.item && <ItemCard item={question.item} tier={view.tier} />}
      <div className="choices scrolls">
        {shown.map((offer, index) =>
          index === 0 ? (
            <OfferButton
              key={offerKey(offer)}
              offer={offer}
              detailed
              tone="primary"
              chord="Enter"
              data-autofocus
            />
          ) : (
            <OfferButton key={offerKey(offer)} offer={offer} detailed chord={String(index + 1)} />
          ),
        )}
        {others.length > 0 && <OfferMenu offers={others} trigger={othersButton} />}
        {answers.map(
          (offer) =>
            offer.feat && (
              <OfferButton
                key={offerKey(offer)}
                offer={offer}
                detailed
                className="feat"
                data-deck={offer.feat.deck}
              />
            ),
        )}
        {question.curtained && <LookAtFeats />}
        {listed.length < offers.length && <p className="muted">{t(questionWords.orBoard)}</p>}
      </div>
    </div>
  );
}
