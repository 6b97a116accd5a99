import { expect, test } from 'vitest';
import { formatText } from './format.ts';
import { localTextSchema, textIn } from './text.ts';

test.each([
  [{ en: 'Door', fr: 'Porte', de: 'Tür' }, 'de', 'Tür'],
  [{ en: 'Door', 'fr-CA': 'Porte' }, 'fr', 'Porte'],
  [{ en: 'Door', 'pt-PT': 'Portão', pt: 'Porta' }, 'pt-BR', 'Porta'],
  [{ de: 'Tür', fr: 'Porte', en: 'Door' }, 'it', 'Door'],
  [{ de: 'Tür', fr: 'Porte' }, 'en', 'Porte'],
  [{ de: 'Tür', it: 'Porta' }, 'fr', 'Tür'],
])('%j reads in %s as %s', (text, language, expected) => {
  expect(textIn(localTextSchema.parse(text), language)).toBe(expected);
});

test.each([{}, { english: 'Door' }, { FR: 'Porte' }, { en: 'Door', pt_BR: 'Porta' }, { de: '' }, { de: 3 }])(
  '%j is not a text',
  (text) => expect(localTextSchema.safeParse(text).success).toBe(false),
);

test('English that stands in for a translation keeps its own plurals', () => {
  const pattern = { en: '{n, plural, one {# door} other {# doors}}' };
  // Portuguese takes the singular for none.
  expect(formatText(pattern, 'pt', { n: 0 })).toBe('0 doors');
});
