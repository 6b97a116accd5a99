import type { ReactNode } from 'react';
import type { Card } from '../../shared/dungeon/authoring/packs/cards.ts';
import { armourTierAt, cardLifeAt, tierAt, tierIndexAt } from '../../shared/dungeon/model/cards.ts';
import type { MonsterKind } from '../../shared/dungeon/model/content/schema.ts';
import { familyOf } from '../../shared/dungeon/model/families.ts';
import { FAMILY_LOOKS } from '../board/art/families.ts';
import { AbilityTexts, printedAt } from '../dungeon/cards/Abilities.tsx';
import { DicePool } from '../dungeon/cards/Die.tsx';
import { ItemCard } from '../dungeon/cards/ItemCard.tsx';
import { PowerTexts } from '../dungeon/cards/Powers.tsx';
import { Stat } from '../dungeon/cards/Stat.tsx';
import { FeatCard } from '../dungeon/feats/FeatCard.tsx';
import { HeroCardFace } from '../dungeon/setup/HeroRoster.tsx';
import { attackWords } from '../locales/cards.ts';
import { useWords } from '../locales/language.tsx';
import { Portrait, tinted } from '../ui/Portrait.tsx';

interface MonsterProps {
  monster: MonsterKind;
  rank: 'normal' | 'master';
  level: number;
}

function MonsterFace({ monster, rank, level }: MonsterProps): ReactNode {
  const { t, text } = useWords();
  const card = monster[rank];
  const { colour } = FAMILY_LOOKS[familyOf(monster)];
  const tier = tierIndexAt(level);
  return (
    <article className="roster-card card" style={tinted(colour)}>
      <span className="row">
        <Portrait icon={monster.icon} picture={monster.picture} colour={colour} size={46} />
        <strong>{text(card.name)}</strong>
      </span>
      <span className="roster-stats">
        <Stat name="life" value={cardLifeAt(level, card) * monster.lifeFactor} />
        <Stat name="armour" value={card.armour[armourTierAt(level)]} />
        <Stat name="speed" value={card.speed[tier]} />
      </span>
      <span className="row">
        {t(attackWords[monster.attack])} <DicePool dice={card.dice[tier]} />
      </span>
      <AbilityTexts abilities={printedAt(tierAt(level), card.abilities)} />
      <PowerTexts powers={card.powers} />
    </article>
  );
}

/** The card as the players will see it at that level. */
export function LiveCard({ card, level }: { card: Card; level: number }): ReactNode {
  switch (card.shelf) {
    case 'heroes':
      return (
        <article className="roster-card card" style={tinted(card.entry.colour)}>
          <HeroCardFace hero={card.entry} tier={tierAt(level)} />
        </article>
      );
    case 'monsters':
      return (
        <>
          <MonsterFace monster={card.entry} rank="normal" level={level} />
          <MonsterFace monster={card.entry} rank="master" level={level} />
        </>
      );
    case 'items':
      return <ItemCard item={card.entry} tier={tierAt(level)} />;
    case 'feats':
      return <FeatCard feat={card.entry} />;
  }
}
