import { type ReactNode, useState } from 'react';
import type { Rule } from '../../../shared/dungeon/reference/rules.ts';
import { appWords } from '../../locales/app.ts';
import { ruleWords } from '../../locales/dialogs.ts';
import { useWords } from '../../locales/language.tsx';
import { Modal } from '../../ui/Modal.tsx';
import { Paragraphs } from '../../ui/Paragraphs.tsx';
import { searchRules } from './search.ts';
import './rules.css';

const sectionAnchor = (id: string): string => `rules-${id}`;
const bringIntoView = (element: HTMLElement | null): void =>
  void element?.scrollIntoView({ block: 'center' });

function RuleText({ rule, cited }: { rule: Rule; cited: boolean }): ReactNode {
  const { t, text } = useWords();
  return (
    <article
      className="rule"
      data-rule={rule.id}
      aria-current={cited}
      ref={cited ? bringIntoView : undefined}
    >
      <h4>{text(rule.title)}</h4>
      <Paragraphs text={text(rule.text)} />
      {rule.ruling && (
        <p className="ruling">
          <b>{t(ruleWords.ruling)}.</b> {text(rule.ruling)}
        </p>
      )}
    </article>
  );
}

/** `ruleId` is the rule that a link has cited, if any. */
export function RulesDialog({
  ruleId,
  onClose,
}: {
  ruleId: string | null;
  game?: string | null;
  onClose(): void;
}): ReactNode {
  const { t, text, language } = useWords();
  const [query, setQuery] = useState('');
  const sections = searchRules(query, language);
  return (
    <Modal className="rules" icon="open-book" title={t(appWords.rules)} onClose={onClose}>
      <div className="rules-index stack">
        <input
          data-autofocus
          type="search"
          spellCheck={false}
          value={query}
          aria-label={t(ruleWords.search)}
          placeholder={t(ruleWords.search)}
          onChange={(event) => setQuery(event.target.value)}
        />
        <nav className="scrolls" aria-label={t(ruleWords.sections)}>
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
      <div className="rules-text grow scrolls">
        {sections.length === 0 && <p className="muted">{t(ruleWords.nothing, { query })}</p>}
        {sections.map(({ id, title, rules }) => (
          <section key={id} id={sectionAnchor(id)}>
            <h3 className="caption">{text(title)}</h3>
            {rules.map((rule) => (
              <RuleText key={rule.id} rule={rule} cited={rule.id === ruleId && query === ''} />
            ))}
          </section>
        ))}
      </div>
    </Modal>
  );
}
