import { type ReactNode, useState } from 'react';
import type { Item, Pack } from '../../../shared/content/schema.ts';
import type { Tier } from '../../../shared/content/vocabulary.ts';
import type { Message } from '../../../shared/core/message.ts';
import { heroCard } from '../../../shared/dungeon/content.ts';
import { isWithdrawn } from '../../../shared/dungeon/explore/withdrawn.ts';
import { outfit, refusePurchase, STARTING_COINS } from '../../../shared/dungeon/party.ts';
import type { Recruit } from '../../../shared/dungeon/setup.ts';
import { useShell } from '../../app/shell.ts';
import { Said, useWords } from '../../locales/language.tsx';
import { aisleWords, partyWords } from '../../locales/setup.ts';
import { Button, CloseButton } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Portrait } from '../../ui/Portrait.tsx';
import { positioned } from '../../ui/positioned.ts';
import { Segments } from '../../ui/Segments.tsx';
import { Tip } from '../../ui/Tip.tsx';
import { ItemCard } from '../cards/ItemCard.tsx';
import { Stat } from '../cards/Stat.tsx';
import { PrintedTraits } from './HeroRoster.tsx';

const AISLES = ['all', 'melee', 'ranged', 'magic', 'defence', 'other', 'potion'] as const;
type Aisle = (typeof AISLES)[number];

function aisleOf({ weapon, slot }: Item): Aisle {
  return weapon?.type ?? (slot === 'other' || slot === 'potion' ? slot : 'defence');
}

interface Props {
  pack: Pack;
  tier: Tier;
  recruit: Recruit;
  onChange(items: string[]): void;
}

function Basket({ pack, recruit, onChange }: Props): ReactNode {
  const { t, text } = useWords();
  const hero = heroCard(pack, recruit.hero);
  const { coins, items } = outfit(pack, recruit);
  return (
    <section className="basket card">
      <Portrait icon={hero.icon} colour={hero.colour} size={54} />
      <div className="stack tight grow">
        <div className="row">
          <h2>{text(hero.name)}</h2>
          <PrintedTraits hero={hero} />
          <b className="purse">{t(partyWords.purse, { coins, total: STARTING_COINS })}</b>
        </div>
        <ul className="wrap">
          {items.length === 0 && <li className="muted">{t(partyWords.nothingBought)}</li>}
          {positioned(items).map(([slot, { item, equipped }]) => (
            <li key={slot} className="chip">
              <Icon name={item.icon} /> {text(item.name)}
              {!equipped && <small>({t(partyWords.inPack)})</small>}
              <CloseButton
                aria-label={t(partyWords.giveBack, { item: item.name })}
                onClick={() => onChange(recruit.items.toSpliced(slot, 1))}
              />
            </li>
          ))}
        </ul>
      </div>
      <div className="stack tight">
        <Button className="button-small" onClick={() => onChange([...hero.kit])}>
          {t(partyWords.kit)}
        </Button>
        <Button className="button-small" disabled={items.length === 0} onClick={() => onChange([])}>
          {t(partyWords.returnAll)}
        </Button>
      </div>
    </section>
  );
}

function Price({ item, refusal, onBuy }: { item: Item; refusal: Message | null; onBuy(): void }): ReactNode {
  const { t } = useWords();
  const { refuse } = useShell();
  return (
    <>
      <Stat name="coins" value={item.price} />
      <Tip content={refusal && <Said message={refusal} />}>
        <Button
          className="button-small buy"
          aria-disabled={refusal !== null}
          onClick={() => (refusal ? refuse(refusal) : onBuy())}
        >
          {t(partyWords.buy)}
        </Button>
      </Tip>
    </>
  );
}

export function Shop(props: Props): ReactNode {
  const { pack, tier, recruit, onChange } = props;
  const { t } = useWords();
  const [aisle, setAisle] = useState<Aisle>('all');
  const wares = pack.items.filter((item) => item.source === 'shop' && !isWithdrawn(item));
  return (
    <>
      <Basket {...props} />
      <Segments<Aisle>
        className="aisles"
        label={t(partyWords.show)}
        values={AISLES}
        value={aisle}
        show={(each) => t(aisleWords[each])}
        onChange={setAisle}
      />
      <div className="wares scrolls">
        {wares
          .filter((item) => aisle === 'all' || aisleOf(item) === aisle)
          .map((item) => (
            <ItemCard key={item.id} item={item} tier={tier}>
              <Price
                item={item}
                refusal={refusePurchase(pack, recruit, item.id)}
                onBuy={() => onChange([...recruit.items, item.id])}
              />
            </ItemCard>
          ))}
      </div>
    </>
  );
}
