import { type Language, type Phrase, textIn } from './text.ts';

/** Its text is plain, not an ICU pattern. */
export interface Rule {
  /** As log entries and refusals cite it. */
  id: string;
  title: Phrase;
  text: Phrase;
  /** Oubliette's choice, where the rules are silent. */
  ruling?: Phrase;
  /** What could not be checked against the published game. */
  unconfirmed?: Phrase;
}

/** An ability, a token or a card, which is looked up by its name. */
export interface Term {
  /** Tells it from every other term, and is never shown. */
  key: string;
  title: Phrase;
  text: Phrase;
  icon?: string;
  /** The id of the rule that says more. */
  rule: string;
}

export interface RuleSection {
  id: string;
  title: Phrase;
  rules: readonly Rule[];
  terms?: readonly Term[];
}

/** One game's part of the rules reference. */
export interface RuleBook {
  game: string;
  title: Phrase;
  sections: readonly RuleSection[];
}

export function termsInOrder({ terms = [] }: RuleSection, language: Language): Term[] {
  return terms.toSorted((a, b) =>
    textIn(a.title, language).localeCompare(textIn(b.title, language), language),
  );
}

/** A section whose rules come from a catalogue, by their ids and in the order of the English. */
export function ruleSection(
  id: string,
  words: { title: Phrase; rules: Record<string, Omit<Rule, 'id'>> },
): RuleSection {
  const rules = Object.entries(words.rules).map(([ruleId, rule]) => ({ id: ruleId, ...rule }));
  return { id, title: words.title, rules };
}
