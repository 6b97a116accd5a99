import { type KeyboardEvent, type ReactNode, useRef, useState } from 'react';
import type { Item, Pack } from '../../../shared/dungeon/model/content/schema.ts';
import { itemKindText } from '../../../shared/dungeon/reference/card-text.ts';
import { sourceWords } from '../../locales/cards.ts';
import { useWords } from '../../locales/language.tsx';
import { formWords } from '../../locales/paper.ts';
import { Icon } from '../../ui/Icon.tsx';
import { keyOf } from '../../ui/keyboard.ts';
import { matchesQuery, plain } from '../../ui/plain-search.ts';
import { SearchField } from '../../ui/SearchField.tsx';

interface Props {
  pack: Pack;
  label: string;
  /** The list drops down from the field, where there is no room to keep it open. */
  folded?: boolean;
  onPick(item: Item): void;
}

/** Finds an item by its name in any language, its kind or its deck. Enter takes the first. */
export function ItemPicker({ pack, label, folded = false, onPick }: Props): ReactNode {
  const { t, text, language } = useWords();
  const [query, setQuery] = useState('');
  const [isOpen, setOpen] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  const detailOf = (item: Item): string => `${t(sourceWords[item.source])} · ${itemKindText(item, language)}`;
  const leads = ({ name }: Item): number => Number(plain(text(name)).startsWith(plain(query.trim())));
  const found = pack.items
    .filter((item) => matchesQuery(query, [...Object.values(item.name), detailOf(item)]))
    .sort((a, b) => leads(b) - leads(a) || text(a.name).localeCompare(text(b.name), language));

  function pick(item: Item): void {
    onPick(item);
    setQuery('');
    field.current?.focus();
    setOpen(false);
  }

  function type(typed: string): void {
    setQuery(typed);
    setOpen(true);
  }

  function takeFirst({ nativeEvent }: KeyboardEvent): void {
    if (keyOf(nativeEvent) === 'Enter' && query.trim() && found[0]) pick(found[0]);
  }

  return (
    <fieldset
      className="item-picker stack tight"
      data-folded={folded}
      aria-label={label}
      onBlur={({ currentTarget, relatedTarget }) => currentTarget.contains(relatedTarget) || setOpen(false)}
    >
      <SearchField
        ref={field}
        label={label}
        value={query}
        onChange={type}
        onClick={() => setOpen(true)}
        onKeyDown={takeFirst}
      />
      {/* The field keeps the focus, which some browsers do not give to a button that is clicked. */}
      <ul className="scrolls" hidden={folded && !isOpen} onMouseDown={(event) => event.preventDefault()}>
        {found.length === 0 && <li className="muted">{t(formWords.noMatch, { query })}</li>}
        {found.map((item) => (
          <li key={item.id}>
            <button type="button" className="pick-row row" data-pick={item.id} onClick={() => pick(item)}>
              <Icon name={item.icon} />
              <span>
                {text(item.name)} <small>{detailOf(item)}</small>
              </span>
            </button>
          </li>
        ))}
      </ul>
    </fieldset>
  );
}
