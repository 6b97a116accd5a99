import { type ReactNode, useContext } from 'react';
import type { Rule, Term } from '../../../shared/core/rule.ts';
import { RuleContext, useWords } from '../../locales/language.tsx';
import { referenceWords } from '../../locales/rules.ts';
import { Icon } from '../../ui/Icon.tsx';
import { positioned } from '../../ui/positioned.ts';
import { bookHolding } from './books.ts';

const RULE_ID = /\b([A-Z]\d+\.\d+)\b/;

const bringIntoView = (element: HTMLElement | null): void =>
  void element?.scrollIntoView({ block: 'center' });

function RuleLink({ id }: { id: string }): ReactNode {
  const openRule = useContext(RuleContext);
  return (
    <button type="button" className="rule-link" onClick={() => openRule(id)}>
      {id}
    </button>
  );
}

/** Plain text, in which the id of a rule is a link to it. */
function Linked({ text }: { text: string }): ReactNode {
  return positioned(text.split(RULE_ID)).map(([position, part]) =>
    position % 2 === 1 && bookHolding(part) ? <RuleLink key={position} id={part} /> : part,
  );
}

export function RuleEntry({ rule, cited }: { rule: Rule; cited: boolean }): ReactNode {
  const { t, text } = useWords();
  return (
    <article
      className="rule"
      data-rule={rule.id}
      aria-current={cited}
      ref={cited ? bringIntoView : undefined}
    >
      <h4>
        {text(rule.title)} <small>{rule.id}</small>
      </h4>
      {positioned(text(rule.text).split('\n')).map(([position, line]) => (
        <p key={position}>
          <Linked text={line} />
        </p>
      ))}
      {(['ruling', 'unconfirmed'] as const).map(
        (note) =>
          rule[note] && (
            <p key={note} className="rule-note" data-note={note}>
              <b>{t(referenceWords[note])}.</b> <Linked text={text(rule[note])} />
            </p>
          ),
      )}
    </article>
  );
}

export function TermEntry({ term }: { term: Term }): ReactNode {
  const { text } = useWords();
  return (
    <article className="rule" data-term={term.key}>
      <h4>
        {term.icon && <Icon name={term.icon} />}
        {text(term.title)}
        <small>
          <RuleLink id={term.rule} />
        </small>
      </h4>
      <p>{text(term.text)}</p>
    </article>
  );
}
