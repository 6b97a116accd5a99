import type { ReactNode } from 'react';
import { boardWords } from '../../locales/board.ts';
import { dangerWords } from '../../locales/danger.ts';
import { useWords } from '../../locales/language.tsx';
import { Icon } from '../../ui/Icon.tsx';
import type { Exposure } from './outlook.ts';

const MOST_LISTED = 4;
/** A smaller chance would be written as 0%. */
const LEAST_SHOWN = 0.01;

/** Who could hit a figure on a space before its next turn, and for how much. */
export function Exposed({ exposure }: { exposure: Exposure }): ReactNode {
  const { t, text } = useWords();
  const { perils, victim, wounds, fall, isAfterWalk } = exposure;
  const terms = { who: text(victim.name), where: isAfterWalk ? 'there' : 'here' };
  if (perils.length === 0) {
    return (
      <div className="board-danger" data-danger="0">
        <small className="board-safe">{t(dangerWords.safe, terms)}</small>
      </div>
    );
  }
  const listed = perils.slice(0, perils.length > MOST_LISTED ? MOST_LISTED - 1 : MOST_LISTED);
  return (
    <div className="board-danger" data-danger={perils.length}>
      <b>
        <Icon name="crossed-swords" /> {t(dangerWords.exposed, terms)}
      </b>
      {listed.map(({ attacker, attacks, odds, most }) => (
        <small key={attacker.id} className="board-peril">
          <span>
            {text(attacker.name)}
            {attacks > 1 && ` ×${attacks}`}
          </span>{' '}
          <span>{t(dangerWords.peril, { hit: odds.hit, most })}</span>
        </small>
      ))}
      {perils.length > listed.length && (
        <small>{t(dangerWords.others, { count: perils.length - listed.length })}</small>
      )}
      <small className="board-danger-sum">
        {t(dangerWords.inAll, { wounds: t(boardWords.average, { mean: wounds }) })}
        {fall >= LEAST_SHOWN && <span className="refused"> {t(dangerWords.fall, { share: fall })}</span>}
      </small>
    </div>
  );
}
