import type { ReactNode } from 'react';
import type { FigureView } from '../../../shared/dungeon/view/schema.ts';
import { AbilityNames, AbilityTexts } from '../../dungeon/cards/Abilities.tsx';
import { DicePool } from '../../dungeon/cards/Die.tsx';
import { PowerTexts } from '../../dungeon/cards/Powers.tsx';
import { Stat } from '../../dungeon/cards/Stat.tsx';
import { attackWords } from '../../locales/cards.ts';
import { useWords } from '../../locales/language.tsx';

/** What a monster's card adds to its name, life and armour. A brief one names its abilities without their text. */
export function MonsterCard({ figure, isBrief }: { figure: FigureView; isBrief: boolean }): ReactNode {
  const { t, text } = useWords();
  const { attack, abilities, powers } = figure;
  if (!attack) return null;
  return (
    <div className="board-monster" data-monster-card>
      <div className="row">
        <span>{t(attackWords[attack.type])}</span>
        <span className="grow">
          <DicePool dice={attack.dice} />
        </span>
        <Stat name="speed" value={figure.speed} />
      </div>
      {isBrief ? (
        <div className="board-abilities">
          <AbilityNames abilities={abilities} />
          {powers.map(({ key, power }) => (
            <span key={key} className="ability-name">
              {text(power.name)}
            </span>
          ))}
        </div>
      ) : (
        <>
          <AbilityTexts abilities={abilities} />
          <PowerTexts powers={powers.map(({ power }) => power)} />
        </>
      )}
    </div>
  );
}
