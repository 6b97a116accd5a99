import type { MouseEvent, ReactNode } from 'react';
import type { FigureView } from '../../../shared/dungeon/view/schema.ts';
import { isJustPicked } from '../../board/offers/just-picked.ts';
import { useWords } from '../../locales/language.tsx';
import { playWords } from '../../locales/play.ts';
import { monsterWords } from '../../locales/shortcuts.ts';
import { Portrait } from '../../ui/Portrait.tsx';
import { Stat } from '../cards/Stat.tsx';
import { activationOf, offerAttributes } from '../offers/offers.ts';
import { usePointing } from '../offers/usePointing.ts';
import { colourOf } from '../play/figure-colour.ts';
import { usePlay } from '../play/play-context.ts';
import { useShortcutChoices } from '../shortcuts/choices.ts';
import { monstersToPlay, suggestionOf } from '../shortcuts/monster-offers.ts';
import { SuggestionLine } from '../shortcuts/SuggestionLine.tsx';

function MonsterRow({ monster, isSelectable }: { monster: FigureView; isSelectable: boolean }): ReactNode {
  const { t, text } = useWords();
  const { view, take, inspect } = usePlay();
  const pointing = usePointing(null, monster.id);
  const offer = activationOf(view, monster.id);
  const { planning, selected, toggle } = useShortcutChoices();
  const suggestion = suggestionOf(view, monster.id);

  function pick({ shiftKey }: MouseEvent): void {
    if (isSelectable && (shiftKey || planning || selected.length > 0)) toggle(monster.id);
    else if (offer) take(offer);
    else if (!isJustPicked(view, monster.id)) inspect(monster.id);
  }

  return (
    <li>
      {isSelectable && (
        <label>
          <input
            type="checkbox"
            aria-label={t(monsterWords.select, { name: monster.name })}
            data-select={monster.id}
            checked={selected.includes(monster.id)}
            onChange={() => toggle(monster.id)}
          />
        </label>
      )}
      <button
        type="button"
        className="monster-row"
        aria-current={view.turn?.figureId === monster.id}
        onClick={pick}
        {...(offer && offerAttributes(offer))}
        {...pointing}
      >
        <Portrait icon={monster.icon} picture={monster.picture} colour={colourOf(monster)} size={26} />
        <span className="grow">
          {text(monster.name)}
          {suggestion && <SuggestionLine suggestion={suggestion} />}
        </span>
        <Stat name="life" value={monster.life} />
      </button>
    </li>
  );
}

export function MonsterList(): ReactNode {
  const { t } = useWords();
  const { view } = usePlay();
  const isSelectable = monstersToPlay(view).length > 0;
  const waiting = view.figures.filter(
    ({ side, done, hidden, object }) => side === 'overlord' && !done && !hidden && !object,
  );
  return (
    <section className="monster-list" data-monster-list>
      <h2 className="caption">{t(playWords.monsters)}</h2>
      {waiting.length === 0 && <p className="muted">{t(playWords.noMonsters)}</p>}
      <ul>
        {waiting.map((monster) => (
          <MonsterRow key={monster.id} monster={monster} isSelectable={isSelectable} />
        ))}
      </ul>
    </section>
  );
}
