import type { z } from 'zod';
import type { Space, spaceSchema, Tier } from '../schema.ts';
import type { Colour, Effect } from '../vocabulary.ts';
import { CORRUPT, gain, goTo, join, lose, may, named, roll, TELEPORT, test, when } from './build.ts';

type SpaceData = z.input<typeof spaceSchema>;
type Unplaced = Omit<SpaceData, 'tier' | 'box'>;
type Box = Space['box'];

const wild = (names: string, icon: string, hue: number, ...icons: Colour[]): Unplaced => ({
  ...named(names, icon),
  hue,
  icons,
});

function site(
  names: string,
  icon: string,
  hue: number,
  effects: Effect[],
  extras: Partial<Unplaced> = {},
): Unplaced {
  return { ...named(names, icon), hue, effects, ...extras };
}

/** The cells round a square, clockwise from its top left corner. */
function perimeter(corner: number, side: number): Box[] {
  const steps = Array.from({ length: side - 1 }, (_, step) => step);
  const far = side - 1;
  return [
    ...steps.map((step) => [step, 0]),
    ...steps.map((step) => [far, step]),
    ...steps.map((step) => [far - step, far]),
    ...steps.map((step) => [0, far - step]),
  ].map(([x = 0, y = 0]) => ({ x: corner + x, y: corner + y, width: 1, height: 1 }));
}

function laidOut(tier: Tier, boxes: Box[], spaces: Unplaced[]): SpaceData[] {
  return spaces.map((space, index) => ({ ...space, tier, box: boxes[index] as Box }));
}

const CROSS: Effect = { do: 'cross' };
const CLEANSE = when('corruption', 1, test('willpower', 8, [lose('corruption')]));
const GAMBLE = may(1, roll({ 1: [], 4: [gain('influence', 3)], 6: [gain('wargear')] }));

const outer = laidOut('outer', perimeter(0, 7), [
  site('Sanctuary | Sanctuaire', 'hospital-cross', 160, [{ do: 'healing' }, CROSS], {
    crossing: 'hermitage',
  }),
  wild('Rime | Givre', 'frozen-orb', 195, 'blue'),
  wild('Comet Farm | Ferme à comètes', 'comet-spark', 180, 'yellow'),
  wild('Lament | Complainte', 'moon', 235, 'blue', 'blue'),
  wild('Halcyon | Alcyon', 'ringed-planet', 205, 'red'),
  wild('Tollgate | Péage', 'satellite', 45, 'yellow', 'red'),
  site('Armoury | Armurerie', 'anvil-impact', 25, [{ do: 'wargearShop' }, CROSS], {
    crossing: 'observatory',
    exit: { kind: 'gateway', to: 'luna' },
  }),
  wild('Redoubt | Redoute', 'bunker', 10, 'red'),
  wild('Cinder | Cendre', 'volcano', 18, 'red', 'blue'),
  wild('Slag Moon | Lune de scories', 'factory', 0, 'red', 'red'),
  wild('Wreckfield | Épaves', 'ship-wreck', 30, 'yellow'),
  wild('Echo | Écho', 'echo-ripples', 260, 'blue'),
  site('Oracle', 'crystal-ball', 275, [{ do: 'powerShop' }, CROSS], {
    crossing: 'rift-gate',
    exit: { kind: 'gateway', to: 'titan' },
  }),
  wild('Saffron | Safran', 'sandstorm', 42, 'yellow'),
  wild('Dry Sea | Mer sèche', 'desert-skull', 32, 'red'),
  wild('Mirage', 'crystal-growth', 52, 'yellow', 'yellow'),
  wild('Nocturne', 'night-sky', 245, 'blue'),
  wild('Neon Row | Allée néon', 'modern-city', 310, 'yellow', 'blue'),
  site('Freeport | Port franc', 'slot-machine', 325, [GAMBLE, CROSS], { crossing: 'still-pool' }),
  wild('Driftmoor | Dérive', 'asteroid', 80, 'yellow'),
  wild('Brine | Saumure', 'big-wave', 175, 'blue'),
  wild('Verdigris | Vert-de-gris', 'carnivorous-plant', 130, 'red', 'yellow'),
  wild('Thornwood | Roncière', 'thorny-vine', 105, 'red'),
  wild('Greenhouse | Serres', 'greenhouse', 145, 'blue'),
]);

const middle = laidOut('middle', perimeter(1, 5), [
  site('Hermitage | Ermitage', 'star-altar', 170, [CLEANSE]),
  wild('Pale Shoals | Hauts-fonds', 'fog', 220, 'blue', 'blue'),
  {
    ...wild('Guardian | Gardien', 'star-gate', 48, 'red', 'blue'),
    exit: { kind: 'guardian', to: 'threshold' },
  },
  wild('Gun Line | Ligne de feu', 'tesla-turret', 8, 'red', 'red'),
  site('Observatory | Observatoire', 'observatory', 270, [{ do: 'powerShop' }]),
  wild('Furnace | Fournaise', 'sun-radiations', 20, 'red', 'yellow'),
  wild('Ossuary | Ossuaire', 'dinosaur-bones', 350, 'red', 'red', 'blue'),
  wild('Ion Reef | Récif ionique', 'lightning-storm', 200, 'blue', 'yellow'),
  site('Rift Gate | Faille', 'magic-portal', 290, [may(0, TELEPORT)]),
  wild('Glassworks | Verrerie', 'shatter', 55, 'yellow', 'yellow'),
  {
    ...wild('Slipstream | Sillage', 'vortex', 190, 'yellow', 'blue'),
    exit: { kind: 'passage', to: 'mirage' },
  },
  wild('Labyrinth | Dédale', 'maze', 300, 'yellow', 'yellow', 'red'),
  site('Still Pool | Eau dormante', 'lotus', 185, [CLEANSE]),
  wild('Hive | Ruche', 'hive', 95, 'red', 'yellow'),
  wild('Choirloft | Tribune', 'pipe-organ', 250, 'blue', 'blue', 'yellow'),
  wild('Dead Fleet | Flotte morte', 'battleship', 215, 'red', 'blue'),
]);

const WOUND = lose('life');
const innerSites = [
  site('Threshold | Seuil', 'triple-gate', 48, []),
  site('Shear | Cisaille', 'gravitation', 350, [test('strength', 10, [], [WOUND])]),
  site('Whispers | Murmures', 'sound-waves', 250, [test('willpower', 10, [], [CORRUPT])]),
  site('Mirrors | Miroirs', 'mirror-mirror', 55, [test('cunning', 10, [], [WOUND])]),
  site('The Crush | L’Étau', 'implosion', 5, [test('strength', 12, [], [lose('life', 2)])]),
  site('Requiem', 'ghost', 240, [test('willpower', 12, [], [WOUND, CORRUPT])]),
  site('Paradox | Paradoxe', 'moebius-triangle', 45, [test('cunning', 12, [], [lose('life', 2)])]),
  site('Horizon', 'black-hole-bolas', 290, [test('any', 14, [], [lose('life', 2)])]),
];

// The path starts under the Guardian, one cell on from the corner.
const innerCells = perimeter(2, 3);
const inner = laidOut(
  'inner',
  [...innerCells.slice(1), ...innerCells.slice(0, 1)],
  innerSites.map((space, index) => ({ ...space, next: [innerSites[index + 1]?.id ?? 'hollow-star'] })),
);
const centre = laidOut(
  'centre',
  [{ x: 3, y: 3, width: 1, height: 1 }],
  [site('Hollow Star | Étoile creuse', 'eclipse', 280, [])],
);

const SOL_LEFT = 7.3;
const solCell = (column: number, y: number, height = 1): Box => ({
  x: SOL_LEFT + column,
  y,
  width: 1,
  height,
});
const solColumn = (column: number): Box[] => [0, 1, 2, 3, 4].map((row) => solCell(column, row * 1.4, 1.4));
const TOKEN = { tokens: 1 };

const sol = laidOut(
  'sol',
  [solCell(1, 0), ...solColumn(2), solCell(1, 6), ...solColumn(0).reverse()],
  [
    { ...wild('Luna', 'moon-orbit', 215, 'orange'), exit: { kind: 'gateway', to: 'armoury' }, tokens: 2 },
    site(
      'Terra: Basilica | Terra : Basilique',
      'church',
      205,
      [test('willpower', 6, [join('clergy', 'college')])],
      TOKEN,
    ),
    wild('Terra: Undercity | Terra : Bas-fonds', 'subway', 190, 'orange', 'orange'),
    site(
      'Terra: Palace Gates | Terra : Portes du Palais',
      'heaven-gate',
      200,
      [may(2, join('nobility', 'watch'))],
      { ...TOKEN, exit: { kind: 'gates', to: 'entry' } },
    ),
    wild('Terra: Old Forum | Terra : Vieux Forum', 'ancient-columns', 170, 'orange'),
    site(
      'Terra: Exchange | Terra : Bourse',
      'bank',
      195,
      [test('cunning', 6, [join('guild', 'watch')])],
      TOKEN,
    ),
    { ...wild('Titan', 'ringed-planet', 40, 'orange'), exit: { kind: 'gateway', to: 'oracle' }, tokens: 2 },
    site(
      'Mars: Barracks | Mars : Casernes',
      'barracks',
      12,
      [test('strength', 6, [join('legion', 'fleet')])],
      TOKEN,
    ),
    wild('Mars: Red Waste | Mars : Désert rouge', 'mars-curiosity', 18, 'orange', 'orange'),
    site(
      'Mars: Great Forge | Mars : Grande Forge',
      'foundry-bucket',
      8,
      [may(1, join('foundry', 'guild'))],
      TOKEN,
    ),
    wild('Mars: Canals | Mars : Canaux', 'aqueduct', 22, 'orange'),
    site(
      'Mars: Shipyards | Mars : Chantiers',
      'cargo-crane',
      14,
      [test('any', 8, [join('pilots', 'fleet')])],
      TOKEN,
    ),
  ],
);

const PURGE: Effect[] = [
  { do: 'lose', what: 'life', n: 1, per: 'corruption' },
  test('worst', 7, [gain('worst'), lose('corruption', 6)], [goTo('entry')]),
];
const AUDIENCE = roll(
  { 1: [gain('influence', 3)], 7: [gain('level')], 10: [gain('level'), gain('relic')] },
  'affiliation',
);

const palace = laidOut(
  'palace',
  [1, 2, 3, 4, 5].map((row) => solCell(1, row)),
  [
    site('Sanctum | Saint des saints', 'stone-throne', 46, [{ do: 'champion' }, { do: 'ascend' }]),
    site('Purge', 'fire-bowl', 36, PURGE, { next: ['sanctum'] }),
    site(
      'Entry | Entrée',
      'temple-gate',
      46,
      [test('best', 8, [], [lose('best'), goTo('terra-palace-gates')])],
      { next: ['purge', 'archives'] },
    ),
    site(
      'Archives',
      'archive-research',
      36,
      [test('influence', 5, [], [lose('affiliation'), goTo('entry')])],
      { next: ['senate'] },
    ),
    site('Senate | Sénat', 'congress', 46, [AUDIENCE, TELEPORT]),
  ],
);

export const spaces: SpaceData[] = [...outer, ...middle, ...inner, ...centre, ...sol, ...palace];
