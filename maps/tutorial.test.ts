import { describe, expect, test } from 'vitest';
import { dungeonGame } from '../shared/dungeon/game.ts';
import { corePack } from '../shared/dungeon/model/content/core-pack.ts';
import { DEFAULT_OPTIONS } from '../shared/dungeon/model/setup.ts';
import { readyParty } from '../shared/dungeon/rules/party.ts';
import { randomCommand } from '../shared/dungeon/testing/random-play.ts';
import { randomSource, shippedScenarios } from '../shared/dungeon/testing/shipped.ts';
import { TestTable } from '../shared/dungeon/testing/table.ts';

const scenario = shippedScenarios.find(({ id }) => id === 'tutorial');
const party = readyParty(corePack, 2);
const [FIRST, SECOND] = party.map(({ hero }) => hero);
const OVERLORD_LESSON = /overlord plays/;
const hintOf = (state) => state.hint?.en ?? '';

function start(seed, physicalDice = false) {
  const options = { ...DEFAULT_OPTIONS, physicalDice };
  return dungeonGame.start({ scenario, pack: corePack, level: 1, party, options }, seed).state;
}

function newTable() {
  const table = new TestTable();
  table.state = start(1, true);
  return table;
}

/** The first hero opens the cellar door, and the second is about to attack the skeleton. */
function beforeTheSkeleton() {
  const table = newTable().play(FIRST, 'run').walk([3, 4], [4, 4]);
  table.do(table.offers('door').find(({ refusal }) => !refusal).command);
  return table.walk([4, 3]).endTurn().play(SECOND, 'advance').walk([3, 5], [4, 5]);
}

/** Every die shows its best face, and every question takes its first answer. */
function killIt(table) {
  table.monster().life = 1;
  table.attack('m#1');
  const worth = ({ miss, range = 0, damage = 0, enhancements = 0 }) =>
    miss ? -1 : range + damage + enhancements;
  const best = (faces) => faces.map(worth).indexOf(Math.max(...faces.map(worth)));
  table.do({ type: 'faces', faces: table.dice.map((die) => best(corePack.dice[die])) });
  while (table.topic) table.choose();
  expect(table.state.monsters).toEqual([]);
  return table;
}

describe('the tutorial', () => {
  test('explains the overlord’s turn when the skeleton dies in round 1, and no longer speaks of it', () => {
    const table = killIt(beforeTheSkeleton());
    expect(hintOf(table.state)).toMatch(/Stand on the chest/);
    table.endTurn();
    expect(table.state).toMatchObject({ round: 2, phase: 'heroes' });
    expect(hintOf(table.state)).toMatch(/^The overlord plays after the heroes, but had no monster/);
    expect(hintOf(table.state)).not.toMatch(/skeleton/);
  });

  test('keeps the overlord’s lesson for a turn that has a monster to play', () => {
    const table = newTable().nextRound();
    expect(hintOf(table.state)).toMatch(/walk up to the door/);
    table.play(FIRST, 'run').walk([3, 4], [4, 4]);
    table.do(table.offers('door').find(({ refusal }) => !refusal).command).toOverlord();
    expect(hintOf(table.state)).toMatch(/^After the heroes, the overlord plays/);
  });

  test('teaches the march once the first room is clear, when the party can do as it says', () => {
    const table = killIt(beforeTheSkeleton());
    expect(hintOf(table.state)).toMatch(/the whole party can march/);
    table.endTurn().do({ type: 'march', to: table.cell(11, 4) });
    expect([table.explored, hintOf(table.state)]).toEqual([
      'abc',
      expect.stringMatching(/Search on the way/),
    ]);
  });

  test('teaches the danger view to the first hero who starts a turn with a monster in play', () => {
    expect(hintOf(beforeTheSkeleton().state)).toMatch(/^Look before you move/);
  });

  test('explains the dice before they are rolled', () => {
    const table = beforeTheSkeleton().attack('m#1');
    expect([table.topic, hintOf(table.state)]).toEqual(['faces', expect.stringMatching(/Surges/)]);
  });

  test('does not tell a hero who declared Battle to walk, but tells the next one', () => {
    const table = newTable().play(FIRST, 'battle');
    expect(hintOf(table.state)).toMatch(/^Battle gives two attacks and no move/);
    expect(hintOf(table.endTurn().play(SECOND, 'advance').state)).toMatch(/^Click a lit space/);
  });

  test('does not speak of the gallery to a hero who searches the cellar', () => {
    const table = newTable().play(FIRST, 'ready').order('searchPassages');
    expect(hintOf(table.state)).not.toMatch(/gallery/);
  });

  test('has each lesson on show in time, and none that is untrue, in random play', () => {
    const met = { surges: 0, overlord: 0, chest: 0 };
    for (let seed = 1; seed <= 12; seed++) {
      const random = randomSource(seed);
      let state = start(seed);
      let [overlordHasPlayed, chestOpened] = [false, false];
      for (let step = 0; step < 150 && !state.result; step++) {
        const command = randomCommand(dungeonGame.glance(state, 'table'), random);
        state = dungeonGame.apply(state, 'table', command).state;
        chestOpened ||= command.type === 'chest';
        const hint = hintOf(state);
        if (state.question?.topic === 'spend' && state.question.side === 'heroes') {
          met.surges++;
          expect(hint, `seed ${seed}`).toMatch(/Surges/);
        }
        if (state.phase === 'overlord' && state.monsters.length > 0 && !overlordHasPlayed) {
          met.overlord++;
          overlordHasPlayed = true;
          expect(hint, `seed ${seed}`).toMatch(OVERLORD_LESSON);
        }
        if (/Stand on the chest/.test(hint)) {
          met.chest++;
          expect(chestOpened, `seed ${seed}`).toBe(false);
        }
      }
    }
    expect(Math.min(...Object.values(met))).toBeGreaterThan(0);
  });
});
