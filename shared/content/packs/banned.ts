import type { Item } from '../schema.ts';

/** V6.5, by the variant's French names, then by English ones, which are unconfirmed. */
const BANNED_NAMES = [
  ['Pacification', 'Pacify'],
  ['Anneau de rapidité', 'Ring of Quickness'],
  ['Soins mineur', 'Minor Healing'],
  ['Bottes elfiques', 'Elven Boots'],
  ['Les Yeux de Thara', 'The Eyes of Thara'],
  ['Soins Majeur', 'Major Healing'],
  ['Anneau de souhait', 'Ring of Wishes'],
  ['Ailes de Regiroth', 'Wings of Regiroth'],
  ['Soins Supérieur', 'Superior Healing'],
  ['Bâton de lumière', 'Staff of Light'],
  ['Toucher de la mort', 'Touch of Death'],
  ['Magnétite', 'Lodestone'],
];

/** People type a card's name with or without its capitals, accents, article and plurals. */
function essence(name: string): string {
  const letters = name.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().trim();
  return letters.replace(/^(the|les|le|la) |^l['’]/, '').replace(/s\b|[^a-z]/g, '');
}

const BANNED = new Set(BANNED_NAMES.flat().map(essence));

export function isBanned({ source, name }: Item): boolean {
  return source !== 'shop' && [name.en, name.fr].some((text) => BANNED.has(essence(text ?? '')));
}
