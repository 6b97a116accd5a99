import type { ReactNode } from 'react';
import type { FigureView } from '../../../shared/dungeon/view/schema.ts';
import { isJustPicked } from '../../board/offers/just-picked.ts';
import { useWords } from '../../locales/language.tsx';
import { playWords } from '../../locales/play.ts';
import { Portrait } from '../../ui/Portrait.tsx';
import { Stat } from '../cards/Stat.tsx';
import { activationOf, offerAttributes } from '../offers/offers.ts';
import { usePointing } from '../offers/usePointing.ts';
import { colourOf } from '../play/figure-colour.ts';
import { usePlay } from '../play/play-context.ts';

function MonsterRow({ monster }: { monster: FigureView }): ReactNode {
  const { text } = useWords();
  const { view, take, inspect } = usePlay();
  const pointing = usePointing(null, monster.id);
  const offer = activationOf(view, monster.id);

  function pick(): void {
    if (offer) take(offer);
    else if (!isJustPicked(view, monster.id)) inspect(monster.id);
  }

  return (
    <li>
      <button
        type="button"
        className="monster-row"
        aria-current={view.turn?.figureId === monster.id}
        onClick={pick}
        {...(offer && offerAttributes(offer))}
        {...pointing}
      >
        <Portrait icon={monster.icon} picture={monster.picture} colour={colourOf(monster)} size={26} />
        <span className="grow">{text(monster.name)}</span>
        <Stat name="life" value={monster.life} />
      </button>
    </li>
  );
}

export function MonsterList(): ReactNode {
  const { t } = useWords();
  const waiting = usePlay().view.figures.filter(
    ({ side, done, hidden }) => side === 'overlord' && !done && !hidden,
  );
  return (
    <section className="monster-list" data-monster-list>
      <h2 className="caption">{t(playWords.monsters)}</h2>
      {waiting.length === 0 && <p className="muted">{t(playWords.noMonsters)}</p>}
      <ul>
        {waiting.map((monster) => (
          <MonsterRow key={monster.id} monster={monster} />
        ))}
      </ul>
    </section>
  );
}
