import { expect, test } from 'vitest';
import { formatText } from '../../../core/format.ts';
import { dungeonMessages } from './index.ts';

const sum = { rolled: 5, spare: 2, bonus: 0, armour: 3, pierce: 1, pastArmour: 5 };

test.each([
  ['log.damageSum', sum, '5 aux dés + 2 par les dés de pouvoir − 3 d’armure + 1 grâce à Transpercer'],
  ['ask.spend', { surges: 0 }, 'a lancé les dés, sans éclair à'],
  ['log.poisonCured', { amount: 2 }, 'retirent d’abord 2 marqueurs'],
  ['log.trickster', { extra: 1 }, 'ajoute 1 blessure au piège'],
])('in French, %s says what each number counts', (key, params, words) => {
  const text = formatText(dungeonMessages[key], 'fr', { who: 'Kirga', ...params });
  expect(text.replace(/\s/g, ' ')).toContain(words);
});
