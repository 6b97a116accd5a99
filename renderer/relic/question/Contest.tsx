import type { ReactNode } from 'react';
import { BASIS_NAMES } from '../../../shared/relic/content/words.ts';
import type { ContestView, Side } from '../../../shared/relic/view/schema.ts';
import { useWords } from '../../locales/language.tsx';
import { relicTableWords as words } from '../../locales/relic.ts';
import { Icon } from '../../ui/Icon.tsx';
import { tinted } from '../../ui/Portrait.tsx';
import { positioned, upTo } from '../../ui/positioned.ts';
import { Die } from '../cards/Die.tsx';
import { STATS } from '../look.ts';
import { useRelic } from '../table/relic-context.ts';

function Score({ side, hasWon }: { side: Side; hasWon: boolean }): ReactNode {
  const { name, terms, dice, owed, substitute } = side;
  const { text } = useWords();
  const total = [...dice, ...terms.map(({ n }) => n)].reduce((sum, n) => sum + n, 0);
  return (
    <div className="relic-score" data-won={hasWon}>
      <strong>{text(name)}</strong>
      <b data-total>{owed > 0 ? `${total}+` : total}</b>
      <span className="wrap">
        {positioned(dice).map(([position, face]) => (
          <Die key={`${position} ${face}`} face={face} isCard={position === substitute} />
        ))}
        {upTo(owed).map((position) => (
          <Die key={position} face={null} />
        ))}
        {positioned(terms).map(([position, { name: source, n }]) => (
          <span key={position} className="chip">
            <b>{n < 0 ? `−${-n}` : `+${n}`}</b> {text(source)}
          </span>
        ))}
      </span>
    </div>
  );
}

/** The odds first, and the sums after. */
export function Contest({ contest: { on, target, sides, outcome } }: { contest: ContestView }): ReactNode {
  const { t } = useWords();
  const odds = useRelic().view.offers.find(({ id }) => id === 'roll')?.odds;
  const victor = sides[outcome === 'win' ? 0 : 1];
  // Between two players, "Victory" would not say whose.
  const isNamed =
    (outcome === 'win' || outcome === 'loss') &&
    victor !== undefined &&
    sides[1]?.who !== null &&
    target === null;
  return (
    <section
      className="relic-contest relic-panel"
      data-outcome={outcome ?? 'open'}
      style={tinted(STATS[on].colour)}
    >
      <h2>
        <Icon name={STATS[on].icon} />
        <span className="grow">
          {t(target === null ? words.battle : words.test, { on: BASIS_NAMES[on], target: target ?? 0 })}
        </span>
        {outcome && !isNamed && (
          <em>{t(target === null ? words.outcome : words.testOutcome, { outcome })}</em>
        )}
      </h2>
      {positioned(sides).map(([position, side]) => (
        <Score key={position} side={side} hasWon={outcome === (position === 0 ? 'win' : 'loss')} />
      ))}
      {isNamed && <b className="relic-victor">{t(words.victor, { who: victor.name })}</b>}
      {!outcome && odds !== undefined && (
        <p className="relic-chance" style={{ backgroundSize: `${odds * 100}% 100%` }}>
          {t(words.chance, { odds })}
        </p>
      )}
    </section>
  );
}
