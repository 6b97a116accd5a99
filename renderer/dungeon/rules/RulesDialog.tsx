import { type ReactNode, useState } from 'react';
import { appWords } from '../../locales/app.ts';
import { RuleContext, useWords } from '../../locales/language.tsx';
import { referenceWords } from '../../locales/rules.ts';
import { Modal } from '../../ui/Modal.tsx';
import { Segments } from '../../ui/Segments.tsx';
import { ruleBook as dungeonBook } from '../rule-book.ts';
import { bookHolding, RULE_BOOKS } from './books.ts';
import { RuleEntry, TermEntry } from './RuleEntries.tsx';
import { searchRules } from './search.ts';

const sectionAnchor = (id: string): string => `rules-${id}`;
const bookOf = (game: string | null | undefined): typeof dungeonBook =>
  RULE_BOOKS.find((book) => book.game === game) ?? dungeonBook;

interface Props {
  /** The rule that a link has cited, if any. */
  ruleId: string | null;
  /** The game that is open, whose rules show first. */
  game?: string | null;
  onClose(): void;
}

export function RulesDialog({ ruleId, game, onClose }: Props): ReactNode {
  const { t, text, language } = useWords();
  const [book, setBook] = useState(bookHolding(ruleId) ?? bookOf(game));
  const [cited, setCited] = useState(ruleId);
  const [query, setQuery] = useState('');
  // A link to the rule that is already marked must still bring it into view.
  const [followed, setFollowed] = useState(0);
  const sections = searchRules(book, query, language);

  function follow(id: string): void {
    setCited(id);
    setQuery('');
    setFollowed(followed + 1);
  }

  return (
    <Modal className="rules" icon="open-book" title={t(appWords.rules)} onClose={onClose}>
      <div className="rules-index stack">
        {RULE_BOOKS.length > 1 && (
          <Segments
            label={t(referenceWords.game)}
            values={RULE_BOOKS.map((each) => each.game)}
            value={book.game}
            show={(each) => text(bookOf(each).title)}
            onChange={(each) => setBook(bookOf(each))}
          />
        )}
        <input
          data-autofocus
          type="search"
          spellCheck={false}
          value={query}
          aria-label={t(referenceWords.search)}
          placeholder={t(referenceWords.search)}
          onChange={(event) => setQuery(event.target.value)}
        />
        <nav className="scrolls" aria-label={t(referenceWords.sections)}>
          {sections.map(({ id, title }) => (
            <button
              key={id}
              type="button"
              onClick={() => document.getElementById(sectionAnchor(id))?.scrollIntoView()}
            >
              {text(title)}
            </button>
          ))}
        </nav>
      </div>
      <RuleContext value={follow}>
        <div key={`${book.game} ${followed} ${query}`} className="rules-text grow scrolls">
          {sections.length === 0 && <p className="muted">{t(referenceWords.nothing, { query })}</p>}
          {sections.map(({ id, title, rules, terms }) => (
            <section key={id} id={sectionAnchor(id)}>
              <h3 className="caption">{text(title)}</h3>
              {rules.map((rule) => (
                <RuleEntry key={rule.id} rule={rule} cited={rule.id === cited && query === ''} />
              ))}
              {terms?.map((term) => (
                <TermEntry key={term.key} term={term} />
              ))}
            </section>
          ))}
        </div>
      </RuleContext>
    </Modal>
  );
}
