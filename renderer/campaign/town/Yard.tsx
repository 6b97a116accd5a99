import type { ReactNode } from 'react';
import type { RosterHero } from '../../../shared/dungeon/campaign/records.ts';
import { heldBy } from '../../../shared/dungeon/campaign/town/gear.ts';
import { ATTACK_TYPES, type AttackType } from '../../../shared/dungeon/model/content/vocabulary.ts';
import { MAX_TRAIT_DICE, TRAINED_DICE, TRAINING } from '../../../shared/dungeon/model/prices.ts';
import { equippedItems } from '../../../shared/dungeon/rules/figures/equipment.ts';
import { DicePool } from '../../dungeon/cards/Die.tsx';
import { Stat } from '../../dungeon/cards/Stat.tsx';
import { yardWords } from '../../locales/campaign.ts';
import { attackWords } from '../../locales/cards.ts';
import { useWords } from '../../locales/language.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { upTo } from '../../ui/positioned.ts';
import { Guarded } from '../Guarded.tsx';
import { RuleLink } from '../RuleLink.tsx';
import { useVisit } from './town-context.ts';
import { useTownActions } from './useTownActions.ts';

const EMBLEMS: Record<AttackType, string> = {
  melee: 'sword-brandish',
  ranged: 'bow-arrow',
  magic: 'crystal-wand',
};

function Discipline({ hero, type }: { hero: RosterHero; type: AttackType }): ReactNode {
  const { t } = useWords();
  const doing = useTownActions(hero);
  const inHand = equippedItems(useVisit().pack, heldBy(hero)).some(({ weapon }) => weapon?.type === type);
  const dice = hero.traits[type];
  return (
    <li className="discipline card stack" data-trait={type} data-in-hand={inHand}>
      <Icon name={EMBLEMS[type]} className="emblem" />
      <h2>{t(attackWords[type])}</h2>
      <small>{inHand && t(yardWords.inHand)}</small>
      <div className="discipline-dice">
        <DicePool dice={dice} />
        {upTo(Math.max(0, MAX_TRAIT_DICE - dice.length)).map((socket) => (
          <span key={socket} className="die-socket" />
        ))}
      </div>
      {TRAINED_DICE.map((die) => (
        <Guarded key={die} data-train={die} className="die-deal" {...doing({ kind: 'train', type, die })}>
          <DicePool dice={[die]} />
          <span className="grow">{t(yardWords[die])}</span>
          <Stat name="coins" value={TRAINING[die].price} />
        </Guarded>
      ))}
    </li>
  );
}

export function Yard({ hero }: { hero: RosterHero }): ReactNode {
  const { t } = useWords();
  return (
    <section className="counter town-panel stack grow">
      <h1 className="flourished">{t(yardWords.heading)}</h1>
      <p>
        {t(yardWords.intro)}
        <RuleLink rule="V10.4" />
      </p>
      <ul className="disciplines">
        {ATTACK_TYPES.map((type) => (
          <Discipline key={type} hero={hero} type={type} />
        ))}
      </ul>
    </section>
  );
}
