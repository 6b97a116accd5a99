import type { z } from 'zod';
import type { Space, spaceSchema, Tier } from '../schema.ts';
import type { Colour, Effect } from '../vocabulary.ts';
import {
  CORRUPT,
  gain,
  goTo,
  join,
  lose,
  may,
  type NameId,
  named,
  roll,
  TELEPORT,
  test,
  when,
} from './build.ts';

type SpaceData = z.input<typeof spaceSchema>;
type Unplaced = Omit<SpaceData, 'tier' | 'box'>;
type Box = Space['box'];

const wild = (id: NameId, icon: string, hue: number, ...icons: Colour[]): Unplaced => ({
  ...named(id, icon),
  hue,
  icons,
});

function site(
  id: NameId,
  icon: string,
  hue: number,
  effects: Effect[],
  extras: Partial<Unplaced> = {},
): Unplaced {
  return { ...named(id, icon), hue, effects, ...extras };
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
  site('sanctuary', 'hospital-cross', 160, [{ do: 'healing' }, CROSS], {
    crossing: 'hermitage',
  }),
  wild('rime', 'frozen-orb', 195, 'blue'),
  wild('comet-farm', 'comet-spark', 180, 'yellow'),
  wild('lament', 'moon', 235, 'blue', 'blue'),
  wild('halcyon', 'ringed-planet', 205, 'red'),
  wild('tollgate', 'satellite', 45, 'yellow', 'red'),
  site('armoury', 'anvil-impact', 25, [{ do: 'wargearShop' }, CROSS], {
    crossing: 'observatory',
    exit: { kind: 'gateway', to: 'luna' },
  }),
  wild('redoubt', 'bunker', 10, 'red'),
  wild('cinder', 'volcano', 18, 'red', 'blue'),
  wild('slag-moon', 'factory', 0, 'red', 'red'),
  wild('wreckfield', 'ship-wreck', 30, 'yellow'),
  wild('echo', 'echo-ripples', 260, 'blue'),
  site('oracle', 'crystal-ball', 275, [{ do: 'powerShop' }, CROSS], {
    crossing: 'rift-gate',
    exit: { kind: 'gateway', to: 'titan' },
  }),
  wild('saffron', 'sandstorm', 42, 'yellow'),
  wild('dry-sea', 'desert-skull', 32, 'red'),
  wild('mirage', 'crystal-growth', 52, 'yellow', 'yellow'),
  wild('nocturne', 'night-sky', 245, 'blue'),
  wild('neon-row', 'modern-city', 310, 'yellow', 'blue'),
  site('freeport', 'slot-machine', 325, [GAMBLE, CROSS], { crossing: 'still-pool' }),
  wild('driftmoor', 'asteroid', 80, 'yellow'),
  wild('brine', 'big-wave', 175, 'blue'),
  wild('verdigris', 'carnivorous-plant', 130, 'red', 'yellow'),
  wild('thornwood', 'thorny-vine', 105, 'red'),
  wild('greenhouse', 'greenhouse', 145, 'blue'),
]);

const middle = laidOut('middle', perimeter(1, 5), [
  site('hermitage', 'star-altar', 170, [CLEANSE]),
  wild('pale-shoals', 'fog', 220, 'blue', 'blue'),
  {
    ...wild('guardian', 'star-gate', 48, 'red', 'blue'),
    exit: { kind: 'guardian', to: 'threshold' },
  },
  wild('gun-line', 'tesla-turret', 8, 'red', 'red'),
  site('observatory', 'observatory', 270, [{ do: 'powerShop' }]),
  wild('furnace', 'sun-radiations', 20, 'red', 'yellow'),
  wild('ossuary', 'dinosaur-bones', 350, 'red', 'red', 'blue'),
  wild('ion-reef', 'lightning-storm', 200, 'blue', 'yellow'),
  site('rift-gate', 'magic-portal', 290, [may(0, TELEPORT)]),
  wild('glassworks', 'shatter', 55, 'yellow', 'yellow'),
  {
    ...wild('slipstream', 'vortex', 190, 'yellow', 'blue'),
    exit: { kind: 'passage', to: 'mirage' },
  },
  wild('labyrinth', 'maze', 300, 'yellow', 'yellow', 'red'),
  site('still-pool', 'lotus', 185, [CLEANSE]),
  wild('hive', 'hive', 95, 'red', 'yellow'),
  wild('choirloft', 'pipe-organ', 250, 'blue', 'blue', 'yellow'),
  wild('dead-fleet', 'battleship', 215, 'red', 'blue'),
]);

const WOUND = lose('life');
const innerSites = [
  site('threshold', 'triple-gate', 48, []),
  site('shear', 'gravitation', 350, [test('strength', 10, [], [WOUND])]),
  site('whispers', 'sound-waves', 250, [test('willpower', 10, [], [CORRUPT])]),
  site('mirrors', 'mirror-mirror', 55, [test('cunning', 10, [], [WOUND])]),
  site('the-crush', 'implosion', 5, [test('strength', 12, [], [lose('life', 2)])]),
  site('requiem', 'ghost', 240, [test('willpower', 12, [], [WOUND, CORRUPT])]),
  site('paradox', 'moebius-triangle', 45, [test('cunning', 12, [], [lose('life', 2)])]),
  site('horizon', 'black-hole-bolas', 290, [test('any', 14, [], [lose('life', 2)])]),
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
  [site('hollow-star', 'eclipse', 280, [])],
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
    { ...wild('luna', 'moon-orbit', 215, 'orange'), exit: { kind: 'gateway', to: 'armoury' }, tokens: 2 },
    site('terra-basilica', 'church', 205, [test('willpower', 6, [join('clergy', 'college')])], TOKEN),
    wild('terra-undercity', 'subway', 190, 'orange', 'orange'),
    site('terra-palace-gates', 'heaven-gate', 200, [may(2, join('nobility', 'watch'))], {
      ...TOKEN,
      exit: { kind: 'gates', to: 'entry' },
    }),
    wild('terra-old-forum', 'ancient-columns', 170, 'orange'),
    site('terra-exchange', 'bank', 195, [test('cunning', 6, [join('guild', 'watch')])], TOKEN),
    { ...wild('titan', 'ringed-planet', 40, 'orange'), exit: { kind: 'gateway', to: 'oracle' }, tokens: 2 },
    site('mars-barracks', 'barracks', 12, [test('strength', 6, [join('legion', 'fleet')])], TOKEN),
    wild('mars-red-waste', 'mars-curiosity', 18, 'orange', 'orange'),
    site('mars-great-forge', 'foundry-bucket', 8, [may(1, join('foundry', 'guild'))], TOKEN),
    wild('mars-canals', 'aqueduct', 22, 'orange'),
    site('mars-shipyards', 'cargo-crane', 14, [test('any', 8, [join('pilots', 'fleet')])], TOKEN),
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
    site('sanctum', 'stone-throne', 46, [{ do: 'champion' }, { do: 'ascend' }]),
    site('purge', 'fire-bowl', 36, PURGE, { next: ['sanctum'] }),
    site('entry', 'temple-gate', 46, [test('best', 8, [], [lose('best'), goTo('terra-palace-gates')])], {
      next: ['purge', 'archives'],
    }),
    site(
      'archives',
      'archive-research',
      36,
      [test('influence', 5, [], [lose('affiliation'), goTo('entry')])],
      { next: ['senate'] },
    ),
    site('senate', 'congress', 46, [AUDIENCE, TELEPORT]),
  ],
);

export const spaces: SpaceData[] = [...outer, ...middle, ...inner, ...centre, ...sol, ...palace];
