import type { Item } from '../../model/content/schema.ts';

/** V6.5: the treasures that leave the decks, by their French names and their English ones. */
const WITHDRAWN = [
  ['Pacification', 'Pacify'],
  ['Anneau de rapidité', 'Ring of Quickness'],
  ['Soins mineur', 'Minor Healing'],
  ['Bottes elfiques', 'Elven Boots'],
  ['Les Yeux de Thara', 'The Eyes of Thara'],
  ['Soins Majeur', 'Greater Healing', 'Major Healing'],
  ['Anneau de souhait', 'Wishing Ring', 'Ring of Wishes'],
  ['Ailes de Regiroth', 'Wings of Regiroth'],
  ['Soins Supérieur', 'Superior Healing'],
  ['Bâton de lumière', 'Staff of Light'],
  ['Toucher de la mort', 'Touch of Death'],
  ['Magnétite', 'Lodestone'],
].flat();

/** Case, accents, a leading article and plurals all vary from one copy of a name to the next. */
const gist = (name: string): string =>
  name
    .normalize('NFD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replace(/^(the|les?|la) /, '')
    .replace(/s\b|[^a-z]/g, '');

const GISTS = new Set(WITHDRAWN.map(gist));

export const isWithdrawn = ({ name, withdrawn }: Item): boolean =>
  withdrawn === true || Object.values(name).some((text) => text !== undefined && GISTS.has(gist(text)));
