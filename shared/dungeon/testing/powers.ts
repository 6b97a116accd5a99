import { readPack } from '../authoring/packs/read.ts';
import { corePack } from '../model/content/core-pack.ts';
import type { Pack } from '../model/content/schema.ts';

export const readOwnPack = (parts: object): ReturnType<typeof readPack> =>
  readPack(
    new TextEncoder().encode(JSON.stringify({ formatVersion: 2, id: 'own', name: { en: 'Own' }, ...parts })),
    corePack,
  );

/** The core content with these changes, read as an author's file is. */
export function packWith(parts: object): Pack {
  const { pack, problems } = readOwnPack(parts);
  if (!pack) throw new Error(JSON.stringify(problems));
  return pack;
}

const powers = (power: object) => [{ name: { en: 'Own' }, ...power }];

/** The hero `own` has Mordrog's figures (16 life, 3 fatigue, 2 armour, 3 melee dice), and this power for his. */
export const heroWith = (power: object, more: object = {}): Pack =>
  packWith({
    heroes: { own: { like: 'mordrog', abilities: { painFuelled: 0 }, powers: powers(power) } },
    ...more,
  });

/** Changes that give ordinary beastmen this power. */
export const beastman = (power: object): object => ({ beastman: { normal: { powers: powers(power) } } });
