import type { ReactNode } from 'react';
import type { Item, Weapon } from '../../../shared/dungeon/model/content/schema.ts';
import type { Tier } from '../../../shared/dungeon/model/content/vocabulary.ts';
import { itemEffectTexts, itemKindText } from '../../../shared/dungeon/reference/card-text.ts';
import { faceWords, itemWords } from '../../locales/cards.ts';
import { useWords } from '../../locales/language.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { positioned, upTo } from '../../ui/positioned.ts';
import { AbilityNames, printedAt } from './Abilities.tsx';
import { DicePool, Surge } from './Die.tsx';

function WeaponLines({ weapon, tier }: { weapon: Weapon; tier: Tier }): ReactNode {
  const { t } = useWords();
  const offHand = printedAt(tier, weapon.offHand);
  return (
    <>
      <p className="wrap">
        <DicePool dice={weapon.dice} />
        <span>
          <AbilityNames abilities={printedAt(tier, weapon.abilities)} />
        </span>
      </p>
      {positioned(weapon.surges).map(([position, { cost, gives }]) => (
        <p key={position}>
          <span
            role="img"
            aria-label={t(faceWords.surges, { count: cost })}
            title={t(faceWords.surges, { count: cost })}
          >
            {upTo(cost).map((bolt) => (
              <Surge key={bolt} />
            ))}
          </span>{' '}
          <AbilityNames abilities={printedAt(tier, gives)} />
        </p>
      ))}
      {offHand.length > 0 && (
        <p>
          <span className="muted">{t(itemWords.offHand)}</span> <AbilityNames abilities={offHand} />
        </p>
      )}
    </>
  );
}

interface Props {
  item: Item;
  tier: Tier;
  /** What can be done with it. */
  children?: ReactNode;
}

export function ItemCard({ item, tier, children }: Props): ReactNode {
  const { t, text, language } = useWords();
  return (
    <article
      className="item-card card"
      data-item={item.id}
      data-source={item.source}
      aria-label={text(item.name)}
    >
      <header title={item.flavour && text(item.flavour)}>
        <Icon name={item.icon} />
        <div>
          <h4>{text(item.name)}</h4>
          <small>{itemKindText(item, language)}</small>
        </div>
      </header>
      {item.weapon && <WeaponLines weapon={item.weapon} tier={tier} />}
      {itemEffectTexts(item, language).map((effect) => (
        <p key={effect}>{effect}</p>
      ))}
      {item.abilities && (
        <p>
          <AbilityNames abilities={printedAt(tier, item.abilities)} />
        </p>
      )}
      {item.cursed && (
        <p className="item-curse">
          <Icon name="cursed-star" /> {t(itemWords.cursed)}
        </p>
      )}
      {children && <footer>{children}</footer>}
    </article>
  );
}
