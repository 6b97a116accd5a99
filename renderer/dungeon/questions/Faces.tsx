import { type ReactNode, useState } from 'react';
import type { DieId } from '../../../shared/dungeon/model/content/vocabulary.ts';
import { dieWords } from '../../locales/cards.ts';
import { useWords } from '../../locales/language.tsx';
import { questionWords } from '../../locales/play.ts';
import { Icon } from '../../ui/Icon.tsx';
import { KeyedButton } from '../../ui/KeyedButton.tsx';
import { positioned } from '../../ui/positioned.ts';
import { Die } from '../cards/Die.tsx';
import { usePlay } from '../play/play-context.ts';

/** Physical dice: a row of faces for each die, on which to click the one that came up. */
export function Faces({ dice }: { dice: DieId[] }): ReactNode {
  const { t } = useWords();
  const { view, send } = usePlay();
  const [picked, setPicked] = useState<(number | null)[]>(dice.map(() => null));
  const afterMiss = view.advice?.afterMiss ?? 'all';
  const missesEarly = (faces: (number | null)[]): boolean =>
    afterMiss !== 'all' &&
    dice.some((die, position) => die !== 'stealth' && view.dieFaces[die][faces[position] ?? -1]?.miss);
  const missing = missesEarly(picked) ? 0 : picked.filter((face) => face === null).length;

  function pick(position: number, index: number): void {
    const faces = picked.with(position, index);
    setPicked(faces);
    const maySurge = dice.some(
      (die, other) => faces[other] === null && view.dieFaces[die].some(({ surges }) => surges),
    );
    const isOver = missesEarly(faces) && !missesEarly(picked) && (afterMiss === 'none' || !maySurge);
    if (isOver) send({ type: 'faces', faces });
  }

  return (
    <>
      <div className="face-rows scrolls">
        {positioned(dice).map(([position, die]) => (
          <fieldset
            key={position}
            data-die-index={position}
            data-answered={picked[position] !== null}
            aria-label={t(dieWords[die])}
          >
            {positioned(view.dieFaces[die]).map(([index, face]) => (
              <button
                key={index}
                type="button"
                className="die-button"
                data-face={index}
                aria-pressed={picked[position] === index}
                onClick={() => pick(position, index)}
              >
                <Die die={die} face={face} />
                <Icon name="check-mark" className="die-tick" />
              </button>
            ))}
          </fieldset>
        ))}
      </div>
      <div className="row">
        <small className="grow">
          {t(
            missesEarly(picked) && afterMiss === 'surges'
              ? questionWords.onlySurges
              : questionWords.pickFaces,
          )}
        </small>
        <KeyedButton
          data-command="faces"
          tone="primary"
          chord="Enter"
          disabled={missing > 0}
          onClick={() => send({ type: 'faces', faces: picked })}
        >
          {missing > 0 ? t(questionWords.facesLeft, { count: missing }) : t(questionWords.confirmFaces)}
        </KeyedButton>
      </div>
    </>
  );
}
