import type { ReactNode } from 'react';
import type { Offer, SheetView } from '../../../shared/dungeon/view/schema.ts';
import { sheetWords } from '../../locales/cards.ts';
import { useWords } from '../../locales/language.tsx';
import { positioned } from '../../ui/positioned.ts';
import { ItemCard } from '../cards/ItemCard.tsx';
import { Hand } from '../feats/Hand.tsx';
import { OfferButton } from '../offers/OfferButton.tsx';
import { offerKey } from '../offers/offers.ts';
import { figureIn, usePlay } from '../play/play-context.ts';

/** The card already names the item, so its buttons need only a verb. */
function ItemOffer({ offer }: { offer: Offer }): ReactNode {
  const { t, say } = useWords();
  const { view } = usePlay();
  const { command, label } = offer;

  function verb(): string {
    if (command.type === 'equip') return t(command.equipped ? sheetWords.equip : sheetWords.unequip);
    if (command.type === 'drop' || command.type === 'drink') return t(sheetWords[command.type]);
    const ally = command.type === 'give' && figureIn(view, command.ally);
    return ally ? t(sheetWords.give, { name: ally.name }) : say(label);
  }

  return (
    <OfferButton offer={offer} className="button-small">
      {verb()}
    </OfferButton>
  );
}

function Shelf({ sheet, equipped }: { sheet: SheetView; equipped: boolean }): ReactNode {
  const { t } = useWords();
  const { view } = usePlay();
  // A slot in an offer is always one of the active hero's.
  const offers = view.turn?.figureId === sheet.figureId ? view.offers : [];
  const held = positioned(sheet.items).filter(([, each]) => each.equipped === equipped);
  return (
    <>
      <h3 className="caption">{t(equipped ? sheetWords.equipped : sheetWords.pack)}</h3>
      {held.length === 0 && (
        <p className="muted">{t(equipped ? sheetWords.emptyHands : sheetWords.emptyPack)}</p>
      )}
      <div className="shelf" data-shelf={equipped ? 'equipped' : 'pack'}>
        {held.map(([slot, { item, exhausted }]) => (
          <ItemCard key={slot} item={item} tier={view.tier}>
            {exhausted && <span className="chip">{t(sheetWords.exhausted)}</span>}
            {offers
              .filter(({ command }) => 'slot' in command && command.slot === slot)
              .map((offer) => (
                <ItemOffer key={offerKey(offer)} offer={offer} />
              ))}
          </ItemCard>
        ))}
      </div>
    </>
  );
}

export function Inventory({ sheet }: { sheet: SheetView }): ReactNode {
  const { t } = useWords();
  const { turn } = usePlay().view;
  return (
    <div className="stack grow">
      <Hand sheet={sheet} />
      <Shelf sheet={sheet} equipped />
      <Shelf sheet={sheet} equipped={false} />

      {turn?.figureId !== sheet.figureId && <small>{t(sheetWords.gearOnOwnTurn)}</small>}
    </div>
  );
}
