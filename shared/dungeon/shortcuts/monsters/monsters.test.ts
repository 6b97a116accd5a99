import { describe, expect, test } from 'vitest';
import { dungeonGame } from '../../game.ts';
import { corePack } from '../../model/content/core-pack.ts';
import { hall, TestTable } from '../../testing/table.ts';
import { replayed } from '../testing/replay.ts';

/** Two beastmen within reach of both heroes, and one far down the hall. */
function fight(more = {}) {
  return new TestTable({
    floor: hall(30, 8),
    party: { mordrog: { at: [0, 1] }, silhouette: { at: [0, 5] } },
    monsters: [
      { kind: 'beastman', at: [3, 2] },
      { kind: 'beastman', at: [4, 3] },
      { kind: 'beastman', at: [25, 3] },
    ],
    options: { physicalDice: false },
    ...more,
  }).toOverlord();
}

function hardestFace(die) {
  const damages = corePack.dice[die].map(({ damage = 0 }) => damage);
  return damages.indexOf(Math.max(...damages));
}

const idsByDistance = (table) => table.view().suggestions.map(({ figureId }) => figureId);
const targetsIn = (table) => table.logged('log.attacks').map(({ target }) => target.en);

describe('suggestions', () => {
  test('each monster has one, the nearest first, and no two end on one space', () => {
    const table = fight();
    const { suggestions } = table.view();
    expect(suggestions.map(({ attack }) => attack !== null)).toEqual([true, true, false]);
    expect(new Set(suggestions.map(({ steps }) => steps.at(-1)[0])).size).toBe(3);
    // A beastman's speed is 4.
    expect(suggestions[2].steps).toHaveLength(4);
  });

  test('the odds are those that the same attack is offered at', () => {
    const table = fight();
    const [{ figureId, attack }] = table.view().suggestions;
    const offer = table
      .play(figureId)
      .offers('attack')
      .find((each) => each.figureId === attack.targetId);
    expect(attack.odds).toEqual(offer.odds);
  });

  test('only a person who plays the overlord is shown them', () => {
    const table = fight();
    const seats = ['table', 'overlord', 'guestOverlord', 'heroes', 'party', 'spectator', 'hero:mordrog'];
    expect(seats.filter((seat) => table.view(seat).suggestions)).toEqual(seats.slice(0, 3));
    table.do({ type: 'setBots', bots: { overlord: 'easy', heroes: [], peeking: false } });
    expect(table.view().suggestions).toBeUndefined();
  });
});

describe('playing monsters', () => {
  test('one monster does what was shown, and the others wait', () => {
    const table = fight();
    const [{ figureId, steps }] = table.view().suggestions;
    table.do({ type: 'playMonsters', figureIds: [figureId] });
    expect(table.state.monsters.filter(({ done }) => done).map(({ id, place }) => [id, place.cell])).toEqual([
      [figureId, steps.at(-1)[0]],
    ]);
    expect([table.logged('log.attacks').length, table.state.turn, table.topic]).toEqual([1, null, undefined]);
  });

  test('the whole turn ends where it was shown to, and is nothing but ordinary commands', () => {
    const table = fight();
    const { suggestions } = table.view();
    const { commands, state } = replayed(table.state, 'table', { type: 'playMonsters' });
    table.do({ type: 'playMonsters' });
    expect(table.state).toMatchObject({ round: 2, phase: 'heroes' });
    expect(suggestions.map(({ figureId }) => table.hero(figureId).place.cell)).toEqual(
      suggestions.map(({ steps }) => steps.at(-1)[0]),
    );
    expect(commands.filter(({ type }) => type === 'attack')).toHaveLength(2);
    expect(table.state).toEqual(state);
  });

  test.each(['Mordrog', 'Silhouette'])('several are sent at %s', (name) => {
    const table = fight();
    const figureIds = idsByDistance(table).slice(0, 2);
    table.do({ type: 'playMonsters', figureIds, targetId: name.toLowerCase() });
    expect(targetsIn(table)).toEqual([name, name]);
    expect(table.state.phase).toBe('overlord');
  });

  test('one that cannot reach its target closes in, and passes another hero by', () => {
    const table = fight({ party: { mordrog: { at: [2, 1] }, silhouette: { at: [14, 7] } } });
    const [figureId] = idsByDistance(table);
    table.do({ type: 'playMonsters', figureIds: [figureId], targetId: 'silhouette' });
    expect([targetsIn(table), table.pointOf(figureId)[0]]).toEqual([[], 7]);
  });

  test('it waits for the heroes’ answer and for physical dice, then goes on by itself', () => {
    const table = fight({ options: { physicalDice: true } }).do({ type: 'playMonsters' });
    for (const attacks of [1, 2]) {
      expect([table.topic, table.logged('log.attacks').length]).toEqual(['faces', attacks]);
      table.do({ type: 'faces', faces: table.dice.map(() => 0) });
    }
    expect(table.state.round).toBe(2);
    expect(table.state).not.toHaveProperty('monsterRun');
  });

  test('when its target has fallen, a monster turns on another', () => {
    const table = fight({ options: { physicalDice: true } });
    table.hero('mordrog').life = 1;
    table.do({ type: 'playMonsters', figureIds: idsByDistance(table).slice(0, 2), targetId: 'mordrog' });
    table.do({ type: 'faces', faces: table.dice.map(hardestFace) });
    expect(table.hero('mordrog').life).toBe(0);
    expect(targetsIn(table)).toEqual(['Mordrog', 'Silhouette']);
  });

  test('the referee’s tools end it', () => {
    const table = fight({ options: { physicalDice: true } }).do({ type: 'playMonsters' });
    table.do({ type: 'referee.cancelPending' });
    expect([table.logged('log.attacks').length, table.state.monsterRun]).toEqual([1, undefined]);
  });

  test('it is refused to the heroes, out of turn, and for a monster that has played', () => {
    const table = fight();
    const [figureId] = idsByDistance(table);
    const play = { type: 'playMonsters', figureIds: [figureId] };
    expect(table.refusal(play, 'heroes')).toBe('refuse.notYourSeat');
    expect(table.refusal({ ...play, targetId: figureId })).toBe('refuse.noFigure');
    expect(table.refusal({ ...play, figureIds: ['mordrog'] })).toBe('refuse.noFigure');
    expect(table.do(play).refusal(play)).toBe('refuse.hasActed');
    expect(table.nextRound().refusal(play)).toBe('refuse.notYourTurn');
  });
});

describe('letting distant monsters advance unasked', () => {
  const LET = { type: 'letMonstersAdvance', on: true };
  const farOff = () => fight({ monsters: [{ kind: 'beastman', at: [14, 1] }] });

  test('plays each turn in which nobody can strike, and hands back the first in which one can', () => {
    const table = farOff().do(LET);
    expect([table.state.round, table.pointOf('m#1')[0]]).toEqual([2, 10]);
    expect(table.toOverlord().toOverlord().state.round).toBe(4);
    expect([table.toOverlord().state.phase, table.logged('log.attacks')]).toEqual(['overlord', []]);
  });

  test('lets a march go from start to end in one step', () => {
    const table = fight({ floor: hall(60, 8), monsters: [{ kind: 'beastman', at: [59, 1] }] }).do(LET);
    table.do({ type: 'march', to: table.cell(18, 1) });
    expect([table.view().march.stopped, table.state.round, table.pointOf('m#1')[0]]).toEqual([
      'arrived',
      5,
      43,
    ]);
  });

  test('leaves alone a monster that is played by hand, and can be turned off', () => {
    const table = fight().do(LET);
    const [first, second] = idsByDistance(table);
    table
      .do({ type: 'playMonsters', figureIds: [first] })
      .play(second)
      .walk([5, 3], [6, 3], [7, 3]);
    expect(table.state.turn.figureId).toBe(second);
    table.do({ ...LET, on: false }).endTurn();
    expect(table.state.phase).toBe('overlord');
  });
});

describe('a plan', () => {
  test('moves nothing until it is run, and is then followed', () => {
    const table = fight();
    const [first, second, far] = idsByDistance(table);
    const { monsters } = table.state;
    table.do({ type: 'planMonsters', figureIds: [first], targetId: 'silhouette' });
    table.do({ type: 'planMonsters', figureIds: [second], to: table.cell(1, 0) });
    table.do({ type: 'planMonsters', figureIds: [far], to: 'stay' });
    expect(table.state.monsters).toEqual(monsters);
    expect(table.view().suggestions.map(({ attack }) => attack?.targetId)).toEqual([
      'silhouette',
      'mordrog',
      undefined,
    ]);
    table.do({ type: 'playMonsters' });
    expect(targetsIn(table)).toEqual(['Silhouette', 'Mordrog']);
    expect([table.pointOf(second), table.pointOf(far)]).toEqual([
      [1, 0],
      [25, 3],
    ]);
  });

  test('can be taken back, and lasts one round', () => {
    const table = fight();
    const plain = table.view().suggestions;
    const figureIds = idsByDistance(table);
    table.do({ type: 'planMonsters', figureIds, to: 'stay' });
    expect(table.do({ type: 'planMonsters', figureIds }).view().suggestions).toEqual(plain);
    table.do({ type: 'planMonsters', figureIds, to: 'stay' }).nextRound().toOverlord();
    expect(table.view().suggestions.map(({ to }) => to)).toEqual([null, null, null]);
  });

  test('made behind the curtain changes nothing that another seat is shown', () => {
    const table = fight();
    const shown = () => ['table', 'heroes', 'spectator'].map((seat) => JSON.stringify(table.view(seat)));
    const before = shown();
    const plan = { type: 'planMonsters', figureIds: idsByDistance(table), targetId: 'silhouette' };
    expect(dungeonGame.apply(table.state, 'overlord', plan).events).toEqual([]);
    table.do(plan, 'overlord');
    expect(shown()).toEqual(before);
  });
});
