import type { Bilingual, Language } from './text.ts';

/** Its text is plain, not an ICU pattern. */
export interface Rule {
  /** As log entries and refusals cite it. */
  id: string;
  title: Bilingual;
  text: Bilingual;
  /** Oubliette's choice, where the rules are silent. */
  ruling?: Bilingual;
  /** What could not be checked against the published game. */
  unconfirmed?: Bilingual;
}

/** An ability, a token or a card, which is looked up by its name. */
export interface Term {
  /** Tells it from every other term, and is never shown. */
  key: string;
  title: Bilingual;
  text: Bilingual;
  icon?: string;
  /** The id of the rule that says more. */
  rule: string;
}

export interface RuleSection {
  id: string;
  title: Bilingual;
  rules: readonly Rule[];
  terms?: readonly Term[];
}

/** One game's part of the rules reference. */
export interface RuleBook {
  game: string;
  title: Bilingual;
  sections: readonly RuleSection[];
}

export function termsInOrder({ terms = [] }: RuleSection, language: Language): Term[] {
  return terms.toSorted((a, b) => a.title[language].localeCompare(b.title[language], language));
}
