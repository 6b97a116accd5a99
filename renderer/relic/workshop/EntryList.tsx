import { type ReactNode, useState } from 'react';
import { SHELVES, type Shelf } from '../../../shared/relic/packs/schema.ts';
import { useWords } from '../../locales/language.tsx';
import { relicFormWords } from '../../locales/relic-workshop.ts';
import { workshopWords as words } from '../../locales/workshop.ts';
import { Icon } from '../../ui/Icon.tsx';
import { matchesQuery } from '../../ui/plain-search.ts';
import { SearchField } from '../../ui/SearchField.tsx';
import { Segments } from '../../ui/Segments.tsx';
import type { Entry } from './entries.ts';

interface Props {
  shelf: Shelf;
  entries: Entry[];
  open: string;
  markOf(id: string): ReactNode;
  onOpen(shelf: Shelf, id: string): void;
}

export function EntryList({ shelf, entries, open, markOf, onOpen }: Props): ReactNode {
  const { t, text } = useWords();
  const [query, setQuery] = useState('');
  const found = entries.filter(({ name }) => matchesQuery(query, Object.values(name)));

  function showShelf(next: Shelf): void {
    setQuery('');
    onOpen(next, '');
  }

  return (
    <nav className="workshop-list stack" aria-label={t(words.cards)}>
      <Segments
        label={t(words.cards)}
        values={SHELVES}
        value={shelf}
        show={(each) => t(relicFormWords[each])}
        onChange={showShelf}
      />
      <SearchField label={t(words.search)} value={query} onChange={setQuery} />
      <div className="scrolls">
        {found.length === 0 && <p className="muted">{t(words.noMatch)}</p>}
        {found.map(({ id, icon, name }) => (
          <button
            key={id}
            type="button"
            data-card={id}
            aria-current={id === open}
            onClick={() => onOpen(shelf, id)}
          >
            <Icon name={icon} />
            <span className="grow">{text(name)}</span>
            {markOf(id)}
          </button>
        ))}
      </div>
    </nav>
  );
}
