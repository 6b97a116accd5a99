import type { ReactElement, ReactNode } from 'react';
import type { Offer } from '../../../shared/dungeon/view/schema.ts';
import { useWords } from '../../locales/language.tsx';
import { barWords } from '../../locales/play.ts';
import { Menu, MenuItem } from '../../ui/Menu.tsx';
import { usePlay } from '../play/play-context.ts';
import { offerAttributes, offerKey } from './offers.ts';
import { usePointing } from './usePointing.ts';

function OfferItem({ offer, extra }: { offer: Offer; extra: ReactNode }): ReactNode {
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
      {extra}
    </MenuItem>
  );
}

interface Props {
  offers: Offer[];
  trigger: ReactElement;
  /** Lays the offers out in a low row, so that what they paint on the board is not covered. */
  tray?: boolean;
  chord?: string | undefined;
  /** More to say under an offer's label. */
  noteOn?(offer: Offer): ReactNode;
}

export function OfferMenu({ offers, trigger, tray = false, chord, noteOn }: Props): ReactNode {
  const { t } = useWords();
  const { pointAtOffer } = usePlay();
  return (
    <Menu
      trigger={trigger}
      chord={chord}
      side="top"
      className={tray ? 'tray' : ''}
      onClose={() => pointAtOffer(null)}
    >
      {tray && <p className="tray-title">{t(barWords.pointForDetail)}</p>}
      {offers.map((offer) => (
        <OfferItem key={offerKey(offer)} offer={offer} extra={noteOn?.(offer)} />
      ))}
    </Menu>
  );
}
