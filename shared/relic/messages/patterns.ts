import type { Bilingual, Language } from '../../core/text.ts';
import { BASIS_NAMES, both, UNITS } from '../content/words.ts';

/** An ICU pattern in each language, and the id of the rule that explains it. `<r>` marks the link to that rule. */
export type Entry = Bilingual & { rule?: string };

export const entry = (en: string, fr: string, rule?: string): Entry => (rule ? { en, fr, rule } : { en, fr });

export const WHO = '<b>{who}</b>';
export const CARD = '<b>{card}</b>';

function select(name: string, cases: (language: Language) => [string, string][]): Bilingual {
  const inLanguage = (language: Language): string => {
    const branches = cases(language).map(([value, words]) => `${value} {${words}}`);
    return `{${name}, select, ${branches.join(' ')} other {}}`;
  };
  return both(inLanguage('en'), inLanguage('fr'));
}

/** The attribute named by the parameter `on`. */
export const ON = select('on', (language) =>
  Object.entries(BASIS_NAMES).map(([on, name]) => [on, name[language]]),
);

/** `n` of `what`. */
export const AMOUNT = select('what', (language) =>
  Object.entries(UNITS).map(([what, [one, several]]) => [
    what,
    `{n, plural, one {# ${one[language]}} other {# ${several[language]}}}`,
  ]),
);

/** One of `what`. */
export const UNIT = select('what', (language) =>
  Object.entries(UNITS).map(([what, [one]]) => [what, one[language]]),
);
