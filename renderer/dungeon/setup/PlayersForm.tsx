import type { ReactNode } from 'react';
import type { LocalText } from '../../../shared/core/text.ts';
import type { Bots } from '../../../shared/dungeon/model/setup.ts';
import { useWords } from '../../locales/language.tsx';
import { overlordWords, playerWords } from '../../locales/setup.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Portrait } from '../../ui/Portrait.tsx';
import { Segments } from '../../ui/Segments.tsx';
import { Toggle } from '../../ui/Toggle.tsx';

const OVERLORDS = ['person', 'easy', 'normal', 'hard'] as const;
const HERO_PLAYERS = ['person', 'bot'] as const;

export interface PlayedHero {
  id: string;
  name: LocalText;
  icon: string;
  colour: string | null;
}

/** The two yardsticks of `simulate` are not offered here. */
const SHOWN_AS = {
  person: 'person',
  random: 'easy',
  easy: 'easy',
  normal: 'normal',
  hard: 'hard',
  classic: 'hard',
} as const;

interface Props {
  bots: Bots;
  onChange(bots: Bots): void;
}

export function OverlordPlayer({ bots, onChange }: Props): ReactNode {
  const { t } = useWords();
  const chosen = SHOWN_AS[bots.overlord ?? 'person'];
  return (
    <div className="overlord-player stack" data-player="overlord">
      <Segments
        label={t(playerWords.overlord)}
        values={OVERLORDS}
        value={chosen}
        show={(player) => t(overlordWords[player].label)}
        onChange={(player) => onChange({ ...bots, overlord: player === 'person' ? null : player })}
      />
      <small>{t(overlordWords[chosen].detail)}</small>
      {bots.overlord && (
        <Toggle
          label={t(playerWords.peeking)}
          detail={t(playerWords.peekingDetail)}
          checked={bots.peeking}
          onChange={(peeking) => onChange({ ...bots, peeking })}
        />
      )}
    </div>
  );
}

export function HeroPlayer({ hero, bots, onChange }: Props & { hero: PlayedHero }): ReactNode {
  const { t } = useWords();
  const others = bots.heroes.filter((id) => id !== hero.id);
  return (
    <div className="hero-player" data-player={hero.id}>
      <Segments
        label={t(playerWords.playedBy, { name: hero.name })}
        values={HERO_PLAYERS}
        value={bots.heroes.includes(hero.id) ? 'bot' : 'person'}
        show={(player) => (
          <>
            <Icon name={player === 'bot' ? 'gears' : 'meeple'} /> {t(playerWords[player])}
          </>
        )}
        onChange={(player) => onChange({ ...bots, heroes: player === 'bot' ? [...others, hero.id] : others })}
      />
    </div>
  );
}

/** Who plays the overlord and each hero: a person, or the program. */
export function PlayersForm({ heroes, ...props }: Props & { heroes: readonly PlayedHero[] }): ReactNode {
  const { t, text } = useWords();
  return (
    <div className="stack">
      <b>{t(playerWords.overlord)}</b>
      <OverlordPlayer {...props} />
      {heroes.map((hero) => (
        <div key={hero.id} className="row">
          <Portrait icon={hero.icon} colour={hero.colour} size={32} />
          <b className="grow">{text(hero.name)}</b>
          <HeroPlayer hero={hero} {...props} />
        </div>
      ))}
    </div>
  );
}
