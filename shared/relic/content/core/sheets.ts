import type { z } from 'zod';
import type { sheetSchema } from '../schema.ts';
import type { Attribute, Effect } from '../vocabulary.ts';
import { both } from '../words.ts';
import {
  at,
  CORRUPT,
  evade,
  gain,
  lose,
  named,
  nearby,
  reroll,
  STRIDE,
  skill,
  test,
  ward,
  when,
} from './build.ts';

type SheetData = z.input<typeof sheetSchema>;

const CHARACTER_LEVELS = 12;
const NEMESIS_LEVELS = 9;

function cycling(length: number, first: Effect[], second: Effect[]): Effect[][] {
  return Array.from({ length }, (_, level) =>
    [first, second].flatMap((list) => list[level % list.length] ?? []),
  );
}

/** Each level raises the next of these attributes, and pays in turn Life, influence, a card and the special (R6.8). */
function track(growth: Attribute[], special: Effect): Effect[][] {
  const attributes = growth.map((attribute) => gain(attribute));
  return cycling(CHARACTER_LEVELS, attributes, [gain('life'), gain('influence', 2), gain('power'), special]);
}

const stats = (strength: number, willpower: number, cunning: number): SheetData['attributes'] => ({
  strength,
  willpower,
  cunning,
});

const CHARACTER = { role: 'character', life: 4, powerLimit: 2, assetLimit: 5 } as const;

export const characters: SheetData[] = [
  {
    ...CHARACTER,
    ...named('Captain Orsolya | Capitaine Orsolya', 'astronaut-helmet'),
    story: both(
      'She has lost three ships, and never a crew.',
      'Elle a perdu trois vaisseaux, et jamais un équipage.',
    ),
    colour: '#4fb3ff',
    attributes: stats(4, 1, 4),
    life: 5,
    assetLimit: 6,
    start: 'armoury',
    affiliation: 'fleet',
    traits: [reroll('strength')],
    track: track(['strength', 'cunning', 'willpower'], gain('wargear')),
  },
  {
    ...CHARACTER,
    ...named('Sergeant Dray | Sergent Dray', 'heavy-helm'),
    story: both(
      'First through every hatch for twenty years.',
      'Premier à chaque écoutille depuis vingt ans.',
    ),
    colour: '#ff9147',
    attributes: stats(5, 2, 2),
    life: 5,
    powerLimit: 1,
    start: 'redoubt',
    affiliation: 'legion',
    items: ['boarding-axe'],
    traits: [skill('strength', 1)],
    track: track(['willpower', 'strength', 'cunning'], gain('life', 2)),
  },
  {
    ...CHARACTER,
    ...named('Sister Vesper | Sœur Vesper', 'sun-priest'),
    story: both(
      'She hears the star’s song, and sings it down.',
      'Elle entend le chant de l’étoile, et le couvre du sien.',
    ),
    colour: '#f4e7a1',
    attributes: stats(2, 5, 2),
    start: 'sanctuary',
    affiliation: 'clergy',
    traits: [ward('willpower'), at('levelUp', lose('corruption'))],
    track: track(['strength', 'willpower', 'cunning'], gain('completed')),
  },
  {
    ...CHARACTER,
    ...named('Jory Tallow', 'steampunk-goggles'),
    story: both(
      'Everything has a price, and he knows who pays it.',
      'Tout a un prix, et il sait qui le paie.',
    ),
    colour: '#ffd23f',
    attributes: stats(2, 3, 4),
    assetLimit: 7,
    start: 'freeport',
    affiliation: 'guild',
    items: ['pocket-derringer'],
    traits: [at('winBattle', gain('influence'))],
    track: track(['cunning', 'strength', 'willpower'], gain('influence', 4)),
  },
  {
    ...CHARACTER,
    ...named('Tinker Nine | Neuf la Bricole', 'vintage-robot'),
    story: both(
      'A repair unit that has repaired itself into a person.',
      'Une unité de réparation qui, à force de se réparer, est devenue quelqu’un.',
    ),
    colour: '#d99a6c',
    attributes: stats(4, 2, 3),
    assetLimit: 7,
    start: 'armoury',
    affiliation: 'foundry',
    items: ['tool-drone'],
    traits: [ward('strength')],
    track: track(['cunning', 'willpower', 'strength'], gain('wargear')),
  },
  {
    ...CHARACTER,
    ...named('Doctor Anselm | Docteur Anselm', 'doctor-face'),
    story: both(
      'He came to take the pulse of a dead star.',
      'Il est venu prendre le pouls d’une étoile morte.',
    ),
    colour: '#6fe3c1',
    attributes: stats(2, 4, 3),
    start: 'sanctuary',
    affiliation: 'college',
    items: ['surgeons-bag'],
    traits: [skill('any', 1)],
    track: track(['cunning', 'strength', 'willpower'], gain('worst')),
  },
  {
    ...CHARACTER,
    ...named('Agent Sable', 'ninja-mask'),
    story: both(
      'No file on her has survived being opened.',
      'Aucun dossier sur elle n’a survécu à son ouverture.',
    ),
    colour: '#b794ff',
    attributes: stats(2, 2, 5),
    start: 'freeport',
    affiliation: 'watch',
    traits: [evade('any'), reroll('cunning')],
    track: track(['strength', 'willpower', 'cunning'], gain('completed')),
  },
  {
    ...CHARACTER,
    ...named('Prince Casimir', 'throne-king'),
    story: both(
      'Eleventh in line, and tired of waiting.',
      'Onzième dans l’ordre de succession, et las d’attendre.',
    ),
    colour: '#ff8fc7',
    attributes: stats(3, 3, 3),
    start: 'oracle',
    affiliation: 'nobility',
    traits: [at('turnStart', when('level', 2, gain('influence')))],
    track: track(['willpower', 'cunning', 'strength'], gain('best')),
  },
  {
    ...CHARACTER,
    ...named('Wren Halloway', 'full-motorcycle-helmet'),
    story: both(
      'She flies the lanes that the charts leave blank.',
      'Elle vole là où les cartes restent blanches.',
    ),
    colour: '#9be564',
    attributes: stats(3, 2, 4),
    start: 'driftmoor',
    affiliation: 'pilots',
    traits: [STRIDE, evade('strength')],
    track: track(['willpower', 'strength', 'cunning'], gain('power', 2)),
  },
  {
    ...CHARACTER,
    ...named('Ishka the Seer | Ishka la Voyante', 'nefertiti'),
    story: both(
      'She remembers how this ends, in several ways.',
      'Elle se souvient de la fin, en plusieurs versions.',
    ),
    colour: '#7f9cff',
    attributes: stats(2, 4, 3),
    powerLimit: 3,
    assetLimit: 4,
    start: 'oracle',
    affiliation: 'college',
    traits: [at('loseBattle', gain('power')), reroll('willpower')],
    track: track(['strength', 'willpower', 'cunning'], gain('power', 2)),
  },
];

const nemesisTrack = (special: Effect): Effect[][] =>
  cycling(NEMESIS_LEVELS, [gain('best'), gain('life')], [gain('nemesisCard'), special, gain('infamy')]);

const NEMESIS = { role: 'nemesis', life: 4, colour: '#ff4d5e' } as const;

export const nemesisSheets: SheetData[] = [
  {
    ...NEMESIS,
    ...named('The Rust King | Le Roi de Rouille', 'mecha-head'),
    story: both(
      'A warship’s mind, in a body of everything it has sunk.',
      'L’esprit d’un cuirassé, dans un corps fait de tout ce qu’il a coulé.',
    ),
    attributes: stats(4, 0, 0),
    start: 'slag-moon',
    traits: [at('beatCharacter', gain('infamy', 2))],
    bounty: [gain('power')],
    track: nemesisTrack(gain('life')),
  },
  {
    ...NEMESIS,
    ...named('The Pale Precentor | Le Préchantre blême', 'grim-reaper'),
    story: both('He conducts the choir of the dead star.', 'Il dirige le chœur de l’étoile morte.'),
    attributes: stats(0, 4, 0),
    start: 'lament',
    traits: [at('beatCharacter', gain('infamy'), nearby(test('willpower', 5, [], [CORRUPT])))],
    bounty: [lose('corruption'), gain('influence')],
    track: nemesisTrack(gain('infamy')),
  },
  {
    ...NEMESIS,
    ...named('Madame Shard | Madame Éclat', 'duality-mask'),
    story: both(
      'She owns the Syndicate, and a piece of everyone else.',
      'Elle possède le Syndicat, et un morceau de tous les autres.',
    ),
    attributes: stats(0, 0, 4),
    life: 3,
    start: 'mirage',
    traits: [at('beatCharacter', gain('infamy'), gain('nemesisCard')), STRIDE],
    bounty: [gain('influence', 3)],
    track: nemesisTrack(gain('life')),
  },
  {
    ...NEMESIS,
    ...named('The Brood Tide | La Marée grouillante', 'alien-skull'),
    story: both('One hunger, with a great many mouths.', 'Une seule faim, et beaucoup de bouches.'),
    attributes: stats(3, 0, 0),
    life: 5,
    start: 'verdigris',
    traits: [at('beatCharacter', gain('infamy', 2)), at('beatAgents', gain('life'))],
    bounty: [gain('life')],
    track: nemesisTrack(gain('best')),
  },
];
