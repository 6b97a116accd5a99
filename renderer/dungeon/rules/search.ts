import type { Language } from '../../../shared/core/text.ts';
import { RULE_SECTIONS, type Rule, type RuleSection } from '../../../shared/dungeon/reference/rules.ts';

/** Drops case, accents and the curl of apostrophes, none of which a hurried player types. */
const plain = (text: string): string =>
  text.normalize('NFD').replace(/\p{M}/gu, '').replaceAll('’', "'").toLowerCase();

/** The sections that have a rule with every word of the query, holding only such rules. */
export function searchRules(query: string, language: Language): RuleSection[] {
  const words = plain(query).split(/\s+/);
  function matches({ id, title, text, ruling }: Rule): boolean {
    const all = plain([id, title[language], text[language], ruling?.[language]].join(' '));
    return words.every((word) => all.includes(word));
  }
  return RULE_SECTIONS.map((section) => ({ ...section, rules: section.rules.filter(matches) })).filter(
    (section) => section.rules.length > 0,
  );
}
