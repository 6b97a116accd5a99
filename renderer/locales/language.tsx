import { Children, createContext, memo, type ReactNode, useContext, useMemo } from 'react';
import { formatParts, formatText } from '../../shared/core/format.ts';
import type { Message, Params } from '../../shared/core/message.ts';
import {
  inEveryLanguage,
  type Language,
  type LocalText,
  type Phrase,
  textIn,
} from '../../shared/core/text.ts';
import { hostMessages } from '../../shared/host-messages.ts';
import { catalogue } from '../../shared/locales/catalogue.ts';
import * as en from '../../shared/locales/en/window/rule-link.ts';
import * as fr from '../../shared/locales/fr/window/rule-link.ts';

const phrases = catalogue({ en, fr });

export const LanguageContext = createContext<Language>('en');

/** Opens the rules reference at a rule. */
export const RuleContext = createContext<(ruleId: string) => void>(() => {});

type Patterns = Record<string, Phrase>;

/** Each game, and any other part that speaks through the host, keeps its patterns in a `*.messages.ts`. */
const otherMessages = import.meta.glob<Patterns>('../../shared/**/*.messages.ts', {
  eager: true,
  import: 'messages',
});
const patterns: Patterns = Object.assign({}, hostMessages, ...Object.values(otherMessages));

function patternOf(message: Message): Phrase {
  return patterns[message.key] ?? inEveryLanguage(() => message.key);
}

export interface Words {
  language: Language;
  /** One of the interface's own ICU patterns. */
  t(pattern: Phrase, params?: Params): string;
  /** An author's text. */
  text(text: LocalText): string;
  /** A message from the host, as plain text. */
  say(message: Message): string;
}

export function useWords(): Words {
  const language = useContext(LanguageContext);
  return useMemo(
    () => ({
      language,
      t: (pattern, params) => formatText(pattern, language, params),
      text: (text) => textIn(text, language),
      say: (message) => formatText(patternOf(message), language, message.params),
    }),
    [language],
  );
}

const ruleLabel: Phrase = phrases.ruleLabel;

/** A message from the host, with names in bold and a link to its rule. */
export const Said = memo(function Said({ message }: { message: Message }): ReactNode {
  const language = useContext(LanguageContext);
  const openRule = useContext(RuleContext);
  const { rule } = message;
  const pattern = patternOf(message);
  const link = (label: ReactNode, className: string): ReactNode =>
    rule ? (
      <button type="button" className={className} onClick={() => openRule(rule)}>
        {label}
      </button>
    ) : (
      label
    );
  const parts = formatParts<ReactNode>(pattern, language, message.params ?? {}, {
    b: (words) => <b>{Children.toArray(words)}</b>,
    r: (words) => link(Children.toArray(words), 'rule-link'),
  });
  const needsOwnLink = rule !== undefined && !textIn(pattern, language).includes('<r>');
  return (
    <>
      {Children.toArray(parts)}
      {needsOwnLink && link(textIn(ruleLabel, language), 'rule-link rule-link-after')}
    </>
  );
});
