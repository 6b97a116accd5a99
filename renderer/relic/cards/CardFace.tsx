import type { ReactNode } from 'react';
import { type Card, SHARED_DECKS } from '../../../shared/relic/content/schema.ts';
import { BASIS_NAMES } from '../../../shared/relic/content/words.ts';
import { useWords } from '../../locales/language.tsx';
import { relicCardWords, relicColourWords } from '../../locales/relic.ts';
import { Icon } from '../../ui/Icon.tsx';
import { tinted } from '../../ui/Portrait.tsx';
import { positioned } from '../../ui/positioned.ts';
import { cardColour, STATS } from '../look.ts';
import { useCards } from './cards-context.ts';
import { Die } from './Die.tsx';

function kindOf({ deck, type }: Card): keyof typeof relicCardWords {
  const isNemesis = SHARED_DECKS.every((shared) => shared !== deck);
  if (deck === 'relic' || deck === 'wargear') return deck;
  if (type === 'asset' && (isNemesis || deck === 'imperium')) return 'arsenal';
  if (isNemesis && type !== 'enemy') return type === 'power' ? 'might' : 'crisis';
  return type;
}

function Value({ card: { type, value, attribute } }: { card: Card }): ReactNode {
  if (type === 'power') return <Die face={value} />;
  if (value === 0) return null;
  const icon = attribute ? STATS[attribute].icon : type === 'asset' && STATS.influence.icon;
  return (
    <b className="relic-card-value">
      {icon && <Icon name={icon} />}
      {value}
    </b>
  );
}

interface Props {
  id: string;
  /** The charges that it has left, if it is in play. */
  charges?: number | undefined;
  /** What can be done with it. */
  children?: ReactNode;
}

export function CardFace({ id, charges, children }: Props): ReactNode {
  const { t, text } = useWords();
  const { cards, wording } = useCards();
  const card = cards[id];
  if (!card) return null;
  const kinds = [
    t(relicCardWords[kindOf(card)]),
    card.attribute && text(BASIS_NAMES[card.attribute]),
    card.type === 'corruption' && t(relicCardWords.activation, { n: card.value }),
    card.slot && t(relicCardWords[card.slot]),
    card.apostate && t(relicCardWords.apostate),
    card.charges > 0 && t(relicCardWords.charges, { n: charges ?? card.charges }),
  ];
  const draws = card.icons.map(
    (colour) => `${t(relicCardWords.threat, { colour: relicColourWords[colour] })}.`,
  );
  const risks = card.apostate ? [t(relicCardWords.apostateRisk)] : [];
  return (
    <article className="relic-card" data-card={id} style={tinted(cardColour(card))}>
      <span className="relic-card-art">
        <Icon name={card.icon} />
      </span>
      <header>
        <h4>{text(card.name)}</h4>
        <small>{kinds.filter(Boolean).join(' · ')}</small>
      </header>
      <Value card={card} />
      <p>{[...draws, ...wording.card(card), ...risks].join('\n')}</p>
      {children && <footer>{children}</footer>}
    </article>
  );
}

export function CardList({ ids }: { ids: readonly string[] }): ReactNode {
  return positioned(ids).map(([position, id]) => <CardFace key={`${position} ${id}`} id={id} />);
}
