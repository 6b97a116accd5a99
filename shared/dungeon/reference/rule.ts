import type { Bilingual } from '../../core/text.ts';

/** Its text is plain, not an ICU pattern. */
export interface Rule {
  /** As log entries and refusals cite it. */
  id: string;
  title: Bilingual;
  text: Bilingual;
  /** Oubliette's choice, where the rules are silent. */
  ruling?: Bilingual;
}

export interface RuleSection {
  id: string;
  title: Bilingual;
  rules: readonly Rule[];
}
