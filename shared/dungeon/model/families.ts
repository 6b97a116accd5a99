/** Monsters of one family share a colour and a rim on the board. No rule reads it. */
export const FAMILIES = [
  'brute',
  'undead',
  'vermin',
  'caster',
  'beast',
  'giant',
  'fiend',
  'serpent',
] as const;
export type Family = (typeof FAMILIES)[number];

/** Kept apart from the cards, since a saved game holds its own copy of those, which may predate families. */
const BOX_MONSTERS: Record<Family, readonly string[]> = {
  brute: ['beastman', 'kobold', 'ferrox'],
  undead: ['skeleton', 'shade'],
  vermin: ['baneSpider', 'lavaBeetle'],
  caster: ['sorcerer', 'darkPriest', 'deepElf'],
  beast: ['hellHound', 'bloodApe', 'manticore', 'wendigo'],
  giant: ['ogre', 'giant', 'troll', 'golem'],
  fiend: ['razorwing', 'demon', 'chaosBeast'],
  serpent: ['naga', 'medusa', 'dragon', 'iceWyrm'],
};

const FAMILY_BY_KIND = new Map(FAMILIES.flatMap((family) => BOX_MONSTERS[family].map((id) => [id, family])));

export function familyOf({ id, family }: { id: string; family?: Family }): Family {
  return family ?? FAMILY_BY_KIND.get(id) ?? 'brute';
}
