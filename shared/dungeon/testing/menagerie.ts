import { dungeonGame } from '../game.ts';
import { corePack } from '../model/content/core-pack.ts';
import { printedTraits } from '../rules/party.ts';
import { pick } from './random-play.ts';
import { randomSource, seededGame } from './shipped.ts';
import { hall, sketchScenario } from './table.ts';

const MONSTER_SPOTS = [
  [4, 0],
  [8, 0],
  [5, 4],
  [9, 4],
  [9, 8],
];

/** A small, crowded fight in which any monsters, gear and hazards may meet. Odd seeds are outdoors. */
export function menagerie(seed: number) {
  const random = randomSource(seed);
  const outdoor = seed % 2 === 1;
  const breed = () => ({ kind: pick(corePack.monsters, random).id, master: random() < 0.6 });
  const scenario = sketchScenario({
    outdoor,
    feats: true,
    floor: hall(12, 12).map((row, y) => (y < 11 ? row : 'b'.repeat(12))),
    start: [
      [1, 1],
      [1, 2],
      [2, 1],
      [2, 2],
    ],
    terrain: ['', '...%', '...T...oo', '...^...oo', '..:.', '.**.#', '.**..~'],
    traps: [
      { kind: 'blades', at: [0, 3], to: [1, 3] },
      { kind: 'darts', at: [4, 7], to: [6, 8] },
      { kind: 'spikedPit', at: [3, 0] },
      { kind: 'caveIn', at: [2, 3] },
      { kind: 'crushingWall', at: [11, 3], to: [11, 4], heading: 'west' },
      ...(outdoor ? [{ kind: 'ambush', at: [3, 4], monster: breed().kind }] : []),
    ],
    boulders: [{ at: [0, 9], heading: 'north' }],
    ramps: [{ at: [0, 1], heading: 'east' }],
    treasure: [{ kind: 'chest', at: [2, 0] }],
    escorts: [{ id: 'clerk', name: { en: 'Clerk' }, icon: 'cowled', at: [0, 0], life: 9, speed: 3 }],
    monsters: MONSTER_SPOTS.map((at) => ({ ...breed(), at })),
    wanderers: [breed()],
  });
  const { heroes, options, setup } = seededGame(scenario, seed);
  const gear = (wanted) => ({ id: pick(corePack.items.filter(wanted), random).id, equipped: true });
  const party = heroes.map(({ id }) => ({
    hero: id,
    level: 6,
    coins: 0,
    maxLife: 30,
    traits: printedTraits(corePack.heroes.find((card) => card.id === id)),
    items: [
      gear(({ weapon }) => weapon),
      ...['armour', 'other', 'potion'].map((slot) => gear((item) => item.slot === slot)),
    ],
  }));
  return dungeonGame.start({ ...setup, options, party }, seed).state;
}
