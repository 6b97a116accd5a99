import type { ReactNode } from 'react';
import type { Offer } from '../../../shared/dungeon/view/schema.ts';
import { useWords } from '../../locales/language.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { oddsOf, termsOf } from './offer-words.ts';

/** What an offer does, costs and is likely to achieve, or why it is refused. */
export function OfferSummary({ offer }: { offer: Offer }): ReactNode {
  const words = useWords();
  const { label, icon, detail, refusal } = offer;
  const terms = termsOf(offer, words);
  const odds = refusal ? [] : oddsOf(offer, words);
  return (
    <span className="board-offer">
      <b>
        {icon && <Icon name={icon} />} {words.say(label)}
      </b>
      {detail && !refusal && <small>{words.say(detail)}</small>}
      {terms.length > 0 && <small>{terms.join(' · ')}</small>}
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
