import type { ReactNode } from 'react';
import { describeAbility, printedAt } from '../../../shared/dungeon/reference/card-text.ts';
import type { FigureView } from '../../../shared/dungeon/view/schema.ts';
import { useWords } from '../../locales/language.tsx';

export { printedAt };

type Abilities = FigureView['abilities'];

export function AbilityNames({ abilities }: { abilities: Abilities }): ReactNode {
  const { language } = useWords();
  return abilities.map((ability) => {
    const { name, description } = describeAbility(ability, language);
    return (
      <span key={ability.id} className="ability-name" title={description}>
        {name}
      </span>
    );
  });
}

export function AbilityTexts({ abilities }: { abilities: Abilities }): ReactNode {
  const { language } = useWords();
  return abilities.map((ability) => {
    const { name, description } = describeAbility(ability, language);
    return (
      <span key={ability.id} className="ability-text">
        <b>{name}.</b> {description}
      </span>
    );
  });
}
