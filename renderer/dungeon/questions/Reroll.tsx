import { type ReactNode, useState } from 'react';
import type { QuestionView } from '../../../shared/dungeon/view/schema.ts';
import { useWords } from '../../locales/language.tsx';
import { questionWords } from '../../locales/play.ts';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { KeyedButton } from '../../ui/KeyedButton.tsx';
import { positioned } from '../../ui/positioned.ts';
import { Die } from '../cards/Die.tsx';
import { usePlay } from '../play/play-context.ts';
import { Changes } from './Changes.tsx';

export function Reroll({ question }: { question: Extract<QuestionView, { kind: 'reroll' }> }): ReactNode {
  const { t } = useWords();
  const { view, send } = usePlay();
  const { dice, allowed, suggested, limit } = question;
  const [picked, setPicked] = useState(suggested);

  // At the limit, a new pick pushes out the oldest.
  const toggle = (position: number): void =>
    setPicked(
      picked.includes(position)
        ? picked.filter((each) => each !== position)
        : [...picked, position].slice(-limit),
    );

  const changesWith = (positions: number[]): ReactNode => {
    const wanted = String(positions.toSorted((a, b) => a - b));
    return (
      <Changes changes={view.advice?.rerolls.find((reroll) => String(reroll.dice) === wanted)?.changes} />
    );
  };

  return (
    <div className="question-body">
      <div className="stack tight grow">
        <div className="dice-row">
          {positioned(dice).map(([position, { die, face }]) => (
            <button
              key={position}
              type="button"
              className="die-button"
              data-die-index={position}
              aria-pressed={picked.includes(position)}
              disabled={!allowed.includes(position)}
              onClick={() => toggle(position)}
            >
              <Die die={die} face={view.dieFaces[die][face]} />
              <Icon name="clockwise-rotation" className="die-tick" />
            </button>
          ))}
        </div>
        <small>{t(questionWords.pickDice, { limit: Math.min(limit, allowed.length) })}</small>
      </div>
      {picked.length > 0 && (
        <Button data-keep-roll onClick={() => send({ type: 'reroll', dice: [] })}>
          <span className="offer-words">
            {t(questionWords.keepRoll)}
            {changesWith([])}
          </span>
        </Button>
      )}
      <KeyedButton
        data-command="reroll"
        data-autofocus
        tone="primary"
        chord="Enter"
        onClick={() => send({ type: 'reroll', dice: picked })}
      >
        <span className="offer-words">
          {picked.length > 0 ? t(questionWords.reroll, { count: picked.length }) : t(questionWords.keepRoll)}
          {changesWith(picked)}
        </span>
      </KeyedButton>
    </div>
  );
}
