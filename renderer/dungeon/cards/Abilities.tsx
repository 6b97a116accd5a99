import type { ReactNode } from 'react';
import type { AbilityRanks } from '../../../shared/dungeon/model/content/schema.ts';
import { ABILITY_IDS, TIERS, type Tier } from '../../../shared/dungeon/model/content/vocabulary.ts';
import { abilityText } from '../../../shared/dungeon/reference/abilities.ts';
import type { FigureView } from '../../../shared/dungeon/view/schema.ts';
import { useWords } from '../../locales/language.tsx';

type Abilities = FigureView['abilities'];

/** The abilities printed on a card, with the ranks that they have at a tier. */
export function printedAt(tier: Tier, ranks: AbilityRanks = {}): Abilities {
  return ABILITY_IDS.flatMap((id) => {
    const printed = ranks[id];
    const rank = Array.isArray(printed) ? printed[TIERS.indexOf(tier)] : printed;
    return rank ? [{ id, rank }] : [];
  });
}

export function AbilityNames({ abilities }: { abilities: Abilities }): ReactNode {
  const { t } = useWords();
  return abilities.map(({ id, rank }) => (
    <span key={id} className="ability-name" title={t(abilityText[id].description, { rank })}>
      {t(abilityText[id].name, { rank })}
    </span>
  ));
}

export function AbilityTexts({ abilities }: { abilities: Abilities }): ReactNode {
  const { t } = useWords();
  return abilities.map(({ id, rank }) => (
    <span key={id} className="ability-text">
      <b>{t(abilityText[id].name, { rank })}.</b> {t(abilityText[id].description, { rank })}
    </span>
  ));
}
