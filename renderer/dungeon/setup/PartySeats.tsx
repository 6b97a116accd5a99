import type { ReactNode } from 'react';
import { heroCard } from '../../../shared/dungeon/model/cards.ts';
import type { Pack } from '../../../shared/dungeon/model/content/schema.ts';
import type { Bots } from '../../../shared/dungeon/model/setup.ts';
import { MAX_HEROES, MIN_HEROES } from '../../../shared/dungeon/rules/party.ts';
import { useWords } from '../../locales/language.tsx';
import { partyWords } from '../../locales/setup.ts';
import { CloseButton } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Portrait, tinted } from '../../ui/Portrait.tsx';
import { upTo } from '../../ui/positioned.ts';
import { Stat } from '../cards/Stat.tsx';
import { type Member, outfitOf } from './members.ts';
import { HeroPlayer } from './PlayersForm.tsx';

interface Props {
  pack: Pack;
  party: Member[];
  bots: Bots;
  /** The hero who is in the shop. */
  shopper: Member | undefined;
  onShop(heroId: string): void;
  onDismiss(heroId: string): void;
  onRecruit(): void;
  onBots(bots: Bots): void;
}

function Seat(props: Props & { recruit: Member }): ReactNode {
  const { pack, recruit, bots, shopper, onShop, onDismiss, onBots } = props;
  const { t, text } = useWords();
  const hero = heroCard(pack, recruit.hero);
  const { id, name, icon, picture, colour } = hero;
  const { coins, armour, speed, items } = outfitOf(pack, recruit);
  return (
    <li className="seat" data-recruit={id} style={tinted(colour)}>
      <button
        type="button"
        className="card"
        title={t(partyWords.shopFor, { name })}
        aria-pressed={recruit === shopper}
        onClick={() => onShop(id)}
      >
        <Portrait icon={icon} picture={picture} colour={colour} size={52} />
        <span className="stack tight grow">
          <strong>{text(name)}</strong>
          <span className="row">
            <Stat name="armour" value={armour} />
            <Stat name="speed" value={speed} />
            <Stat name="coins" value={coins} />
          </span>
        </span>
        <span className="seat-gear">
          {[...new Set(items.map(({ item }) => item))].map((item) => (
            <span key={item.id} title={text(item.name)}>
              <Icon name={item.icon} />
            </span>
          ))}
        </span>
      </button>
      <HeroPlayer hero={hero} bots={bots} onChange={onBots} />
      <CloseButton aria-label={t(partyWords.dismiss, { name })} onClick={() => onDismiss(id)} />
    </li>
  );
}

export function PartySeats(props: Props): ReactNode {
  const { t } = useWords();
  return (
    <ul className="seats">
      {upTo(MAX_HEROES).map((seat) => {
        const recruit = props.party[seat];
        if (recruit) return <Seat key={recruit.hero} {...props} recruit={recruit} />;
        return (
          <li key={seat} className="seat seat-empty">
            <button type="button" onClick={props.onRecruit}>
              <Icon name="visored-helm" />
              {t(seat < MIN_HEROES ? partyWords.seatNeeded : partyWords.seatOptional)}
            </button>
          </li>
        );
      })}
    </ul>
  );
}
