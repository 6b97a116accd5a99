import { type ReactNode, useState } from 'react';
import { type Card, cardName } from '../../shared/dungeon/authoring/packs/cards.ts';
import { SHELVES, type Shelf } from '../../shared/dungeon/authoring/packs/schema.ts';
import { useWords } from '../locales/language.tsx';
import { shelfWords, workshopWords as words } from '../locales/workshop.ts';
import { Icon } from '../ui/Icon.tsx';
import { matchesQuery } from '../ui/plain-search.ts';
import { SearchField } from '../ui/SearchField.tsx';
import { Segments } from '../ui/Segments.tsx';
import { type Bench, type CardKey, keyOf } from './useBench.ts';

interface Props {
  bench: Bench;
  open: CardKey;
  onOpen(key: CardKey): void;
}

export function CardList({ bench, open, onOpen }: Props): ReactNode {
  const { t, text } = useWords();
  const [query, setQuery] = useState('');
  const cards = bench
    .cardsOn(open.shelf)
    .filter((card) => matchesQuery(query, Object.values(cardName(card))));

  function markOf(card: Card): ReactNode {
    const key = keyOf(card);
    if (bench.problemsOf(key).some(({ severity }) => severity === 'error'))
      return <small className="refused">{t(words.unfinished)}</small>;
    const standing = bench.standingOf(key);
    return standing !== 'untouched' && <small>{t(words[standing])}</small>;
  }

  function showShelf(shelf: Shelf): void {
    setQuery('');
    onOpen({ shelf, id: '' });
  }

  return (
    <nav className="workshop-list stack" aria-label={t(words.cards)}>
      <Segments
        label={t(words.cards)}
        values={SHELVES}
        value={open.shelf}
        show={(shelf) => t(shelfWords[shelf])}
        onChange={showShelf}
      />
      <SearchField label={t(words.search)} value={query} onChange={setQuery} />
      <div className="scrolls">
        {cards.length === 0 && <p className="muted">{t(words.noMatch)}</p>}
        {cards.map((card) => (
          <button
            key={card.entry.id}
            type="button"
            data-card={card.entry.id}
            aria-current={card.entry.id === open.id}
            onClick={() => onOpen(keyOf(card))}
          >
            <Icon name={card.entry.icon} />
            <span className="grow">{text(cardName(card))}</span>
            {markOf(card)}
          </button>
        ))}
      </div>
    </nav>
  );
}
