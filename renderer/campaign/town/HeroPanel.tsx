import type { ReactNode } from 'react';
import { vitalsOf } from '../../../shared/dungeon/campaign/departure.ts';
import type { RosterHero } from '../../../shared/dungeon/campaign/records.ts';
import { isCamping } from '../../../shared/dungeon/campaign/road.ts';
import { packSizeFor } from '../../../shared/dungeon/campaign/town/gear.ts';
import { itemCard, tierAt } from '../../../shared/dungeon/model/cards.ts';
import type { Item } from '../../../shared/dungeon/model/content/schema.ts';
import { resalePrice } from '../../../shared/dungeon/model/prices.ts';
import { useShell } from '../../app/shell.ts';
import { ItemCard } from '../../dungeon/cards/ItemCard.tsx';
import { Stat, Traits } from '../../dungeon/cards/Stat.tsx';
import { PrintButton } from '../../dungeon/print/PrintButton.tsx';
import { gearWords } from '../../locales/campaign.ts';
import { useWords } from '../../locales/language.tsx';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Menu, MenuItem } from '../../ui/Menu.tsx';
import { Portrait, tinted } from '../../ui/Portrait.tsx';
import { positioned } from '../../ui/positioned.ts';
import { Tip } from '../../ui/Tip.tsx';
import { Guarded } from '../Guarded.tsx';
import { HeroNumbers } from '../HeroNumbers.tsx';
import { asPrinted } from '../paper/as-printed.ts';
import { CorrectButton } from '../paper/CorrectButton.tsx';
import { useVisit } from './town-context.ts';
import { useBotShopping, useTownActions } from './useTownActions.ts';

interface RowProps {
  hero: RosterHero;
  item: Item;
  equipped: boolean;
}

function GiveMenu({ hero, item }: RowProps): ReactNode {
  const { t, say } = useWords();
  const { refuse } = useShell();
  const doing = useTownActions(hero);
  const others = useVisit().view.heroes.filter(({ id }) => id !== hero.id);
  const label = t(gearWords.give, { item: item.name });
  return (
    <Menu
      trigger={<Button data-give className="button-small" icon="present" aria-label={label} title={label} />}
    >
      {others.map(({ id, cards: { sheet } }) => {
        const { refusal, onClick } = doing({ kind: 'give', item: item.id, to: id });
        return (
          <MenuItem
            key={id}
            data-to={sheet.id}
            icon={sheet.icon}
            detail={refusal && say(refusal)}
            aria-disabled={refusal !== null}
            onSelect={() => (refusal ? refuse(refusal) : onClick())}
          >
            {t(gearWords.giveTo, { name: sheet.name })}
          </MenuItem>
        );
      })}
    </Menu>
  );
}

function GearRow(props: RowProps): ReactNode {
  const { hero, item, equipped } = props;
  const { t, text } = useWords();
  const doing = useTownActions(hero);
  const camping = isCamping(useVisit().view.campaign);
  const shift = equipped ? 'stow' : 'equip';
  const shiftLabel = t(gearWords[shift], { item: item.name });
  return (
    <li className="gear-row" data-held={item.id} data-equipped={equipped} data-source={item.source}>
      <Tip side="right" content={<ItemCard item={item} tier={tierAt(hero.level)} />}>
        <button type="button" className="gear-name row grow">
          <Icon name={item.icon} /> {text(item.name)}
        </button>
      </Tip>
      <Guarded
        data-deed={shift}
        className="button-small"
        icon={equipped ? 'knapsack' : 'hand'}
        aria-label={shiftLabel}
        hint={shiftLabel}
        {...doing({ kind: shift, item: item.id })}
      />
      <GiveMenu {...props} />
      <Guarded
        data-deed={camping ? 'drop' : 'sell'}
        className="button-small gear-price"
        {...doing({ kind: camping ? 'drop' : 'sell', item: item.id })}
      >
        {camping ? t(gearWords.drop) : t(gearWords.sell, { coins: resalePrice(item) })}
      </Guarded>
    </li>
  );
}

function GearList({ hero, equipped }: { hero: RosterHero; equipped: boolean }): ReactNode {
  const { t } = useWords();
  const { pack } = useVisit();
  const slots = positioned(hero.items).filter(([, held]) => held.equipped === equipped);
  return (
    <>
      <h3 className="caption" data-overfull={!equipped && slots.length > packSizeFor(hero)}>
        {equipped
          ? t(gearWords.equipped)
          : t(gearWords.pack, { count: slots.length, limit: packSizeFor(hero) })}
      </h3>
      <ul>
        {slots.length === 0 && <li className="muted">{t(gearWords.nothing)}</li>}
        {slots.map(([slot, { id }]) => (
          <GearRow key={`${slot}:${id}`} hero={hero} item={itemCard(pack, id)} equipped={equipped} />
        ))}
      </ul>
    </>
  );
}

/** The hero who is at the counter, and all that the hero carries. */
export function HeroPanel({ hero }: { hero: RosterHero }): ReactNode {
  const { t, text } = useWords();
  const { view, pack } = useVisit();
  const isHost = useShell().screen === 'host';
  const shopping = useBotShopping([hero]);
  const { name, icon, picture, colour } = hero.cards.sheet;
  const isBot = view.campaign.bots.heroes.includes(hero.hero);
  return (
    <section className="hero-panel town-panel stack" style={tinted(colour)} data-shopper={hero.hero}>
      <header className="row">
        <Portrait icon={icon} picture={picture} colour={colour} size={52} />
        <h2 className="grow">{text(name)}</h2>
        <span className="hero-purse">
          <Stat name="coins" value={hero.coins} />
        </span>
      </header>
      <HeroNumbers pack={pack} hero={hero} vitals={vitalsOf(view.campaign, hero)} />
      <Traits traits={hero.traits} />
      <div className="stack grow scrolls">
        <GearList hero={hero} equipped />
        <GearList hero={hero} equipped={false} />
      </div>
      <Guarded data-advise icon="gears" {...shopping}>
        {t(isBot ? gearWords.botShops : gearWords.advise)}
      </Guarded>
      {isHost && (
        <div className="sheet-tools row">
          <CorrectButton hero={hero} />
          <PrintButton tone="quiet" pack={pack} heroes={view.heroes.map(asPrinted)} />
        </div>
      )}
    </section>
  );
}
