import { type ReactNode, useState } from 'react';
import { MAX_FREE_DICE } from '../../../shared/dungeon/model/commands.ts';
import { DIE_IDS, type DieId } from '../../../shared/dungeon/model/content/vocabulary.ts';
import { dieWords } from '../../locales/cards.ts';
import { useWords } from '../../locales/language.tsx';
import { rollWords } from '../../locales/referee.ts';
import { Button } from '../../ui/Button.tsx';
import { positioned } from '../../ui/positioned.ts';
import { Toggle } from '../../ui/Toggle.tsx';
import { DicePool } from '../cards/Die.tsx';
import { usePlay } from '../play/play-context.ts';

/** One of the game's dice, or an ordinary one by its number of sides. */
type AnyDie = DieId | number;

const USUAL_SIDES = [2, 3, 4, 6, 8, 10, 12, 20, 100];
const OFFERED: AnyDie[] = [...DIE_IDS, ...USUAL_SIDES];

/** A click on a die adds it to the hand, and a click on one in the hand takes it out. */
export function DiceTools(): ReactNode {
  const { t } = useWords();
  const { view, send } = usePlay();
  const [hand, setHand] = useState<AnyDie[]>([]);
  const [isSecret, setSecret] = useState(false);
  const nameOf = (die: AnyDie): string => (typeof die === 'number' ? `d${die}` : t(dieWords[die]));
  const faceOf = (die: AnyDie): ReactNode =>
    typeof die === 'number' ? nameOf(die) : <DicePool dice={[die]} />;

  function roll(): void {
    send({
      type: 'referee.roll',
      dice: hand.filter((die) => typeof die === 'string'),
      numbered: hand.filter((die) => typeof die === 'number'),
      secret: isSecret && view.seesSecrets,
    });
  }

  return (
    <>
      <div className="free-dice">
        {OFFERED.map((die) => (
          <button
            key={die}
            type="button"
            className="free-die"
            data-add-die={die}
            data-repeats
            title={nameOf(die)}
            aria-label={t(rollWords.add, { die: nameOf(die) })}
            disabled={hand.length >= MAX_FREE_DICE}
            onClick={() => setHand([...hand, die])}
          >
            {faceOf(die)}
          </button>
        ))}
      </div>
      <div className="free-dice felt" data-dice-hand>
        {hand.length === 0 && <small>{t(rollWords.empty)}</small>}
        {positioned(hand).map(([position, die]) => (
          <button
            key={position}
            type="button"
            className="free-die"
            aria-label={t(rollWords.remove, { die: nameOf(die) })}
            onClick={() => setHand(hand.toSpliced(position, 1))}
          >
            {faceOf(die)}
          </button>
        ))}
      </div>
      {view.seesSecrets && <Toggle label={t(rollWords.secret)} checked={isSecret} onChange={setSecret} />}
      <Button
        data-tool="roll"
        className="button-small"
        icon="rolling-dices"
        disabled={hand.length === 0}
        onClick={roll}
      >
        {t(rollWords.roll)}
      </Button>
    </>
  );
}
