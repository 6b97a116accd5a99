import type { ReactNode } from 'react';
import type { AttackType, DieId } from '../../../shared/dungeon/model/content/vocabulary.ts';
import { MAX_TRAIT_DICE, TRAINED_DICE } from '../../../shared/dungeon/model/prices.ts';
import { DicePool } from '../../dungeon/cards/Die.tsx';
import { attackWords, dieWords } from '../../locales/cards.ts';
import { useWords } from '../../locales/language.tsx';
import { formWords, sheetFormWords } from '../../locales/paper.ts';
import { Button } from '../../ui/Button.tsx';
import { positioned } from '../../ui/positioned.ts';

interface Props {
  type: AttackType;
  dice: DieId[];
  onChange(dice: DieId[]): void;
}

/** One trait: a click on a die takes it off, and each button adds one. */
export function PowerDiceField({ type, dice, onChange }: Props): ReactNode {
  const { t } = useWords();
  const isFull = dice.length >= MAX_TRAIT_DICE;
  const named = (die: DieId): string =>
    t(sheetFormWords.dice, { type: attackWords[type], die: dieWords[die] });
  return (
    <div className="power-dice-field row" data-trait={type}>
      <span>{t(attackWords[type])}</span>
      <span className="row grow">
        {positioned(dice).map(([position, die]) => (
          <button
            key={position}
            type="button"
            data-remove-die={die}
            data-repeats
            aria-label={t(formWords.remove, { item: named(die) })}
            onClick={() => onChange(dice.toSpliced(position, 1))}
          >
            <DicePool dice={[die]} />
          </button>
        ))}
      </span>
      {TRAINED_DICE.map((die) => (
        <Button
          key={die}
          className="button-small"
          data-add-die={die}
          data-repeats
          disabled={isFull}
          aria-label={t(sheetFormWords.add, { die: named(die) })}
          onClick={() => onChange([...dice, die])}
        >
          +<DicePool dice={[die]} />
        </Button>
      ))}
    </div>
  );
}
