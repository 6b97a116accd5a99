import type { ComponentProps, ReactNode } from 'react';
import type { Message } from '../../../shared/core/message.ts';
import type { RosterHero } from '../../../shared/dungeon/campaign/records.ts';
import { Traits } from '../../dungeon/cards/Stat.tsx';
import { useWords } from '../../locales/language.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { tinted } from '../../ui/Portrait.tsx';
import { HeroFace, troubleOf } from '../HeroFace.tsx';

interface Props extends ComponentProps<'button'> {
  hero: RosterHero;
  absences: Record<string, Message>;
}

export function RosterCard({ hero, absences, ...button }: Props): ReactNode {
  const { text } = useWords();
  return (
    <button
      type="button"
      className="veteran card"
      style={tinted(hero.cards.sheet.colour)}
      data-veteran={hero.hero}
      {...button}
    >
      <HeroFace hero={hero} trouble={troubleOf(absences, hero)} />
      <span className="veteran-gear">
        <Traits traits={hero.traits} />
        {hero.cards.items.map(({ id, icon, name, source }) => (
          <span key={id} role="img" data-source={source} title={text(name)} aria-label={text(name)}>
            <Icon name={icon} />
          </span>
        ))}
      </span>
    </button>
  );
}
