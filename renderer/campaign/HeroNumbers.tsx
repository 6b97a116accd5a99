import type { ReactNode } from 'react';
import type { RosterHero } from '../../shared/dungeon/campaign/records.ts';
import { heldBy } from '../../shared/dungeon/campaign/town/gear.ts';
import type { Pack } from '../../shared/dungeon/model/content/schema.ts';
import { armourWith, equippedItems, speedWith } from '../../shared/dungeon/rules/figures/equipment.ts';
import { Stat } from '../dungeon/cards/Stat.tsx';

interface Props {
  pack: Pack;
  hero: RosterHero;
  /** In place of the sheet's, on an epic adventure. */
  vitals?: { life: number; maxLife: number; fatigue: number };
}

const outOf = (value: number, most: number): string => (value === most ? `${most}` : `${value}/${most}`);

export function HeroNumbers({ pack, hero, vitals }: Props): ReactNode {
  const { sheet } = hero.cards;
  const worn = equippedItems(pack, heldBy(hero));
  const { life, maxLife, fatigue } = vitals ?? { ...sheet, maxLife: sheet.life };
  return (
    <p className="hero-numbers">
      <Stat name="life" value={outOf(life, maxLife)} />
      <Stat name="fatigue" value={outOf(fatigue, sheet.fatigue)} />
      <Stat name="armour" value={armourWith(sheet, worn, hero.traits.melee.length)} />
      <Stat name="speed" value={speedWith(sheet, worn)} />
      <Stat name="conquest" value={sheet.conquest} />
    </p>
  );
}
