import type { ReactNode } from 'react';
import { useWords } from '../../locales/language.tsx';
import { barWords } from '../../locales/play.ts';
import { marchWords } from '../../locales/shortcuts.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Portrait } from '../../ui/Portrait.tsx';
import { colourOf } from '../play/figure-colour.ts';
import { figureIn, usePlay } from '../play/play-context.ts';
import { SIDE_ICONS } from '../play/side-icons.ts';
import { mayMarch } from '../shortcuts/march-offers.ts';

const ALLOWANCE_ICONS = { movement: 'walking-boot', attacks: 'crossed-swords', orders: 'flying-flag' };

function Allowance({ name, count }: { name: keyof typeof ALLOWANCE_ICONS; count: number }): ReactNode {
  const label = useWords().t(barWords[name]);
  return (
    <span className="allowance" data-allowance={name} data-count={count} title={label}>
      <Icon name={ALLOWANCE_ICONS[name]} />
      <span className="visually-hidden">{label}</span>
      <b>{count}</b>
    </span>
  );
}

/** Who is playing and what they have left, or else what to do next. */
export function TurnStatus(): ReactNode {
  const { t, text } = useWords();
  const { view } = usePlay();
  const { turn, phase } = view;
  const figure = figureIn(view, turn?.figureId);
  if (!turn || !figure) {
    const heroDetail = mayMarch(view) ? marchWords.invite : barWords.pickHeroDetail;
    return (
      <div className="turn-status">
        <Icon name={SIDE_ICONS[phase]} />
        <p>
          <b>{t(phase === 'heroes' ? barWords.pickHero : barWords.pickMonster)}</b>
          <small>{t(phase === 'heroes' ? heroDetail : barWords.pickMonsterDetail)}</small>
        </p>
      </div>
    );
  }
  const undeclared = view.offers.some((offer) => offer.command.type === 'declare' && !offer.refusal);
  return (
    <div className="turn-status" data-active-figure={figure.id}>
      <Portrait icon={figure.icon} picture={figure.picture} colour={colourOf(figure)} size={42} />
      <p>
        <b>{text(figure.name)}</b>
        {undeclared ? (
          <small>{t(barWords.undeclared)}</small>
        ) : (
          <span className="row">
            <Allowance name="movement" count={turn.movement} />
            <Allowance name="attacks" count={turn.attacks} />
            {turn.orders > 0 && <Allowance name="orders" count={turn.orders} />}
          </span>
        )}
      </p>
    </div>
  );
}
