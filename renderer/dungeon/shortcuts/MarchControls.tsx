import { type ReactNode, useMemo } from 'react';
import type { Command } from '../../../shared/dungeon/model/commands.ts';
import { message } from '../../../shared/dungeon/model/messages/index.ts';
import { marchersIn } from '../../../shared/dungeon/shortcuts/march/order.ts';
import type { DungeonView } from '../../../shared/dungeon/view/schema.ts';
import { useWords } from '../../locales/language.tsx';
import { marchWords } from '../../locales/shortcuts.ts';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { useShortcut } from '../../ui/useShortcut.ts';
import { OfferButton } from '../offers/OfferButton.tsx';
import { usePlay } from '../play/play-context.ts';
import { useShortcutChoices } from './choices.ts';
import { type MarchOffer, marchOffer, mayMarch } from './march-offers.ts';
import { ShortcutButton } from './ShortcutButton.tsx';

const SEARCH_KEY = 'S';

/** Between two heroes' turns it is a button. In a hero's turn the bar is full, so only its key is left. */
export function SearchSwitch(): ReactNode {
  const { t } = useWords();
  const { view } = usePlay();
  const { searching, setSearching } = useShortcutChoices();
  const isOffered = mayMarch(view);
  useShortcut(isOffered && view.turn ? SEARCH_KEY : undefined, () => setSearching(!searching));
  if (!isOffered || view.turn) return null;
  return (
    <ShortcutButton
      name="search"
      icon="wolf-trap"
      label={t(marchWords.search)}
      detail={t(marchWords.searchDetail)}
      chord={SEARCH_KEY}
      aria-pressed={searching}
      onClick={() => setSearching(!searching)}
    />
  );
}

/** To join another screen's march, or to take up one that has stopped short. */
function onwardOffer(view: DungeonView): MarchOffer | null {
  const { march } = view;
  if (!march || march.stopped === 'arrived' || !mayMarch(view)) return null;
  const hasJoined = marchersIn(view).every(({ id }) => march.figureIds.includes(id));
  return hasJoined && !march.stopped ? null : marchOffer(view, march.to, march.searching);
}

/** Over the board: a march that waits for others, or why it has stopped. */
export function MarchBanner({ interject }: { interject(command: Command): void }): ReactNode {
  const { t, say } = useWords();
  const { view } = usePlay();
  const onward = useMemo(() => onwardOffer(view), [view]);
  const { march } = view;
  if (!march || view.result || (march.stopped && !onward)) return null;
  const mayHalt = !march.stopped && view.sheets.some(({ played }) => played);
  return (
    <div className="banner" role="status" data-march={march.stopped ?? 'under-way'}>
      <Icon name="boot-prints" />
      {march.stopped ? say(message('log.marchStops', { reason: march.stopped })) : t(marchWords.underWay)}
      {onward && (
        <OfferButton offer={onward} chord="M">
          {t(march.stopped ? marchWords.goOn : marchWords.follow)}
        </OfferButton>
      )}
      {mayHalt && (
        <Button data-command="halt" onClick={() => interject({ type: 'halt' })}>
          {t(marchWords.halt)}
        </Button>
      )}
    </div>
  );
}
