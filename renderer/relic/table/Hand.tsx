import type { ReactNode } from 'react';
import type { PlayerView } from '../../../shared/relic/view/schema.ts';
import { useWords } from '../../locales/language.tsx';
import { relicTableWords } from '../../locales/relic.ts';
import { Icon } from '../../ui/Icon.tsx';
import { positioned, upTo } from '../../ui/positioned.ts';
import { Tip } from '../../ui/Tip.tsx';
import { useNarrow } from '../../ui/useNarrow.ts';
import { CardList } from '../cards/CardFace.tsx';
import { Die } from '../cards/Die.tsx';
import { useRelic } from './relic-context.ts';

/** The dock has room for the text of this many cards. */
const MOST_IN_FULL = 3;
/** The same width as in table.css. */
const PHONE_WIDTH = 760;

/** A card's name and die. Its text is in its tip, and on the sheet that a click opens. */
function Stub({ id, holder }: { id: string; holder: number }): ReactNode {
  const { text } = useWords();
  const { view, wording, inspect } = useRelic();
  const card = view.cards[id];
  if (!card) return null;
  return (
    <Tip content={wording.card(card).join(' ')}>
      <button type="button" className="relic-card-stub" data-card={id} onClick={() => inspect(holder)}>
        <Die face={card.value} />
        {text(card.name)}
      </button>
    </Tip>
  );
}

/** A player's hand, face down unless this screen may see it. Its cards are used from the question. */
export function Hand({ player: { id, hand, handSize } }: { player: PlayerView }): ReactNode {
  const { t } = useWords();
  const isCompact = useNarrow(PHONE_WIDTH) || handSize > MOST_IN_FULL;
  return (
    <div className="relic-hand scrolls" data-hand={id} data-compact={isCompact && hand !== null}>
      {upTo(hand ? 0 : handSize).map((position) => (
        <span
          key={position}
          className="relic-card-back"
          role="img"
          aria-label={t(relicTableWords.hiddenCard)}
        >
          <Icon name="eclipse" />
        </span>
      ))}
      {isCompact ? (
        positioned(hand ?? []).map(([position, card]) => <Stub key={position} id={card} holder={id} />)
      ) : (
        <CardList ids={hand ?? []} />
      )}
    </div>
  );
}
