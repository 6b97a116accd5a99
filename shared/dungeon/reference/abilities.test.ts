import { icons } from '@iconify-json/game-icons';
import { expect, it } from 'vitest';
import { formatText } from '../../core/format.ts';
import { LANGUAGES } from '../../core/text.ts';
import { ABILITY_IDS, TOKEN_KINDS } from '../model/content/vocabulary.ts';
import { abilityText } from './abilities.ts';
import { tokenText } from './tokens.ts';

it.each(ABILITY_IDS)('words %s in every language from its rank alone', (id) => {
  for (const language of LANGUAGES) {
    for (const pattern of Object.values(abilityText[id])) {
      expect(formatText(pattern, language, { rank: 2 })).toMatch(/^[^{}#']+$/);
    }
  }
});

it('shows a rank only where it matters', () => {
  expect(formatText(abilityText.pierce.name, 'fr', { rank: 2 })).toBe('Transpercer 2');
  expect(formatText(abilityText.reach.name, 'en', { rank: 1 })).toBe('Reach');
  expect(formatText(abilityText.reach.name, 'en', { rank: 2 })).toBe('Reach 2');
});

it.each(TOKEN_KINDS)('has an icon for the %s token', (kind) => {
  expect(icons.icons).toHaveProperty(tokenText[kind].icon);
});
