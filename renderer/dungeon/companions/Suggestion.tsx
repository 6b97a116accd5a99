import { createContext, type ReactNode, useContext } from 'react';
import type { Hint } from '../../../shared/dungeon/bots/heroes/hint.ts';
import type { DungeonView, Offer } from '../../../shared/dungeon/view/schema.ts';
import { declareWords } from '../../locales/board.ts';
import { hintReasons, hintWords } from '../../locales/companions.ts';
import { useWords } from '../../locales/language.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { KeyedButton } from '../../ui/KeyedButton.tsx';
import { MenuItem } from '../../ui/Menu.tsx';
import { useShortcut } from '../../ui/useShortcut.ts';
import { useStable } from '../../ui/useStable.ts';
import { usePlay } from '../play/play-context.ts';
import { useScoped } from '../play/useScoped.ts';

const KEY = 'H';
const ICON = 'light-bulb';

export interface Suggesting {
  /** It lasts as long as the view that it was asked on. */
  hint: Hint | 'none' | null;
  /** For the board to paint. */
  offer: Offer | null;
  ask(): void;
  dismiss(): void;
}

const mayAsk = ({ mayAct, botToPlay, waitingFor, question }: DungeonView): boolean =>
  mayAct && !botToPlay && waitingFor === 'heroes' && !question;

/** The bots' code is fetched when the first hint is asked for, and reads this screen's own view. */
export function useSuggesting(view: DungeonView): Suggesting {
  const [hint, setHint] = useScoped<Hint | 'none'>(view);
  const ask = useStable(async (): Promise<void> => {
    const { hintFor } = await import('../../../shared/dungeon/bots/heroes/hint.ts');
    setHint(hintFor(view) ?? 'none');
  });
  useShortcut(mayAsk(view) && !hint ? KEY : undefined, ask);
  return { hint, offer: hint === 'none' ? null : (hint?.offer ?? null), ask, dismiss: () => setHint(null) };
}

export const AskForHint = createContext<(() => void) | null>(null);

export function SuggestItem(): ReactNode {
  const { t } = useWords();
  const { view } = usePlay();
  const ask = useContext(AskForHint);
  if (!ask || !mayAsk(view)) return null;
  return (
    <MenuItem data-suggest icon={ICON} detail={t(hintWords.askDetail, { key: KEY })} onSelect={ask}>
      {t(hintWords.ask)}
    </MenuItem>
  );
}

/** The move that a bot would make, and why. The board paints it meanwhile. */
export function SuggestionBanner({ suggesting: { hint, dismiss } }: { suggesting: Suggesting }): ReactNode {
  const { t, say } = useWords();
  const { send } = usePlay();
  if (!hint) return null;
  const command = hint === 'none' ? null : hint.offer.command;
  const action = command && 'declare' in command && command.declare;
  return (
    <div className="banner suggestion" role="status" data-suggestion={command?.type ?? 'none'}>
      <Icon name={ICON} />
      {hint === 'none' ? (
        <p>{t(hintWords.none)}</p>
      ) : (
        <p>
          <b>{[action && t(declareWords[action].name), say(hint.offer.label)].filter(Boolean).join(' · ')}</b>
          <small>{t(hintReasons[hint.reason])}</small>
        </p>
      )}
      {command && (
        <KeyedButton
          className="button-small"
          tone="primary"
          chord={KEY}
          data-play-hint
          onClick={() => send(command)}
        >
          {t(hintWords.play)}
        </KeyedButton>
      )}
      <KeyedButton className="button-small" chord="Escape" onClick={dismiss}>
        {t(hintWords.dismiss)}
      </KeyedButton>
    </div>
  );
}
