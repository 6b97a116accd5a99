import { expect, test } from 'vitest';
import { systemLanguage } from '../../shared/core/system-language.ts';
import { closedAfterTest, scratchPath } from '../testing/scratch.ts';
import { SettingsKeeper } from './settings.ts';
import { openStore } from './store.ts';

test.each([
  [['fr-CA', 'en-US'], 'fr'],
  [['de-DE', 'fr_FR.UTF-8'], 'fr'],
  [['frr', 'C'], 'en'],
  [[], 'en'],
])('a system that speaks %j gets %s', (locales, language) => {
  expect(systemLanguage(locales)).toBe(language);
});

test('the language follows the system until the player chooses, and a flag is never stored', () => {
  const { preferences } = closedAfterTest(openStore(scratchPath()));
  const onSystem = (language: 'en' | 'fr') => new SettingsKeeper(preferences, { language });

  const forced = new SettingsKeeper(preferences, { language: 'en' }, { language: 'fr' });
  expect(forced.set({ language: undefined })).toMatchObject({ language: 'fr' });
  expect(onSystem('en').get()).toMatchObject({ language: 'en' });
  expect(onSystem('fr').get()).toMatchObject({ language: 'fr' });

  forced.set({ language: 'en' });
  expect(onSystem('fr').get()).toMatchObject({ language: 'en' });
});
