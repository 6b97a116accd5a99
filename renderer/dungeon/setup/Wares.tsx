import { type ReactNode, useState } from 'react';
import type { Item, Pack } from '../../../shared/dungeon/model/content/schema.ts';
import type { Tier } from '../../../shared/dungeon/model/content/vocabulary.ts';
import { isWithdrawn } from '../../../shared/dungeon/rules/explore/withdrawn.ts';
import { useWords } from '../../locales/language.tsx';
import { aisleWords, partyWords } from '../../locales/setup.ts';
import { Segments } from '../../ui/Segments.tsx';
import { ItemCard } from '../cards/ItemCard.tsx';

const AISLES = ['all', 'melee', 'ranged', 'magic', 'defence', 'other', 'potion'] as const;
type Aisle = (typeof AISLES)[number];

function aisleOf({ weapon, slot }: Item): Aisle {
  return weapon?.type ?? (slot === 'other' || slot === 'potion' ? slot : 'defence');
}

interface Props {
  pack: Pack;
  tier: Tier;
  /** The price, and the button that buys it. */
  footer(item: Item): ReactNode;
}

/** All that the shop sells, by aisle. */
export function Wares({ pack, tier, footer }: Props): ReactNode {
  const { t } = useWords();
  const [aisle, setAisle] = useState<Aisle>('all');
  const wares = pack.items
    .filter((item) => item.source === 'shop' && !isWithdrawn(item))
    .filter((item) => aisle === 'all' || aisleOf(item) === aisle)
    .sort((a, b) => AISLES.indexOf(aisleOf(a)) - AISLES.indexOf(aisleOf(b)));
  return (
    <>
      <Segments<Aisle>
        className="aisles"
        label={t(partyWords.show)}
        values={AISLES}
        value={aisle}
        show={(each) => t(aisleWords[each])}
        onChange={setAisle}
      />
      <div className="wares scrolls">
        {wares.map((item) => (
          <ItemCard key={item.id} item={item} tier={tier}>
            {footer(item)}
          </ItemCard>
        ))}
      </div>
    </>
  );
}
