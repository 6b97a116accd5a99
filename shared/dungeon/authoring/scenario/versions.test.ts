import { expect, test } from 'vitest';
import { corePack } from '../../model/content/core-pack.ts';
import { scenarioSchema } from '../../model/scenario/schema.ts';
import { SAMPLE } from '../../model/scenario/testing/sample.ts';
import { checkVersion, withVersionNeeded } from './versions.ts';

const picture = 'a'.repeat(64);
const scenarioWith = (fields) => scenarioSchema.parse({ ...SAMPLE, formatVersion: 1, ...fields });

test('pictures on monsters, and bosses whose ids are now words of the format, are still of version 1', () => {
  const scenario = scenarioWith({
    bosses: { nova: { name: { en: 'Nova' }, picture }, powers: { name: { en: 'Mr Powers' } } },
    content: { monsters: [{ ...corePack.monsters[0], id: 'own', picture }] },
  });
  expect(checkVersion(scenario)).toEqual([]);
  expect(withVersionNeeded(scenario).formatVersion).toBe(1);
});

test('a boss with a power needs version 2', () => {
  const powers = [{ name: { en: 'Howl' }, text: { en: 'It howls.' } }];
  const scenario = scenarioWith({ bosses: { wolf: { name: { en: 'Wolf' }, powers } } });
  expect(checkVersion(scenario)).toMatchObject([{ path: ['bosses', 'wolf', 'powers'] }]);
  expect(withVersionNeeded(scenario).formatVersion).toBe(2);
});
