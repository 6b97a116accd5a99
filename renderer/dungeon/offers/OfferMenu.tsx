import type { ReactElement, ReactNode } from 'react';
import type { Offer } from '../../../shared/dungeon/view/schema.ts';
import { useWords } from '../../locales/language.tsx';
import { Menu, MenuItem } from '../../ui/Menu.tsx';
import { usePlay } from '../play/play-context.ts';
import { offerAttributes, offerKey } from './offers.ts';
import { usePointing } from './usePointing.ts';

function OfferItem({ offer }: { offer: Offer }): ReactNode {
  const { say } = useWords();
  const { take } = usePlay();
  const { onFocus, onBlur } = usePointing(offer);
  const note = offer.refusal ?? offer.detail;
  return (
    <MenuItem
      icon={offer.icon}
      detail={note && say(note)}
      onSelect={() => take(offer)}
      onFocus={onFocus}
      onBlur={onBlur}
      {...offerAttributes(offer)}
    >
      {say(offer.label)}
    </MenuItem>
  );
}

export function OfferMenu({ offers, trigger }: { offers: Offer[]; trigger: ReactElement }): ReactNode {
  const { pointAtOffer } = usePlay();
  return (
    <Menu trigger={trigger} side="top" onClose={() => pointAtOffer(null)}>
      {offers.map((offer) => (
        <OfferItem key={offerKey(offer)} offer={offer} />
      ))}
    </Menu>
  );
}
