import { type RuleBook, type RuleSection, termsInOrder } from '../../../shared/core/rule.ts';
import { type Language, type Phrase, textIn } from '../../../shared/core/text.ts';
import { plain } from '../../ui/plain-search.ts';

/**
 * The sections that have an entry with every word of the query, holding only such entries.
 * Those with an entry that the query names come first.
 */
export function searchRules(book: RuleBook, query: string, language: Language): RuleSection[] {
  const words = plain(query).split(/\s+/).filter(Boolean);
  function holdsAll(id: string, ...texts: (Phrase | undefined)[]): boolean {
    const all = plain([id, ...texts.map((text) => text && textIn(text, language))].join(' '));
    return words.every((word) => all.includes(word));
  }
  const isNamed = ({ rules, terms = [] }: RuleSection): boolean =>
    rules.some(({ id, title }) => holdsAll(id, title)) || terms.some(({ title }) => holdsAll('', title));

  return book.sections
    .map((section) => ({
      ...section,
      rules: section.rules.filter((rule) =>
        holdsAll(rule.id, rule.title, rule.text, rule.ruling, rule.unconfirmed),
      ),
      terms: termsInOrder(section, language).filter(({ title, text }) => holdsAll('', title, text)),
    }))
    .filter(({ rules, terms }) => rules.length + terms.length > 0)
    .sort((a, b) => Number(isNamed(b)) - Number(isNamed(a)));
}
