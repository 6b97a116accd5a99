import { dungeonGame } from '../../shared/dungeon/game.ts';
import { type Scenario, scenarioSchema } from '../../shared/dungeon/model/scenario/schema.ts';
import type { DungeonState } from '../../shared/dungeon/model/state.ts';
import { accepted } from '../games.ts';

const text = (en: string) => ({ en });

function hall(width: number, height: number, fields: object): Scenario {
  return scenarioSchema.parse({
    formatVersion: 1,
    id: 'pace',
    version: '1',
    title: text('Pace'),
    author: 'Oubliette',
    licence: 'MIT',
    levels: { min: 1, max: 1 },
    summary: text('One hall.'),
    story: { intro: text('In'), victory: text('Won'), defeat: text('Lost') },
    floor: new Array(height).fill('a'.repeat(width)),
    tiles: { a: { name: text('Hall') } },
    objectives: [{ text: text('Never'), goal: { kind: 'counter', counter: 'never' } }],
    ...fields,
  });
}

/** The ready party's slowest heroes run 6 spaces a round, so this is three rounds from the start. */
export const END_OF_GALLERY = '18,0';

export const GALLERY = hall(24, 4, { start: [0, 1, 2, 3].map((y) => [0, y]) });

/** Five beastmen and three skeletons, one of each a master, all within a move and an attack of the party. */
export const BRAWL = hall(12, 10, {
  start: [2, 4, 5, 7].map((y) => [2, y]),
  monsters: [
    ...[1, 3, 5, 6, 8].map((y) => ({ kind: 'beastman', master: y === 5, at: [6, y] })),
    ...[0, 4, 9].map((y) => ({ kind: 'skeleton', master: y === 4, at: [8, y] })),
  ],
});

/** The heroes have passed, and each holds a card to play against an attack, which is the case that asks most. */
export function atOverlordsTurn(first: DungeonState): DungeonState {
  const defences = first.setup.pack.feats.filter(({ when }) => when === 'attacked').map(({ id }) => id);
  const heroes = first.heroes.map((hero, at) => ({ ...hero, feats: [defences[at % defences.length] ?? ''] }));
  let state: DungeonState = { ...first, heroes };
  for (const { id } of heroes) {
    if (!state.turn)
      state = accepted(dungeonGame.apply(state, 'table', { type: 'activate', figureId: id })).state;
    state = accepted(dungeonGame.apply(state, 'table', { type: 'endTurn' })).state;
  }
  return state;
}
