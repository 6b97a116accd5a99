import type { ReactNode } from 'react';
import { useWords } from '../../locales/language.tsx';
import { monsterWords } from '../../locales/shortcuts.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Portrait } from '../../ui/Portrait.tsx';
import { useShortcut } from '../../ui/useShortcut.ts';
import { OfferButton } from '../offers/OfferButton.tsx';
import { usePlay } from '../play/play-context.ts';
import { useShortcutChoices } from './choices.ts';
import { ACCEPT_KEY, PLAN_KEY, RunButton } from './MonsterSlots.tsx';
import { monstersToPlay, possibleTargets, sendingOffer } from './monster-offers.ts';
import { ShortcutButton } from './ShortcutButton.tsx';

function TargetSlots(): ReactNode {
  const { say } = useWords();
  const { view } = usePlay();
  const { selected, planning } = useShortcutChoices();
  const party = view.figures.filter(({ side }) => side === 'heroes');
  return possibleTargets(view).map((hero) => {
    const offer = sendingOffer(selected, hero, planning);
    return (
      <OfferButton
        key={hero.id}
        offer={offer}
        className="slot slot-target"
        chord={String(party.indexOf(hero) + 1)}
        title={say(offer.label)}
      >
        <Portrait icon={hero.icon} picture={hero.picture} colour={hero.colour} size={36} />
        <span className="visually-hidden">{say(offer.label)}</span>
      </OfferButton>
    );
  });
}

function PlanSlots(): ReactNode {
  const { t } = useWords();
  const { send } = usePlay();
  const { selected: figureIds } = useShortcutChoices();
  return (
    <>
      <ShortcutButton
        name="stay"
        icon="halt"
        label={t(monsterWords.stay)}
        detail={t(monsterWords.stayDetail)}
        onClick={() => send({ type: 'planMonsters', figureIds, to: 'stay' })}
      />
      <ShortcutButton
        name="reset"
        icon="cycle"
        label={t(monsterWords.reset)}
        detail={t(monsterWords.resetDetail)}
        onClick={() => send({ type: 'planMonsters', figureIds })}
      />
    </>
  );
}

/** Takes the action bar's place while the overlord plans, or has monsters selected. */
export function OrderBar(): ReactNode {
  const { t } = useWords();
  const { view, send } = usePlay();
  const { planning, setPlanning, selected, select } = useShortcutChoices();
  const count = selected.length;
  useShortcut(PLAN_KEY, () => setPlanning(!planning));
  const advice = !planning
    ? monsterWords.pickTarget
    : count > 0
      ? monsterWords.pickOrder
      : monsterWords.pickMonsters;
  return (
    <section className="action-bar order-bar" aria-label={t(monsterWords.barLabel)} data-planning={planning}>
      <div className="turn-status" role="status">
        <Icon name={planning ? 'flying-flag' : 'check-mark'} />
        <p>
          <b>{count > 0 ? t(monsterWords.selected, { count }) : t(monsterWords.planning)}</b>
          <small>{t(advice)}</small>
        </p>
      </div>
      {count > 0 && <TargetSlots />}
      {count > 0 && planning && <PlanSlots />}
      {count > 0 && !planning && (
        <ShortcutButton
          name="accept"
          icon="check-mark"
          label={t(monsterWords.accept)}
          detail={t(monsterWords.acceptSelected)}
          chord={ACCEPT_KEY}
          onClick={() => send({ type: 'playMonsters', figureIds: selected })}
        />
      )}
      {(count === 0 || !planning) && (
        <ShortcutButton
          name="all"
          icon="minions"
          label={t(monsterWords.all)}
          detail={t(monsterWords.allDetail)}
          onClick={() => select(monstersToPlay(view).map(({ id }) => id))}
        />
      )}
      <ShortcutButton
        name="back"
        icon="return-arrow"
        label={t(monsterWords.back)}
        detail={planning && count === 0 && t(monsterWords.backDetail)}
        chord="Escape"
        onClick={() => (count > 0 ? select([]) : setPlanning(false))}
      />
      {planning && <RunButton className="bar-end" tone="primary" />}
    </section>
  );
}
