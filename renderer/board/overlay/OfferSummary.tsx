import type { ReactNode } from 'react';
import type { DungeonView, Offer } from '../../../shared/dungeon/view/schema.ts';
import { boardWords } from '../../locales/board.ts';
import { useWords } from '../../locales/language.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { oddsOf, termsOf, victimsOf } from './offer-words.ts';

/** What an offer does, costs and is likely to achieve, or why it is refused. */
export function OfferSummary({ offer, view }: { offer: Offer; view: DungeonView }): ReactNode {
  const words = useWords();
  const { label, icon, detail, refusal } = offer;
  const terms = termsOf(offer, words);
  const odds = refusal ? [] : oddsOf(offer, words);
  const { foes, friends } = victimsOf(offer, view, words);
  return (
    <span className="board-offer">
      <b>
        {icon && <Icon name={icon} />} {words.say(label)}
      </b>
      {detail && !refusal && <small>{words.say(detail)}</small>}
      {terms.length > 0 && <small>{terms.join(' · ')}</small>}
      {offer.reveals && <small className="board-warning">{words.t(boardWords.reveals)}</small>}
      {foes && <small className="board-victims">{words.t(boardWords.strikes, { names: foes })}</small>}
      {friends && <small className="refused">{words.t(boardWords.strikesFriends, { names: friends })}</small>}
      {refusal && <small className="refused">{words.say(refusal)}</small>}
      {odds.length > 0 && (
        <span className="board-odds">
          {odds.map(({ value, name }) => (
            <span key={name}>
              <b>{value}</b> <small>{name}</small>
            </span>
          ))}
        </span>
      )}
    </span>
  );
}
