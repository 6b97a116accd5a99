import { expect, test } from 'vitest';
import { dungeonGame } from '../../shared/dungeon/game.ts';
import { corePack } from '../../shared/dungeon/model/content/core-pack.ts';
import { shippedScenarios } from '../../shared/dungeon/testing/shipped.ts';
import { hall, sketchScenario } from '../../shared/dungeon/testing/table.ts';
import { dungeonViewSchema } from '../../shared/dungeon/view/schema.ts';
import { botSetup, playDungeon } from './dungeon.ts';
import { playOut, ROUND_LIMIT } from './play-out.ts';
import { median } from './tally.ts';

const trialOf = (scenario, more = {}) => ({
  scenario,
  pack: corePack,
  level: scenario.levels.min,
  heroes: 2,
  overlord: 'normal',
  ...more,
});
const tutorial = shippedScenarios.find(({ id }) => id === 'tutorial');

const VARIANTS = [
  { overlord: 'hard' },
  { overlord: 'normal', options: { solidFriends: true, secretFeats: true } },
  { overlord: 'easy', options: { engagement: true, physicalDice: true } },
];

test.each(shippedScenarios.map((scenario, index) => [scenario.id, scenario, index]))(
  'bots play %s to its end, and no command of theirs is refused',
  (_id, scenario, index) => {
    const { winner, fault } = playDungeon(trialOf(scenario, VARIANTS[index % VARIANTS.length]), index);
    expect(fault).toBeNull();
    expect(winner).not.toBeNull();
  },
);

test('a bot does the same from a view that has been saved and read back', () => {
  const overTheWire = {
    ...dungeonGame,
    glance: (state, seat) =>
      dungeonViewSchema.parse(JSON.parse(JSON.stringify(dungeonGame.view(state, seat)))),
  };
  const setup = botSetup(trialOf(tutorial), 1);
  const { state } = playOut(dungeonGame, setup, 1);
  expect(state.result).not.toBeNull();
  expect(playOut(overTheWire, setup, 1).state).toEqual(state);
});

test('a game that cannot be won is left unfinished at the round limit', () => {
  const scenario = sketchScenario({
    floor: hall(3, 2),
    start: [
      [0, 0],
      [1, 0],
    ],
  });
  expect(playDungeon(trialOf(scenario), 1, true)).toEqual({
    winner: null,
    rounds: ROUND_LIMIT + 1,
    decisions: expect.any(Number),
    falls: [],
    fault: null,
  });
});

test('falls are told by the scenario’s own columns and rows', () => {
  const scenario = sketchScenario({
    floor: ['', '', '...aaa'],
    start: [
      [4, 2],
      [3, 2],
    ],
    bosses: {
      doom: { name: { en: 'Doom' }, extraLife: 999, abilities: { damage: 30, grapple: 2, reach: 1 } },
    },
    monsters: [{ kind: 'beastman', at: [5, 2], boss: 'doom' }],
  });
  const { winner, falls } = playDungeon(trialOf(scenario), 1);
  expect(winner).toBe('overlord');
  expect(new Set(falls.map(String))).toEqual(new Set(['3,2', '4,2']));
});

test('a refused command ends the game as a fault that names it', () => {
  const clumsy = { ...dungeonGame, botCommand: () => ({ type: 'endOverlordTurn' }) };
  expect(playOut(clumsy, botSetup(trialOf(tutorial), 1), 1).fault).toMatch(
    /round 1: .*endOverlordTurn.* was refused/,
  );
});

test('the median of an even count lies between the middle two', () => {
  expect([median([]), median([30, 4, 10]), median([10, 9, 30, 4])]).toEqual([null, 10, 9.5]);
});
