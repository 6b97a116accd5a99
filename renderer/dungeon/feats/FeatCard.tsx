import type { ReactNode } from 'react';
import type { Feat } from '../../../shared/dungeon/model/content/feat-schema.ts';
import type { FeatDeck } from '../../../shared/dungeon/model/content/vocabulary.ts';
import { deckWords } from '../../locales/feats.ts';
import { useWords } from '../../locales/language.tsx';
import { Icon } from '../../ui/Icon.tsx';

const DECK_ICONS: Record<FeatDeck, string> = {
  fighting: 'crossed-axes',
  subterfuge: 'cloak-dagger',
  wizardry: 'spell-book',
};

/** `children` are what can be done with it. */
export function FeatCard({ feat, children }: { feat: Feat; children?: ReactNode }): ReactNode {
  const { t, text } = useWords();
  return (
    <article
      className="item-card feat card"
      data-feat={feat.id}
      data-deck={feat.deck}
      aria-label={text(feat.name)}
    >
      <header>
        <Icon name={feat.icon} />
        <div>
          <h4>{text(feat.name)}</h4>
          <small>{t(deckWords[feat.deck])}</small>
        </div>
      </header>
      <p>{text(feat.text)}</p>
      {children && <footer>{children}</footer>}
    </article>
  );
}

export function FeatBack({ deck }: { deck: FeatDeck }): ReactNode {
  const { t } = useWords();
  return (
    <span className="feat feat-back" data-deck={deck}>
      <Icon name={DECK_ICONS[deck]} />
      {t(deckWords[deck])}
    </span>
  );
}
