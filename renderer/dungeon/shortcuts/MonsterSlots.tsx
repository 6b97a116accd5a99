import type { ReactNode } from 'react';
import { useWords } from '../../locales/language.tsx';
import { monsterWords } from '../../locales/shortcuts.ts';
import { Toggle } from '../../ui/Toggle.tsx';
import { usePointing } from '../offers/usePointing.ts';
import { figureIn, usePlay } from '../play/play-context.ts';
import { useShortcutChoices } from './choices.ts';
import { distantMonsters, monstersToPlay, nextSuggestion } from './monster-offers.ts';
import { ShortcutButton } from './ShortcutButton.tsx';
import { SuggestionLine } from './SuggestionLine.tsx';

export const ACCEPT_KEY = 'A';
export const PLAN_KEY = 'E';

export function RunButton({ className = 'slot', tone }: { className?: string; tone?: 'primary' }): ReactNode {
  const { t } = useWords();
  const { send } = usePlay();
  return (
    <ShortcutButton
      name="run"
      icon="fast-forward-button"
      label={t(monsterWords.run)}
      detail={t(monsterWords.runDetail)}
      chord="G"
      className={className}
      tone={tone ?? 'plain'}
      onClick={() => send({ type: 'playMonsters' })}
    />
  );
}

/** On the overlord's action bar: accept the next suggestion, advance the distant, plan, or run the whole turn. */
export function MonsterSlots(): ReactNode {
  const { t, text } = useWords();
  const { view, send } = usePlay();
  const { setPlanning } = useShortcutChoices();
  const next = nextSuggestion(view);
  const pointing = usePointing(null, next?.figureId);
  const monster = figureIn(view, next?.figureId);
  const count = monstersToPlay(view).length;
  const distant = distantMonsters(view);
  if (!next || !monster || count === 0) return null;
  return (
    <>
      <ShortcutButton
        name="accept"
        icon="check-mark"
        label={t(monsterWords.accept)}
        detail={
          <>
            <b>{text(monster.name)}</b>
            <SuggestionLine suggestion={next} />
          </>
        }
        chord={ACCEPT_KEY}
        {...pointing}
        onClick={() => send({ type: 'playMonsters', figureIds: [next.figureId] })}
      />
      {distant.length > 0 && (
        <ShortcutButton
          name="distant"
          label={t(monsterWords.distant)}
          detail={t(monsterWords.distantDetail, { count: distant.length })}
          chord="D"
          onClick={() => send({ type: 'playMonsters', figureIds: distant })}
        />
      )}
      {count > 1 && (
        <>
          <ShortcutButton
            name="plan"
            icon="flying-flag"
            label={t(monsterWords.plan)}
            detail={t(monsterWords.planDetail)}
            chord={PLAN_KEY}
            onClick={() => setPlanning(true)}
          />
          <RunButton />
        </>
      )}
    </>
  );
}

/** Under the list of monsters, and beside the party for as long as it is on. */
export function AdvanceSwitch(): ReactNode {
  const { t } = useWords();
  const { view, send } = usePlay();
  const isOn = view.monstersAdvance === true;
  if (view.result || view.strength !== null || (!isOn && monstersToPlay(view).length === 0)) return null;
  return (
    <div className="advance-switch" data-advance title={t(monsterWords.unaskedDetail)}>
      <Toggle
        label={t(monsterWords.unasked)}
        checked={isOn}
        onChange={(on) => send({ type: 'letMonstersAdvance', on })}
      />
    </div>
  );
}
