import type { ReactNode } from 'react';
import type { AttackType, DieId } from '../../../shared/dungeon/model/content/vocabulary.ts';
import { ATTACK_TYPES } from '../../../shared/dungeon/model/content/vocabulary.ts';
import { STAT_ICONS, type StatName } from '../../../shared/dungeon/reference/card-icons.ts';
import { attackWords, statWords } from '../../locales/cards.ts';
import { useWords } from '../../locales/language.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { DicePool } from './Die.tsx';

export { STAT_ICONS, type StatName };

interface StatProps {
  name: StatName;
  value: ReactNode;
  /** Writes the name under the value. Otherwise only screen readers and the pointer get it. */
  labelled?: boolean;
}

export function Stat({ name, value, labelled = false }: StatProps): ReactNode {
  const label = useWords().t(statWords[name]);
  return (
    <span className={labelled ? 'stat stat-labelled' : 'stat'} data-stat={name} title={label}>
      <Icon name={STAT_ICONS[name]} />
      <b>{value}</b>
      <small className={labelled ? '' : 'visually-hidden'}>{label}</small>
    </span>
  );
}

/** A hero's power dice, for each type of attack that has some. */
export function Traits({ traits }: { traits: Record<AttackType, readonly DieId[]> }): ReactNode {
  const { t } = useWords();
  return (
    <span className="traits">
      {ATTACK_TYPES.filter((type) => traits[type].length > 0).map((type) => (
        <span key={type}>
          {t(attackWords[type])} <DicePool dice={traits[type]} />
        </span>
      ))}
    </span>
  );
}
