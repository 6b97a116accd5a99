import type { ReactNode } from 'react';
import type { HeroCard } from '../../../shared/dungeon/model/content/schema.ts';
import {
  ATTACK_TYPES,
  type AttackType,
  BOXES,
  type Box,
} from '../../../shared/dungeon/model/content/vocabulary.ts';
import { attackWords } from '../../locales/cards.ts';
import { useWords } from '../../locales/language.tsx';
import { heroFilterWords as words } from '../../locales/setup.ts';
import { Segments } from '../../ui/Segments.tsx';

export interface HeroFilter {
  attack: AttackType | 'all';
  /** `own` heroes come from a pack, and from no box. */
  box: Box | 'own' | 'all';
}

export const ANY_HERO: HeroFilter = { attack: 'all', box: 'all' };

/** A hero counts for each type of attack in which it has the most dice. */
export const passes = ({ traits, box }: HeroCard, filter: HeroFilter): boolean =>
  (filter.attack === 'all' || traits[filter.attack] === Math.max(...Object.values(traits))) &&
  (filter.box === 'all' || filter.box === (box ?? 'own'));

interface Props {
  heroes: readonly HeroCard[];
  value: HeroFilter;
  onChange(filter: HeroFilter): void;
}

export function HeroFilters({ heroes, value, onChange }: Props): ReactNode {
  const { t } = useWords();
  const boxes = (['all', ...BOXES, 'own'] as const).filter((box) =>
    heroes.some((hero) => passes(hero, { ...ANY_HERO, box })),
  );
  return (
    <>
      <Segments<HeroFilter['attack']>
        className="hero-attacks"
        label={t(words.attack)}
        values={['all', ...ATTACK_TYPES]}
        value={value.attack}
        show={(attack) => t(attack === 'all' ? words.anyAttack : attackWords[attack])}
        onChange={(attack) => onChange({ ...value, attack })}
      />
      <select
        className="search-field"
        data-hero-box
        aria-label={t(words.box)}
        value={value.box}
        onChange={({ target }) =>
          onChange({ ...value, box: boxes.find((box) => box === target.value) ?? 'all' })
        }
      >
        {boxes.map((box) => (
          <option key={box} value={box}>
            {t(words.boxes[box])}
          </option>
        ))}
      </select>
    </>
  );
}
