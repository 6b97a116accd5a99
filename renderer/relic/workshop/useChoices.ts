import { createContext, useContext } from 'react';
import type { LocalText } from '../../../shared/core/text.ts';
import type { Pack } from '../../../shared/relic/content/schema.ts';
import { ATTRIBUTES, type Scope } from '../../../shared/relic/content/vocabulary.ts';
import { BASIS_NAMES, UNITS } from '../../../shared/relic/content/words.ts';
import { type Option, optionsFrom } from '../../editor/forms/fields.tsx';
import { useWords } from '../../locales/language.tsx';
import { relicFormWords } from '../../locales/relic-workshop.ts';

/** The content with the draft laid over it, from which a form offers spaces, affiliations and cards. */
export const ContentContext = createContext<Pack | null>(null);

interface Choices {
  content: Pack;
  named(entries: readonly { id: string; name: LocalText }[]): Option[];
  units<What extends keyof typeof UNITS>(list: readonly What[]): Option<What>[];
  bases<Basis extends keyof typeof BASIS_NAMES>(list: readonly Basis[]): Option<Basis>[];
  scopes: Option<Scope>[];
}

/** The lists that several forms offer, in the reader's language. */
export function useChoices(): Choices {
  const { t, text } = useWords();
  const content = useContext(ContentContext);
  if (!content) throw new Error('A form was drawn outside Relic’s workshop.');
  const bases: Choices['bases'] = (list) => optionsFrom(list, (basis) => text(BASIS_NAMES[basis]));
  return {
    content,
    named: (entries) => entries.map(({ id, name }) => ({ value: id, label: text(name) })),
    units: (list) => optionsFrom(list, (what) => text(UNITS[what][1])),
    bases,
    scopes: [{ value: 'any', label: t(relicFormWords.anyAttribute) }, ...bases(ATTRIBUTES)],
  };
}
