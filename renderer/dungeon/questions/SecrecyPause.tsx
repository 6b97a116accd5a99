import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import type { DungeonView } from '../../../shared/dungeon/view/schema.ts';
import { useLatest } from '../../host/useNotice.ts';
import { useWords } from '../../locales/language.tsx';
import { questionWords } from '../../locales/play.ts';
import { KeyedButton } from '../../ui/KeyedButton.tsx';
import { heroesWithoutPhone, waitsForOneOf } from '../play/heroes-at-host.ts';
import { usePlay } from '../play/play-context.ts';
import { usefulAnswers } from './answers.ts';

/** On a screen that the overlord sees, the wait is the same whatever the hand, and long enough to ask for a look. */
const SECONDS_IN_THE_OPEN = 8;
/** On a hero's own screen it is about as long as declining a card takes, and as uneven. */
const secondsInPrivate = (): number => 2 + 3 * Math.random();
const TICK_SECONDS = 0.25;

const isCurtained = ({ question }: DungeonView): boolean => question?.kind === 'choice' && question.curtained;

function Countdown(): ReactNode {
  const { t } = useWords();
  const { view, take } = usePlay();
  const [left, setLeft] = useState<number | null>(() =>
    isCurtained(view) ? SECONDS_IN_THE_OPEN : secondsInPrivate(),
  );
  const tick = useEffectEvent(() => {
    if (left === null || document.querySelector('.modal, .menu')) return;
    setLeft(left > TICK_SECONDS ? left - TICK_SECONDS : null);
    const [only] = usefulAnswers(view);
    if (left <= TICK_SECONDS && only) take(only.offer);
  });
  useEffect(() => {
    const timer = setInterval(tick, TICK_SECONDS * 1000);
    return () => clearInterval(timer);
  }, []);
  if (left === null) return null;
  return (
    <p className="row secrecy-pause" data-passing>
      <small className="grow">
        {t(isCurtained(view) ? questionWords.goesOn : questionWords.onlyForSecrecy, {
          seconds: Math.ceil(left),
        })}
      </small>
      <KeyedButton className="button-small" data-wait chord="W" onClick={() => setLeft(null)}>
        {t(questionWords.wait)}
      </KeyedButton>
    </p>
  );
}

/** Passes a pause that offers nothing to decide. A screen that hides the hand does so only for a hero played there. */
export function SecrecyPause(): ReactNode {
  const { view } = usePlay();
  const { guests = [] } = useLatest('company')?.company ?? {};
  if (!view.advice?.passes) return null;
  const isPlayedHere = view.seat === 'table' && waitsForOneOf(view, heroesWithoutPhone(view, guests));
  return (!isCurtained(view) || (isPlayedHere && !view.advice.grave)) && <Countdown key={view.seat} />;
}
