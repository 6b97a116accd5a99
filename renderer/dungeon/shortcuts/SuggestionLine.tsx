import type { ReactNode } from 'react';
import type { Suggestion } from '../../../shared/dungeon/view/schema.ts';
import { useWords } from '../../locales/language.tsx';
import { suggestionWords } from '../../locales/shortcuts.ts';
import { Icon } from '../../ui/Icon.tsx';
import { figureIn, usePlay } from '../play/play-context.ts';

/** What a monster would do, in a few words. A flag marks what the overlord has planned. */
export function SuggestionLine({ suggestion }: { suggestion: Suggestion }): ReactNode {
  const { t } = useWords();
  const { view } = usePlay();
  const { attack, commands, targetId, to } = suggestion;
  const target = figureIn(view, attack?.targetId ?? targetId);
  const isPlanned = targetId !== null || to !== null;

  function words(): string {
    if (attack && target) {
      const others = attack.victims.length - 1;
      return t(suggestionWords.attacks, { target: target.name, others, hit: attack.odds.hit });
    }
    if (commands.some(({ type }) => type === 'door')) return t(suggestionWords.opens);
    if (commands.length === 0) return t(suggestionWords.waits);
    return target ? t(suggestionWords.pursues, { target: target.name }) : t(suggestionWords.moves);
  }

  return (
    <small
      className="monster-turn"
      data-monster-turn={suggestion.figureId}
      data-target={attack?.targetId}
      title={attack ? t(suggestionWords.odds, attack.odds) : undefined}
      data-planned={isPlanned}
    >
      <Icon name={isPlanned ? 'flying-flag' : (attack?.icon ?? 'footprint')} />
      {isPlanned && <span className="visually-hidden">{t(suggestionWords.planned)}</span>}
      {words()}
    </small>
  );
}
