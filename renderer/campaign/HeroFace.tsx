import type { ReactNode } from 'react';
import type { Message } from '../../shared/core/message.ts';
import type { RosterHero } from '../../shared/dungeon/campaign/records.ts';
import { Stat } from '../dungeon/cards/Stat.tsx';
import { rosterWords } from '../locales/campaign.ts';
import { useWords } from '../locales/language.tsx';
import { Portrait } from '../ui/Portrait.tsx';

export type Trouble = 'away' | 'fallen' | 'buried' | 'unconscious' | 'overloaded' | 'unarmed';

export function absenceOf(absences: Record<string, Message>, { id }: RosterHero): Message | null {
  return Object.entries(absences).find(([heroId]) => heroId === id)?.[1] ?? null;
}

export function troubleOf(absences: Record<string, Message>, hero: RosterHero): Trouble | null {
  if (hero.fate !== 'alive') return hero.fate;
  return absenceOf(absences, hero) && 'away';
}

interface Props {
  hero: RosterHero;
  trouble: Trouble | null;
  size?: number;
}

/** A hero at a glance: portrait, name, level, purse, and whatever is amiss. */
export function HeroFace({ hero, trouble, size = 48 }: Props): ReactNode {
  const { t, text } = useWords();
  const { name, icon, picture, colour } = hero.cards.sheet;
  return (
    <span className="hero-face" data-fate={hero.fate}>
      <Portrait icon={icon} picture={picture} colour={colour} size={size} />
      <span className="grow">
        <strong>
          {text(name)} {hero.player && <small>{hero.player}</small>}
        </strong>
        <span className="hero-facts">
          <span data-level={hero.level}>{t(rosterWords.level, { level: hero.level })}</span>
          <Stat name="coins" value={hero.coins} />
        </span>
        {trouble && <em data-trouble={trouble}>{t(rosterWords[trouble])}</em>}
      </span>
    </span>
  );
}
